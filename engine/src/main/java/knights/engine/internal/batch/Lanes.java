package knights.engine.internal.batch;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * Runs tasks side by side, and their reports on the thread that created it. A lane hands one count
 * after another to the pool and waits. It is a thread of its own, since a worker of the pool that
 * waits may take up another task, and would then be lost for long.
 */
final class Lanes {
  private final Thread owner = Thread.currentThread();
  private final Queue<Runnable> reports = new ConcurrentLinkedQueue<>();

  /** A permit for each report, and for each lane that has ended. */
  private final Semaphore events = new Semaphore(0);

  private final AtomicReference<Throwable> fault = new AtomicReference<>();

  /** Returns when every lane has ended, and throws what the first task or report to fail threw. */
  <T> void forEach(int lanes, List<T> tasks, Consumer<T> step) {
    AtomicInteger next = new AtomicInteger();
    Runnable lane =
        () -> {
          try {
            for (int i = next.getAndIncrement();
                i < tasks.size() && !hasFailed();
                i = next.getAndIncrement()) {
              step.accept(tasks.get(i));
            }
          } catch (RuntimeException | Error thrown) {
            fault.compareAndSet(null, thrown);
          }
        };
    if (lanes > 1 && tasks.size() > 1) {
      runCopies(lanes, lane);
    } else {
      lane.run();
    }
    rethrow();
  }

  /** Throws what the first task or report to fail threw, if one did. */
  void rethrow() {
    if (fault.get() instanceof RuntimeException exception) {
      throw exception;
    } else if (fault.get() instanceof Error error) {
      throw error;
    }
  }

  private void runCopies(int lanes, Runnable lane) {
    for (int i = 0; i < lanes; i++) {
      Runnable work =
          () -> {
            lane.run();
            events.release();
          };
      new Thread(work, "lane").start();
    }
    // A report is queued before its permit, so each lane's end leaves one permit with no report.
    for (int ended = 0; ended < lanes; ) {
      events.acquireUninterruptibly();
      Runnable report = reports.poll();
      if (report == null) {
        ended++;
      } else {
        report(report);
      }
    }
  }

  /** Has the owner run a report, unless something has failed. It never throws to the task. */
  void report(Runnable report) {
    if (!Thread.currentThread().equals(owner)) {
      reports.add(report);
      events.release();
    } else if (!hasFailed()) {
      try {
        report.run();
      } catch (RuntimeException | Error thrown) {
        fault.compareAndSet(null, thrown);
      }
    }
  }

  /** Returns whether the tasks that are running should stop. */
  boolean hasFailed() {
    return fault.get() != null;
  }
}
