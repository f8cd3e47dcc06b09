package knights.engine.internal.frontier.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import knights.engine.internal.frontier.stage.ScratchMemory;
import knights.engine.internal.job.TaskRunner;
import knights.engine.internal.job.Watch;
import org.jspecify.annotations.Nullable;

/** A local store's workers, and the scratch memory that they share. */
final class Workers {
  private final MemorySplit budget;
  private final PagePool pool;
  private final TaskRunner runner;
  private final Watch watch;
  private final @Nullable BucketFeeder[] feeders;
  private ScratchMemory scratch;

  Workers(MemorySplit budget, PagePool pool, TaskRunner runner, Watch watch) {
    this.budget = budget;
    this.pool = pool;
    this.runner = runner;
    this.watch = watch;
    scratch = new ScratchMemory(budget.scratchBytes(), pool::lend);
    feeders = new BucketFeeder[budget.workers()];
  }

  /** Runs tasks in order, each on the next worker that is free. */
  <T> void run(List<T> tasks, BiConsumer<T, BucketFeeder> work) {
    runner.run(tasks.size(), (task, worker) -> work.accept(tasks.get(task), get(worker)));
  }

  /**
   * Runs tasks that write nothing until they have all the memory that they need. When it runs out,
   * the first that is left has it all to itself, and then the others go on.
   *
   * @param unpin lets go of the pages that unfinished tasks were reading
   */
  <T> void runMakingRoom(List<T> tasks, BiConsumer<T, BucketFeeder> work, Runnable unpin) {
    List<T> left = runWhileRoom(tasks, work);
    while (!left.isEmpty()) {
      unpin.run();
      dropScratch();
      run(left.subList(0, 1), work);
      dropScratch();
      left = runWhileRoom(left.subList(1, left.size()), work);
    }
  }

  /** Returns the tasks that were not done, in order. */
  private <T> List<T> runWhileRoom(List<T> tasks, BiConsumer<T, BucketFeeder> work) {
    boolean[] done = new boolean[tasks.size()];
    AtomicBoolean exhausted = new AtomicBoolean();
    runner.run(
        tasks.size(),
        (task, worker) -> {
          try {
            if (!exhausted.get()) {
              work.accept(tasks.get(task), get(worker));
              done[task] = true;
            }
          } catch (ScratchMemory.Exhausted e) {
            // This worker holds half a task now, and must not take another.
            exhausted.set(true);
          }
        });
    List<T> left = new ArrayList<>();
    for (int task = 0; task < done.length; task++) {
      if (!done[task]) {
        left.add(tasks.get(task));
      }
    }
    return left;
  }

  BucketFeeder get(int worker) {
    BucketFeeder feeder = feeders[worker];
    if (feeder == null) {
      feeder = new BucketFeeder(budget, scratch, this::poll);
      feeders[worker] = feeder;
    }
    return feeder;
  }

  /** Workers keep their arrays, but the next stage may need its largest in other layers. */
  void dropLargeScratch() {
    long half = (budget.scratchBytes() + budget.pageBytes()) / 2;
    if (budget.tight() || scratch.peak() > Math.min(budget.scratchBytes(), half)) {
      dropScratch();
    }
  }

  private void dropScratch() {
    Arrays.fill(feeders, null);
    scratch = new ScratchMemory(budget.scratchBytes(), pool::lend);
    pool.reclaim();
  }

  private void poll() {
    runner.checkOthers();
    watch.check();
  }
}
