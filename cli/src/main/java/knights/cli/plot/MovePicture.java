package knights.cli.plot;

import static knights.cli.question.KeyTerm.FROM;
import static knights.cli.question.KeyTerm.USING;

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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import knights.cli.counts.ShownCount;
import knights.cli.counts.Topic;
import knights.cli.counts.WrittenCount;
import knights.cli.picture.BoardSheet;
import knights.cli.picture.BoardSheet.KeyLine;
import knights.cli.picture.Chessboard;
import knights.cli.picture.Picture;
import knights.cli.question.Words;
import knights.cli.terminal.Failure;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Question;
import knights.engine.board.Square;

/** The moves of a board, each as wide and as dark as the fraction of the tours that make it. */
final class MovePicture implements Picture {
  private static final int MAX_SQUARES = 10_000;
  private static final double WIDEST = 9;

  /** A move that some tour makes stays visible. */
  private static final double THINNEST = 0.3;

  private final Question question;
  private final Map<Move, BigInteger> counts = new TreeMap<>();
  private final BigInteger most;
  private final BoardSheet sheet;

  /** Whether the rows are first moves from every square, so that each tour is in just one. */
  private final boolean firstMoves;

  /** Returns whether the rows are of one question, but for their moves and their starts. */
  static boolean suits(List<ShownCount> data) {
    return data.stream().map(it -> it.entry().key().without(USING, FROM)).distinct().count() == 1
        && data.stream().allMatch(it -> it.entry().key().has(USING))
        && data.stream().map(it -> it.entry().key().get(USING)).distinct().count() > 1;
  }

  MovePicture(List<ShownCount> data, Optional<String> title, Consumer<String> messages) {
    question = questionOf(data.get(0));
    Board board = question.board();
    if ((long) board.rows() * board.cols() > MAX_SQUARES) {
      throw Failure.badInput(
          "a picture of moves has at most " + MAX_SQUARES + " squares; use knights table");
    }
    Set<Move> fixed = new TreeSet<>(question.using());
    data.forEach(datum -> fixed.retainAll(questionOf(datum).using()));
    for (ShownCount datum : data) {
      Set<Move> own = new TreeSet<>(questionOf(datum).using());
      own.removeAll(fixed);
      WrittenCount figure = datum.figure();
      if (own.size() > 1) {
        throw datum
            .entry()
            .error(
                "this row counts the tours of several moves together; make the rows with knights count --by move");
      } else if (figure == null) {
        messages.accept("left out " + datum.entry().name() + ", which has no count");
      } else if (own.isEmpty()) {
        fixed.forEach(move -> counts.put(move, figure.value()));
      } else {
        counts.merge(own.iterator().next(), figure.value(), BigInteger::add);
      }
    }
    most = counts.values().stream().reduce(BigInteger.ZERO, BigInteger::max);
    if (most.signum() == 0) {
      throw Failure.badInput("no tour makes any of these moves, so there is nothing to draw");
    }
    firstMoves = data.stream().map(it -> it.entry().key().get(FROM)).distinct().count() > 1;
    Topic topic = data.get(0).topic().without(USING);
    String caption =
        (firstMoves ? topic.without(FROM) : topic).caption()
            + (fixed.isEmpty() ? "" : " using " + Words.moves(question, fixed))
            + (firstMoves ? ", by first move" : ", by move");
    caption = title.map(BoardSheet::caption).orElse(caption);
    sheet = new BoardSheet(1, board.rows(), board.cols(), 72, caption, key());
  }

  private static Question questionOf(ShownCount datum) {
    return datum.entry().question(Objects.requireNonNullElse(datum.entry().kind(), Kind.PATHS));
  }

  /**
   * The rarest move, a middling one and the commonest; as percentages, if the total can be known.
   */
  private List<KeyLine> key() {
    List<BigInteger> made = new ArrayList<>(new TreeSet<>(counts.values()).tailSet(BigInteger.ONE));
    BigInteger tours = tours();
    List<KeyLine> key = new ArrayList<>();
    for (int rank : new TreeSet<>(List.of(0, made.size() / 2, made.size() - 1))) {
      BigInteger count = made.get(rank);
      String meaning =
          tours.signum() > 0
              ? ratio(count, tours).movePointRight(2).toPlainString() + "% of tours"
              : new BigDecimal(count, new MathContext(4))
                  + (count.equals(BigInteger.ONE) ? " tour" : " tours");
      key.add(new KeyLine(colour(count, Chessboard.LINE), width(count), meaning));
    }
    return key;
  }

  /** Each tour is counted once for each of its moves. Returns 0 if that does not give the total. */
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
    long moves = firstMoves ? 1 : board.squareCount() - (question.kind() == Kind.CYCLES ? 0 : 1);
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

  private static BigDecimal ratio(BigInteger some, BigInteger whole) {
    return new BigDecimal(some).divide(new BigDecimal(whole), new MathContext(3));
  }
}
