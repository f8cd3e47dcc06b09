package knights.engine.internal.batch;

import static knights.engine.internal.count.Settings.CANCELLED;
import static knights.engine.internal.count.Settings.DISK;
import static knights.engine.internal.count.Settings.MEMORY;
import static knights.engine.internal.count.Settings.PROGRESS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BiConsumer;
import knights.engine.Estimate;
import knights.engine.internal.count.Settings;

/**
 * Runs a batch's groups. Small ones run side by side, and share the budgets; then the rest run one
 * at a time with everything. A small group that fails in company is tried again alone, so an
 * estimate never decides an answer.
 */
final class Schedule {
  /** A group this short spends much of its time on one core. */
  private static final double SMALL_SECONDS = 0.5;

  /** How far a small group's estimate must lie below the memory of one lane. */
  private static final double MEMORY_MARGIN = 4;

  /** What any group weighs in the progress, in seconds, for its setting up. */
  private static final double LEAST_WEIGHT = 0.005;

  private final Settings settings;
  private final Lanes lanes;
  private final int width;
  private double allWork;
  private double workDone;
  private double reported = -1;
  private int unfinished;

  Schedule(Settings given, Lanes lanes) {
    this.lanes = lanes;
    settings = given.with(CANCELLED, () -> lanes.hasFailed() || given.isCancelled());
    // A task of a pool must not sit waiting for lanes that need that pool.
    width = ForkJoinTask.inForkJoinPool() ? 1 : settings.cores();
  }

  /** Takes a step that only estimates, for each of some things. */
  <T> void weigh(List<T> things, BiConsumer<T, Settings> step) {
    lanes.forEach(width, things, thing -> step.accept(thing, settings));
  }

  /** Answers every request of the groups: in their order, or else the cheapest first. */
  void run(List<QuestionGroup> groups, boolean inOrder) {
    List<Turn> turns = new ArrayList<>();
    for (QuestionGroup group : groups) {
      turns.add(new Turn(group));
    }
    unfinished = turns.size();
    if (turns.size() == 1) {
      // Nothing is to be weighed or sorted, and a small count should not pay for loading that.
      turns.get(0).plan(settings);
      allWork = turns.get(0).weight;
      turns.get(0).run(settings, /* lastTry= */ true);
      lanes.rethrow();
      return;
    }
    weigh(turns, Turn::plan);
    List<Turn> small = new ArrayList<>();
    for (Turn turn : turns) {
      allWork += turn.weight;
      if (turn.small) {
        small.add(turn);
      }
    }
    if (width > 1 && small.size() > 1) {
      Settings lane =
          settings
              .with(MEMORY, settings.get(MEMORY) / width)
              .with(DISK, settings.get(DISK) / width);
      lanes.forEach(width, small, turn -> turn.run(lane, /* lastTry= */ false));
    }
    turns.sort(
        (one, other) ->
            inOrder && one.place != other.place
                ? Long.compare(one.place, other.place)
                : Double.compare(one.weight, other.weight));
    lanes.forEach(1, turns, turn -> turn.run(settings, /* lastTry= */ true));
  }

  /** A group, with its weight in the progress. */
  private final class Turn {
    private final QuestionGroup group;
    private final long place;
    private double weight = LEAST_WEIGHT;
    private boolean small = true;
    private double shown;

    Turn(QuestionGroup group) {
      this.group = group;
      place = group.place();
    }

    void plan(Settings settings) {
      group.plan(settings);
      // A group on its own has no other to be weighed against.
      Estimate estimate = unfinished == 1 ? null : group.estimate(settings);
      if (estimate != null && estimate.refusal().isEmpty() && Double.isFinite(estimate.seconds())) {
        double seconds = Math.min(estimate.seconds(), settings.limitSeconds() * group.limits());
        weight += group.open.isEmpty() ? 0 : seconds;
        double space = (estimate.memory() + estimate.disk()) * MEMORY_MARGIN;
        small = estimate.seconds() < SMALL_SECONDS && space * width < settings.get(MEMORY);
      } else {
        small = estimate == null;
      }
    }

    void run(Settings given, boolean lastTry) {
      if (!group.open.isEmpty()) {
        group.run(given.has(PROGRESS) ? given.with(PROGRESS, this::show) : given, lastTry);
      }
      if (group.open.isEmpty()) {
        show(1);
      }
    }

    private void show(double done) {
      synchronized (Schedule.this) {
        if (done > shown) {
          workDone += (done - shown) * weight;
          shown = done;
          unfinished -= done == 1 ? 1 : 0;
        }
        // A first report of 0 is passed on: it says that there was no checkpoint to go on from.
        double overall = unfinished == 0 ? 1 : Math.min(1, workDone / allWork);
        if (overall > reported && settings.has(PROGRESS)) {
          reported = overall;
          settings.get(PROGRESS).accept(overall);
        }
      }
    }
  }
}
