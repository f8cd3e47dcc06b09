package knights.cli.format.sweep;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import knights.cli.batch.Run;
import knights.cli.format.table.Entry;
import knights.cli.format.table.Key;
import knights.cli.option.Quantities;
import knights.cli.option.Words;
import knights.cli.terminal.Failure;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;

/**
 * A row of a table on disk, with what a sweep understands of it.
 *
 * @param remarks the comment lines above it, which move with it
 * @param cells a cell for each column, as it was found
 * @param question what it answers, if that can be read
 * @param state what a sweep may do with it
 */
record StoredRow(
    List<String> remarks,
    List<String> cells,
    Optional<Question> question,
    String method,
    long threads,
    State state) {

  /** The order of a finished table. Rows that cannot be read come last, as they were found. */
  static final Comparator<StoredRow> ORDER =
      Comparator.comparing(
              (StoredRow row) -> row.question.orElse(null),
              Comparator.nullsLast(Comparator.comparing(Key::of)))
          .thenComparing(row -> row.question.isPresent() ? row.method : "")
          .thenComparingLong(row -> row.question.isPresent() ? row.threads : 0);

  /** What a sweep may do with a row. */
  enum State {
    /** It is ok, and holds a count: there is nothing to count. */
    DONE,
    /** It is timed-out or too-big: a new row replaces it. */
    FAILED,
    /**
     * It has no status of ours, or its counts are spoilt or disagree: it stays, and answers
     * nothing.
     */
    OTHER
  }

  static StoredRow of(List<String> remarks, List<String> cells, Columns columns) {
    Optional<Question> question = question(cells, columns);
    State state =
        switch (columns.get(cells, "status").toLowerCase(Locale.ROOT)) {
          case "ok" -> holdsCount(cells, columns, question) ? State.DONE : State.OTHER;
          case "too-big", "timed-out" -> State.FAILED;
          default -> State.OTHER;
        };
    String method = columns.get(cells, "method").toLowerCase(Locale.ROOT);
    long threads = Numbers.whole(plain(columns.get(cells, "threads")));
    return new StoredRow(remarks, cells, question, method, threads, state);
  }

  /** Returns whether this row, which has a slot's question, has the rest of its key too. */
  boolean isOf(Run run) {
    return (!run.methodIsKey() || method.equals(Words.spell(run.method())))
        && (!run.threadsIsKey() || threads == run.threads());
  }

  /** Returns those of its two counts that are written in full. */
  List<BigInteger> counts(Columns columns) {
    return Stream.of("undirected", "directed")
        .flatMap(name -> count(plain(columns.get(cells, name))).stream())
        .toList();
  }

  private static boolean holdsCount(
      List<String> cells, Columns columns, Optional<Question> question) {
    String directed = columns.get(cells, "directed");
    String undirected = columns.get(cells, "undirected");
    Optional<BigInteger> count = count(directed.isEmpty() ? undirected : directed);
    Optional<BigInteger> half = directed.isEmpty() ? Optional.empty() : count(plain(undirected));
    if (count.isEmpty() || half.isEmpty() || question.isEmpty()) {
      return count.isPresent();
    }
    Question asked = question.get();
    boolean hasDirection =
        asked.kind() != Kind.CYCLES && (asked.from().isPresent() || asked.to().isPresent());
    return Entry.agree(half.get(), count.get(), asked.board(), hasDirection);
  }

  private static Optional<BigInteger> count(String cell) {
    if (cell.isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          Quantities.isDigits(cell)
              ? new BigInteger(cell)
              : Numbers.count(cell, new Line("", 0, "")).toBigInteger());
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static Optional<Question> question(List<String> cells, Columns columns) {
    try {
      String piece = columns.get(cells, "piece");
      String shape = columns.get(cells, "shape");
      Square size = square(cells, columns, "rows", "cols").orElse(new Square(0, 0));
      Board frame =
          Board.of(size.row(), size.col())
              .withShape(Words.shape(shape.isEmpty() ? "plain" : shape));
      Board board = Words.withHoles(frame, plain(columns.get(cells, "holes")));
      Question free =
          Question.of(board, Words.kind(columns.get(cells, "kind")))
              .withPiece(Words.piece(piece.isEmpty() ? "knight" : piece));
      Question started =
          square(cells, columns, "from_row", "from_col").map(free::withFrom).orElse(free);
      return Optional.of(
          square(cells, columns, "to_row", "to_col").map(started::withTo).orElse(started));
    } catch (Failure | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static Optional<Square> square(
      List<String> cells, Columns columns, String rowName, String colName) {
    String row = plain(columns.get(cells, rowName));
    String col = plain(columns.get(cells, colName));
    return row.isEmpty() && col.isEmpty()
        ? Optional.empty()
        : Optional.of(new Square(Integer.parseInt(row), Integer.parseInt(col)));
  }

  /** R writes NA in an empty cell, and pandas writes 2.0 for 2 in a column that has one. */
  private static String plain(String cell) {
    return cell.equals("NA")
        ? ""
        : cell.endsWith(".0") ? cell.substring(0, cell.length() - 2) : cell;
  }
}
