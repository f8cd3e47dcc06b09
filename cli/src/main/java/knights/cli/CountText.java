package knights.cli;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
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
  public static String describe(Board board) {
    String shape = board.shape() == Shape.PLAIN ? "board" : Words.spell(board.shape());
    int holes = board.holes().size();
    String without =
        holes > MAX_HOLES_NAMED ? " with " + holes + " holes" : " without " + Words.holes(board);
    return Words.size(board) + " " + shape + (holes == 0 ? "" : without);
  }

  static String of(Question question, Count count) {
    StringBuilder text = new StringBuilder(title(question)).append(":\n");
    if (count.undirected().isPresent()) {
      text.append("  ").append(count.undirected().get()).append(" undirected\n");
    }
    text.append("  ").append(count.directed()).append(" directed\n");
    if (count.note().isPresent()) {
      text.append("Why: ").append(count.note().get()).append('\n');
    }
    return text.toString();
  }

  /** Returns the counts from each square as a grid shaped like the board. */
  static String grid(Question question, SortedMap<Square, Count> counts) {
    Board board = question.board();
    List<List<String>> lines = new ArrayList<>();
    for (int row = 0; row <= board.rows(); row++) {
      List<String> line = new ArrayList<>();
      line.add(row == board.rows() ? "" : Integer.toString(board.rows() - row));
      for (int col = 0; col < board.cols(); col++) {
        Count count = counts.get(new Square(row, col));
        String cell = count == null ? "#" : count.directed().toString();
        line.add(row == board.rows() ? Words.fileName(col) : cell);
      }
      lines.add(line);
    }
    return title(question)
        + ", directed, from each square:\n"
        + align(lines)
        + sum(question, counts);
  }

  private static String sum(Question question, SortedMap<Square, Count> counts) {
    BigInteger sum = BigInteger.ZERO;
    Count first = counts.values().iterator().next();
    boolean oneNote = first.note().isPresent();
    for (Map.Entry<Square, Count> entry : counts.entrySet()) {
      sum = sum.add(entry.getValue().directed());
      oneNote &= entry.getValue().note().equals(first.note());
    }
    String why = oneNote ? "Why: " + first.note().get() + "\n" : "";
    if (question.kind() == Kind.CYCLES) {
      String undirected = first.directed().shiftRight(1) + " undirected, ";
      return "Every square starts the same cycles: "
          + undirected
          + first.directed()
          + " directed\n"
          + why;
    }
    return "In all: " + sum + " directed\n" + why;
  }

  /** Returns lines of cells with each column aligned to the right. */
  public static String align(List<List<String>> lines) {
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
