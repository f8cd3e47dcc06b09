package knights.cli.format;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import knights.cli.format.table.CountRow;
import knights.cli.option.Words;
import knights.engine.Count;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/** Says in words what was counted. */
public final class CountText {
  private static final int MAX_HOLES_NAMED = 8;

  private CountText() {}

  /** Returns, for example, "Closed tours (cycles) of a knight on the 8x8 board". */
  public static String title(Question question) {
    String tours =
        switch (question.kind()) {
          case CYCLES -> "Closed tours (cycles)";
          case PATHS -> "All tours (paths, closable or not)";
          case UNCLOSABLE -> "Tours that cannot close (unclosable paths)";
        };
    String piece = question.piece().toString();
    String mover = Character.isDigit(piece.charAt(0)) ? piece + " leaper" : piece;
    Board board = question.board();
    return tours
        + " of a "
        + mover
        + " on the "
        + describe(board)
        + end(" from ", question.from(), board)
        + end(" to ", question.to(), board);
  }

  /** Returns, for example, "8x8 torus without a1 h8". */
  private static String describe(Board board) {
    String shape = board.shape() == Shape.PLAIN ? "board" : Words.spell(board.shape());
    int holes = board.holes().size();
    String without =
        holes > MAX_HOLES_NAMED ? " with " + holes + " holes" : " without " + Words.holes(board);
    return Words.size(board) + " " + shape + (holes == 0 ? "" : without);
  }

  public static String of(CountRow row) {
    Count count = row.count().orElseThrow();
    StringBuilder text = new StringBuilder(title(row.question())).append(":\n");
    if (count.undirected().isPresent()) {
      text.append("  ").append(count.undirected().get()).append(" undirected\n");
    }
    return text + "  " + count.directed() + " directed\n" + why(row.note());
  }

  /** Returns the counts from each square, given in reading order, in the shape of the board. */
  public static String grid(Question question, List<CountRow> rows) {
    Board board = question.board();
    Iterator<CountRow> next = rows.iterator();
    List<List<String>> lines = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      List<String> line = new ArrayList<>(List.of(Integer.toString(board.rows() - row)));
      for (int col = 0; col < board.cols(); col++) {
        line.add(board.has(new Square(row, col)) ? directed(next.next()).toString() : "#");
      }
      lines.add(line);
    }
    List<String> letters = new ArrayList<>(List.of(""));
    for (int col = 0; col < board.cols(); col++) {
      letters.add(Words.fileName(col));
    }
    lines.add(letters);
    return title(question)
        + ",\ndirected, from each square:\n"
        + align(lines)
        + sum(question, rows);
  }

  private static String sum(Question question, List<CountRow> rows) {
    BigInteger sum = BigInteger.ZERO;
    String sharedNote = rows.get(0).note();
    for (CountRow row : rows) {
      sum = sum.add(directed(row));
      sharedNote = row.note().equals(sharedNote) ? sharedNote : "";
    }
    BigInteger each = directed(rows.get(0));
    String total =
        question.kind() == Kind.CYCLES
            ? "Every square starts the same cycles: " + each.shiftRight(1) + " undirected, " + each
            : "In all: " + sum;
    return total + " directed\n" + why(sharedNote);
  }

  private static BigInteger directed(CountRow row) {
    return row.count().orElseThrow().directed();
  }

  private static String why(String note) {
    return note.isEmpty() ? "" : "Why: " + note + "\n";
  }

  /** Returns lines of cells with each column aligned to the right. */
  private static String align(List<List<String>> lines) {
    int[] widths = new int[lines.get(0).size()];
    for (List<String> line : lines) {
      for (int col = 0; col < widths.length; col++) {
        widths[col] = Math.max(widths[col], line.get(col).length());
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      for (int col = 0; col < widths.length; col++) {
        text.append(" ".repeat(2 + widths[col] - line.get(col).length())).append(line.get(col));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String end(String word, Optional<Square> square, Board board) {
    return square.isEmpty()
        ? ""
        : word + Words.chessName(square.get(), board.rows()) + " (" + square.get() + ")";
  }
}
