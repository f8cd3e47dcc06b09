package knights.cli.counts;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.cli.terminal.Version;
import knights.engine.Answer;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Method;
import knights.engine.board.Question;
import knights.engine.board.Symmetry;

/**
 * A row of a counts table, as this program writes it.
 *
 * @param question what was asked
 * @param status how the count ended
 * @param count the answer, in an {@code ok} row
 * @param method the method that counted, or else the one that was asked for, if any
 * @param threads the size of the pool
 * @param seconds the wall time; empty if the row came free with another
 * @param note why the count is 0 or missing, or the empty string
 * @param confirmation the second computation that agreed, if one did
 */
public record CountRow(
    Question question,
    Status status,
    Optional<Count> count,
    Optional<Method> method,
    int threads,
    OptionalDouble seconds,
    String note,
    Optional<Confirmation> confirmation) {

  /** The columns that say what came of a question. */
  public static final List<String> RESULTS =
      List.of(
          "undirected", "directed", "status", "method", "threads", "seconds", "version", "note");

  /** The same, and what confirmed the count. */
  public static final List<String> CONFIRMED_RESULTS = confirmedResults();

  /** The columns of a table that needs no optional key column. */
  public static final List<String> COLUMNS = CountsWriter.columns(List.of(), RESULTS);

  /** How a count ended. {@link Spelling#spell} gives the cell. */
  public enum Status {
    OK,
    TOO_BIG,
    TIMED_OUT,
    /** Two computations gave different counts. The note has both. */
    DIFFERS
  }

  private static List<String> confirmedResults() {
    List<String> columns = new ArrayList<>(RESULTS);
    columns.add(Confirmation.COLUMN);
    return List.copyOf(columns);
  }

  /** Returns the row of a finished count. */
  public static CountRow of(Question question, Count count, int threads, OptionalDouble seconds) {
    return new CountRow(
        question,
        Status.OK,
        Optional.of(count),
        count.method(),
        threads,
        seconds,
        count.note().orElse(""),
        Optional.empty());
  }

  /** Returns the row of a count that ran out of time or space. Rethrows any other failure. */
  public static CountRow failed(
      Question question, CountException failure, int threads, OptionalDouble seconds) {
    Status status =
        switch (failure.reason()) {
          case TOO_BIG -> Status.TOO_BIG;
          case TIMED_OUT -> Status.TIMED_OUT;
          default -> throw failure;
        };
    String why = String.valueOf(failure.getMessage());
    return new CountRow(
        question,
        status,
        Optional.empty(),
        Optional.empty(),
        threads,
        seconds,
        why,
        Optional.empty());
  }

  /** Returns the row of an answer. */
  public static CountRow of(Answer answer, int threads) {
    return answer.failure().isPresent()
        ? failed(answer.question(), answer.failure().get(), threads, answer.seconds())
        : of(answer.question(), answer.orElseThrow(), threads, answer.seconds());
  }

  /** Ends a command some of whose rows have no count. */
  public static void requireNoFailures(long failed) {
    if (failed > 0) {
      throw Failure.notDone(
          (failed == 1 ? "1 row is" : failed + " rows are")
              + " timed-out or too-big: see the note in the row, and run again with more --time-limit, --memory or --disk");
    }
  }

  /** Returns the time since a reading of {@link System#nanoTime}. */
  public static OptionalDouble secondsSince(long started) {
    return OptionalDouble.of((System.nanoTime() - started) / 1e9);
  }

  /** Returns this row under another method's name, and with another note. */
  public CountRow withMethod(Method named, String why) {
    return new CountRow(
        question, status, count, Optional.of(named), threads, seconds, why, confirmation);
  }

  /** Returns this row, borne out by a second computation. */
  public CountRow confirmed(Confirmation second) {
    return new CountRow(
        question, status, count, method, threads, seconds, note, Optional.of(second));
  }

  /** Returns this row with no count, and with a note of the two that differ. */
  public CountRow differing(String both) {
    return new CountRow(
        question,
        Status.DIFFERS,
        Optional.empty(),
        method,
        threads,
        seconds,
        both,
        Optional.empty());
  }

  /** Returns its counts for a sentence, such as "9862 undirected" and "19724 directed". */
  public List<String> inWords() {
    Count found = count.orElseThrow();
    if (isClasses()) {
      return List.of(found.undirected().orElseThrow() + " classes");
    }
    String directed = found.directed() + " directed";
    return found.undirected().isEmpty()
        ? List.of(directed)
        : List.of(found.undirected().get() + " undirected", directed);
  }

  private boolean isClasses() {
    return question.symmetry().equals(Optional.of(Symmetry.CLASSES));
  }

  /** Shows the digits on standard error, even with --quiet, when the row could not be written. */
  public void rescue(Streams streams) {
    if (count.isPresent()) {
      streams.error("counted, but not written: " + question + ": " + String.join(", ", inWords()));
    }
  }

  /** Returns a cell for each of {@link #CONFIRMED_RESULTS}. */
  public List<String> results() {
    List<String> cells = new ArrayList<>();
    cells.add(count.flatMap(Count::undirected).map(BigInteger::toString).orElse(""));
    cells.add(count.isPresent() && !isClasses() ? count.get().directed().toString() : "");
    cells.add(Spelling.spell(status));
    cells.add(method.isPresent() ? Spelling.spell(method.get()) : "");
    cells.add(Integer.toString(threads));
    cells.add(seconds.isPresent() ? Quantities.seconds(seconds.getAsDouble()) : "");
    cells.add(Version.NUMBER);
    int variant =
        count.isPresent() && count.get().computation().isPresent()
            ? count.get().computation().get().variant()
            : 0;
    cells.add(note.isEmpty() && variant > 0 ? Confirmation.VARIANT + variant : note);
    cells.add(confirmation.isPresent() ? confirmation.get().cell() : "");
    return cells;
  }
}
