package knights.cli.picture;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import knights.cli.picture.BoardSheet.KeyLine;
import knights.cli.terminal.Failure;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Question;
import knights.engine.board.Square;

/** The moves of a board, each as wide and as dark as the share of the tours that make it. */
final class MovePicture implements Picture {
  private static final int MAX_SQUARES = 10_000;
  private static final double WIDEST = 9;

  /** A move that some tour makes stays visible. */
  private static final double THINNEST = 0.3;

  private final Question question;
  private final Map<Move, BigInteger> counts;
  private final BigInteger most;
  private final BoardSheet sheet;

  /** Takes the count of each move, and the question that they all narrow. */
  MovePicture(Question question, Map<Move, BigInteger> counts, String caption) {
    Board board = question.board();
    if ((long) board.rows() * board.cols() > MAX_SQUARES) {
      throw Failure.badInput("a picture of moves has at most " + MAX_SQUARES + " squares");
    }
    this.question = question;
    this.counts = counts;
    most = Collections.max(counts.values());
    if (most.signum() <= 0) {
      throw Failure.badInput("no tour makes any of these moves, so there is nothing to draw");
    }
    sheet = new BoardSheet(1, board.rows(), board.cols(), 72, BoardSheet.caption(caption), key());
  }

  /** The rarest move, a middling one and the commonest; as shares, if the total can be known. */
  private List<KeyLine> key() {
    List<BigInteger> made = new ArrayList<>(new TreeSet<>(counts.values()).tailSet(BigInteger.ONE));
    BigInteger tours = tours();
    List<KeyLine> key = new ArrayList<>();
    for (int rank : new TreeSet<>(List.of(0, made.size() / 2, made.size() - 1))) {
      BigInteger count = made.get(rank);
      String meaning =
          tours.signum() > 0
              ? ratio(count, tours).movePointRight(2).toPlainString() + "% of tours"
              : new BigDecimal(count, new MathContext(4)) + " tours";
      key.add(new KeyLine(colour(count, Chessboard.LINE), width(count), meaning));
    }
    return key;
  }

  /** Each tour is counted once for each of its moves. Returns 0 unless every move has a count. */
  private BigInteger tours() {
    Board board = question.board();
    for (int at = 0; at < board.rows() * board.cols(); at++) {
      Square from = new Square(at / board.cols(), at % board.cols());
      if (board.has(from)
          && !question.neighbours(from).stream()
              .allMatch(to -> counts.containsKey(new Move(from, to)))) {
        return BigInteger.ZERO;
      }
    }
    long moves = board.squareCount() - (question.kind() == Kind.CYCLES ? 0 : 1);
    return counts.values().stream()
        .reduce(BigInteger.ZERO, BigInteger::add)
        .divide(BigInteger.valueOf(moves));
  }

  @Override
  public Dimension size() {
    return sheet.size();
  }

  @Override
  public void paint(Graphics2D pen) {
    sheet.paintCaptionAndKey(pen);
    Chessboard board = sheet.paintBoard(pen, 0, question.board());
    List<Square> offsets = question.board().offsets(question.piece());
    Path2D direct = new Path2D.Float();
    Path2D wrapped = new Path2D.Float();
    // The light moves come last, since the heavy ones would hide them.
    for (var move :
        counts.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Collections.reverseOrder()))
            .toList()) {
      BigInteger count = move.getValue();
      if (count.signum() > 0) {
        board.trace(move.getKey().first(), move.getKey().second(), offsets, direct, wrapped);
        Chessboard.stroke(pen, direct, colour(count, Chessboard.LINE), width(count), false);
        Chessboard.stroke(pen, wrapped, colour(count, Chessboard.WRAPPED), width(count), false);
      }
    }
  }

  private double width(BigInteger count) {
    return Math.max(THINNEST, WIDEST * ratio(count, most).doubleValue());
  }

  private Color colour(BigInteger count, Color full) {
    int opacity = (int) (130 + 125 * ratio(count, most).doubleValue());
    return new Color(full.getRed(), full.getGreen(), full.getBlue(), opacity);
  }

  private static BigDecimal ratio(BigInteger part, BigInteger whole) {
    return new BigDecimal(part).divide(new BigDecimal(whole), new MathContext(3));
  }
}
