package knights.cli.counting;

import java.util.List;
import java.util.function.BiConsumer;
import knights.cli.counts.CountRow;
import knights.cli.question.Budget;
import knights.cli.question.QuestionText;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Seeds;
import knights.cli.terminal.Streams;
import knights.engine.Approximation;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.board.Question;
import org.apache.commons.cli.Option;

/** Samples rows for --approximate, one after another, each for the whole time limit. */
public final class RowSampler {
  /** The options that only an exact count can heed. */
  private static final List<Option> EXACT =
      List.of(
          Flags.SYMMETRY,
          Flags.PART,
          Flags.METHOD,
          Flags.VARIANT,
          Flags.CONFIRM,
          Flags.ESTIMATE,
          Flags.STATS,
          Flags.DISK,
          Flags.WORK_DIR,
          Flags.SPARK);

  private RowSampler() {}

  /** Refuses what has no meaning with --approximate, or none without it. */
  public static void check(Arguments arguments) {
    if (!arguments.has(Flags.APPROXIMATE)) {
      if (arguments.has(Flags.SEED)) {
        throw Failure.badInput("--seed is for --approximate: add that, or leave --seed out");
      }
      return;
    }
    for (Option option : EXACT) {
      if (arguments.has(option)) {
        throw Failure.notTogether(Flags.name(option), "--approximate");
      }
    }
    // A bad seed, or a list of threads, is refused before any file is touched.
    Seeds.of(arguments.value(Flags.SEED));
    Budget.threads(arguments);
  }

  /** Hands over each slot's row as soon as it is known. */
  static void sample(
      List<Slot> slots, Arguments arguments, Streams streams, BiConsumer<Slot, CountRow> rows) {
    long seed = Seeds.of(arguments.value(Flags.SEED));
    try (Budget budget = Budget.of(arguments)) {
      for (Slot slot : slots) {
        rows.accept(slot, row(slot.question(), budget, seed, streams));
      }
    }
  }

  private static CountRow row(Question question, Budget budget, long seed, Streams streams) {
    long started = System.nanoTime();
    try (Progress progress = Progress.start(streams, QuestionText.subject(question))) {
      Counter counter = budget.counter().withProgress(progress);
      // Each question draws other numbers from the seed, so that rows err independently.
      long own = seed * Integer.MAX_VALUE + QuestionText.title(question).hashCode();
      Approximation sampled = counter.approximate(question, own);
      return CountRow.of(question, sampled, seed, budget.threads(), CountRow.secondsSince(started));
    } catch (CountException e) {
      return CountRow.failed(question, e, budget.threads(), CountRow.secondsSince(started));
    }
  }
}
