package knights.cli.question;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import knights.cli.terminal.Streams;
import knights.engine.Counter;
import knights.engine.Statistics;

/** What --stats shows: how the work of some counts was split and stolen. */
public final class Usage {
  private final ThreadMXBean clocks = ManagementFactory.getThreadMXBean();
  private final Statistics statistics = new Statistics();
  private final long callerStarted = clocks.getCurrentThreadCpuTime();
  private final long started = System.nanoTime();

  /** Returns a counter whose work is added up here. */
  public Counter watching(Counter counter) {
    return counter.withStatistics(statistics);
  }

  /** Writes the figures so far, from the thread that created this, for a pool that did no more. */
  public void show(ForkJoinPool pool, Streams streams) {
    double nanos = (double) (System.nanoTime() - started);
    List<String> busy = new ArrayList<>();
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread instanceof ForkJoinWorkerThread worker && worker.getPool().equals(pool)) {
        busy.add(percent(clocks.getThreadCpuTime(thread.getId()), nanos));
      }
    }
    while (busy.size() < pool.getParallelism()) {
      busy.add(percent(0, nanos));
    }
    boolean hasStates = statistics.states() > 0;
    boolean hasSets = statistics.sets() > 0;
    streams.error(
        (statistics.nodes() > 0 || !(hasStates || hasSets) ? statistics.nodes() + " nodes, " : "")
            + (hasStates ? statistics.states() + " states, " : "")
            + (hasSets ? statistics.sets() + " sets, " : "")
            + String.format(
                Locale.ROOT,
                "%d tasks, %d steals in %.3f s",
                statistics.tasks(),
                pool.getStealCount(),
                nanos / 1e9));
    String caller = percent(clocks.getCurrentThreadCpuTime() - callerStarted, nanos);
    streams.error("threads busy: " + String.join(" ", busy) + "; the main thread: " + caller);
  }

  private static String percent(long part, double whole) {
    return Math.round(100 * Math.max(0, part) / whole) + "%";
  }
}
