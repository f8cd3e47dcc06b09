package knights.engine.internal.job;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks in order on a few of a pool's threads. A worker keeps its number, and with it
 * its scratch memory, so a pool of any size stays within the budget.
 */
public final class TaskRunner {
  /** A numbered task, done by a numbered worker. */
  public interface Tasks {
    void run(int task, int worker);
  }

  /**
   * A process does its first work on one thread. Until the code is compiled it counts its own
   * branches, and threads that share those counters are slower together than one alone.
   */
  private static final AtomicLong WARM_UP_NANOS = new AtomicLong(350_000_000);

  private final ForkJoinPool pool;
  private final int workers;
  private volatile @Nullable Throwable failure;

  /** Sets up so many workers. */
  public TaskRunner(ForkJoinPool pool, int workers) {
    this.pool = pool;
    this.workers = workers;
  }

  /** Returns when no task is running any more, and throws what the first one to fail threw. */
  public void run(int count, Tasks tasks) {
    AtomicInteger next = new AtomicInteger();
    AtomicInteger finished = new AtomicInteger();
    Tasks counted =
        (task, worker) -> {
          tasks.run(task, worker);
          finished.incrementAndGet();
        };
    // Handing a lone task to another thread could take longer than the task.
    while (next.get() < count && (count == 1 || WARM_UP_NANOS.get() > 0)) {
      long start = System.nanoTime();
      counted.run(next.getAndIncrement(), 0);
      WARM_UP_NANOS.addAndGet(start - System.nanoTime());
    }
    int needed = Math.min(workers, count - next.get());
    List<ForkJoinTask<?>> started = new ArrayList<>();
    for (int worker = 0; worker < needed; worker++) {
      started.add(pool.submit(new Shift(worker, count, next, counted)));
    }
    for (int i = started.size() - 1; i >= 0; i--) {
      started.get(i).quietlyJoin();
    }
    checkOthers();
    if (finished.get() < count) {
      // A pool that is shut down drops its waiting tasks, and their results must not pass for
      // zeros.
      throw new CancellationException();
    }
  }

  /** Throws if any task has failed, so that the rest stop early. */
  public void checkOthers() {
    Throwable thrown = failure;
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
  }

  @SuppressWarnings("serial")
  private final class Shift extends RecursiveAction {
    private final int worker;
    private final int count;
    private final AtomicInteger next;
    private final Tasks tasks;

    Shift(int worker, int count, AtomicInteger next, Tasks tasks) {
      this.worker = worker;
      this.count = count;
      this.next = next;
      this.tasks = tasks;
    }

    @Override
    protected void compute() {
      try {
        for (int task = next.getAndIncrement(); task < count; task = next.getAndIncrement()) {
          checkOthers();
          tasks.run(task, worker);
        }
      } catch (RuntimeException | Error thrown) {
        if (failure == null) {
          failure = thrown;
        }
      }
    }
  }
}
