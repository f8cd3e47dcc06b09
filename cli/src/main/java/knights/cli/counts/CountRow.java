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
import knights.engine.Approximation;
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
 * @param approximation what --approximate gave, if it was asked for and gave anything
 */
public record CountRow(
    Question question,
    Status status,
    Optional<Count> count,
    Optional<Method> method,
    int threads,
    OptionalDouble seconds,
    String note,
    Optional<Confirmation> confirmation,
    Optional<Approximation> approximation) {

  /** The columns that say what came of a question. */
  public static final List<String> RESULTS =
      List.of(
          "undirected", "directed", "status", "method", "threads", "seconds", "version", "note");

  /** The same, and what confirmed the count. */
  public static final List<String> CONFIRMED_RESULTS =
      joined(RESULTS, List.of(Confirmation.COLUMN));

  /** The usual columns, and those of a sampled value. */
  public static final List<String> SAMPLED_RESULTS = joined(RESULTS, SampledCells.COLUMNS);

  /** Every column that a row can fill. */
  public static final List<String> ALL_RESULTS = joined(CONFIRMED_RESULTS, SampledCells.COLUMNS);

  /** The columns of a table that needs no optional key column. */
  public static final List<String> COLUMNS = CountsWriter.columns(List.of(), RESULTS);

  /** How a count ended. {@link Spelling#spell} gives the cell. */
  public enum Status {
    OK,
    TOO_BIG,
    TIMED_OUT,
    /** Two computations gave different counts. The note has both. */
    DIFFERS,
    /** It was sampled, and has no count. */
    APPROXIMATE
  }

  private static List<String> joined(List<String> first, List<String> more) {
    List<String> columns = new ArrayList<>(first);
    columns.addAll(more);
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
        Optional.empty(),
        Optional.empty());
  }

  /** Returns the row of a sampled value, or of the count that a short argument gave instead. */
  public static CountRow of(
      Question question, Approximation sampled, long seed, int threads, OptionalDouble seconds) {
    Optional<Count> exact = sampled.exact();
    return new CountRow(
        question,
        exact.isPresent() ? Status.OK : Status.APPROXIMATE,
        exact,
        Optional.empty(),
        threads,
        seconds,
        exact.isPresent()
            ? exact.get().note().orElse("")
            : "sampled in " + sampled.runs() + " runs with seed " + seed,
        Optional.empty(),
        Optional.of(sampled));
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
        Optional.empty(),
        Optional.empty());
  }

  /** Returns the row of an answer. */
  public static CountRow of(Answer answer, int threads) {
    return answer.failure().isPresent()
        ? failed(answer.question(), answer.failure().get(), threads, answer.seconds())
        : of(answer.question(), answer.orElseThrow(), threads, answer.seconds());
  }

  /** Ends a command some of whose rows have no count. */
  public static void requireNoFailures(long failed, boolean sampled) {
    if (failed > 0 && sampled) {
      throw Failure.notDone(
          "no value is given for "
              + Spelling.some(failed, "row")
              + ": see the note in the row, and run again with more --time-limit");
    } else if (failed > 0) {
      throw Failure.notDone(
          (failed == 1 ? "1 row is" : failed + " rows are")
              + " timed-out or too-big: see the note in the row, and run again with more --time-limit, --memory or --disk, or with --approximate");
    }
  }

  /** Returns the time since a reading of {@link System#nanoTime}. */
  public static OptionalDouble secondsSince(long started) {
    return OptionalDouble.of((System.nanoTime() - started) / 1e9);
  }

  /** Returns this row under another method's name, and with another note. */
  public CountRow withMethod(Method named, String why) {
    return new CountRow(
        question,
        status,
        count,
        Optional.of(named),
        threads,
        seconds,
        why,
        confirmation,
        approximation);
  }

  /** Returns this row, borne out by a second computation. */
  public CountRow confirmed(Confirmation second) {
    return new CountRow(
        question,
        status,
        count,
        method,
        threads,
        seconds,
        note,
        Optional.of(second),
        approximation);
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
        Optional.empty(),
        Optional.empty());
  }

  /** Returns whether it has neither a count nor a sampled value. */
  public boolean isEmpty() {
    return count.isEmpty() && approximation.isEmpty();
  }

  /** Returns its counts for a sentence, such as "9862 undirected" and "19724 directed". */
  public List<String> inWords() {
    if (status == Status.APPROXIMATE) {
      return SampledCells.inWords(approximation.orElseThrow());
    }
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
    if (!isEmpty()) {
      streams.error("counted, but not written: " + question + ": " + String.join(", ", inWords()));
    }
  }

  /** Returns a cell for each of {@link #ALL_RESULTS}. */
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
    cells.addAll(
        approximation.isPresent() ? SampledCells.of(approximation.get()) : List.of("", ""));
    return cells;
  }
}
