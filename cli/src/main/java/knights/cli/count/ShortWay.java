package knights.cli.count;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import knights.cli.graph.Graph6Line;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Kind;
import knights.engine.small.SmallCounter;

/** Tries each of some graphs with a {@link SmallCounter}, on every thread. */
final class ShortWay {
  /** What came of a graph: its undirected count, or {@link SmallCounter#HARD}. */
  record Result(long count, Method method, double seconds) {
    static final Result HARD = new Result(SmallCounter.HARD, Method.AUTO, 0);

    boolean isHard() {
      return count == SmallCounter.HARD;
    }
  }

  private final ForkJoinPool pool;
  private final double limit;
  private final List<Worker> workers = new ArrayList<>();
  private final AtomicInteger taken = new AtomicInteger();
  private List<Graph6Line> graphs = List.of();
  private Result[] results = {};

  /** Keeps to a counter's threads, memory and time limit. */
  ShortWay(Counter budgets, Kind kind) {
    pool = budgets.pool();
    limit = budgets.timeLimit().orElse(Duration.ofDays(1)).toNanos() / 1e9;
    int threads = Math.min(pool.getParallelism(), Runtime.getRuntime().availableProcessors());
    for (int i = 0; i < threads; i++) {
      // The tables stay while hard graphs are counted, so they get only a little of the memory.
      workers.add(new Worker(new SmallCounter(kind, budgets.memory() / 16 / threads)));
    }
  }

  /** Returns what came of each graph. The caller's thread is one of those that count. */
  Result[] count(List<Graph6Line> window) {
    graphs = window;
    results = new Result[window.size()];
    taken.set(0);
    List<ForkJoinTask<?>> tasks = new ArrayList<>();
    for (Worker worker : workers.subList(1, workers.size())) {
      tasks.add(pool.submit(worker));
    }
    workers.get(0).run();
    for (ForkJoinTask<?> task : tasks) {
      task.join();
    }
    return results;
  }

  private final class Worker implements Runnable {
    private final SmallCounter counter;

    Worker(SmallCounter counter) {
      this.counter = counter;
    }

    @Override
    public void run() {
      // Graphs are taken a few at a time, so that threads seldom meet.
      int step = 1 + results.length / (64 * workers.size());
      for (int from = taken.getAndAdd(step); from < results.length; from = taken.getAndAdd(step)) {
        for (int at = from; at < Math.min(from + step, results.length); at++) {
          results[at] = count(graphs.get(at));
        }
      }
    }

    private Result count(Graph6Line graph) {
      long[] neighbours = graph.neighbours();
      if (neighbours == null) {
        return Result.HARD;
      }
      long started = System.nanoTime();
      long count = counter.count(neighbours);
      double seconds = (System.nanoTime() - started) / 1e9;
      // A small count always ends soon. Whether a graph has timed out is left to the long way.
      return seconds > limit ? Result.HARD : new Result(count, counter.method(), seconds);
    }
  }
}
