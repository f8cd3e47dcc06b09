package knights.cli.terminal;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/**
 * A bar with the time spent and the time left. It appears on a terminal once the work has taken a
 * second, and is erased at the end. Any thread may report, as often as it likes.
 */
public final class Progress implements DoubleConsumer, AutoCloseable {
  private static final Duration DELAY = Duration.ofSeconds(1);
  private static final int REFRESH_MILLIS = 200;
  private static final int STEPS = 1000;
  private static final int WIDTH = 76;
  private static final int MAX_NAME = 24;

  /** What {@link #draw} saves by rewording the end of the bar. */
  private static final int STEPS_WIDTH = 6;

  private final Streams streams;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final AtomicBoolean resuming = new AtomicBoolean();
  private volatile double done;
  private volatile String task;
  private volatile Outset outset = new Outset(0, System.nanoTime());

  /** The share that was done when this run's own work began, and the time of that. */
  record Outset(double share, long nanos) {
    Optional<Duration> timeLeft(double done, long now) {
      return done <= share
          ? Optional.empty()
          : Optional.of(
              Duration.ofNanos((long) ((now - nanos) * Math.max(0, 1 - done) / (done - share))));
    }
  }

  private Progress(Streams streams, String task) {
    this.streams = streams;
    this.task = task;
  }

  /** Starts the clock of a task with this short name. */
  public static Progress start(Streams streams, String task) {
    Progress progress = new Progress(streams, task);
    if (streams.showsBar()) {
      Thread painter = new Thread(progress::paint, "progress");
      painter.setDaemon(true);
      painter.start();
    }
    return progress;
  }

  /** Reports the share of the work that is done, from 0 to 1. */
  @Override
  public void accept(double share) {
    if (resuming.getAndSet(false) && share > 0 && share < 1) {
      streams.message("going on from a checkpoint, " + (int) (100 * share) + "% done");
      outset = new Outset(share, System.nanoTime());
    }
    done = share;
  }

  /** Names the part of the task that is now in hand. */
  public void rename(String name) {
    task = name;
  }

  /** Takes the first report as the share that a checkpoint held, which is not this run's pace. */
  public Progress resuming() {
    resuming.set(true);
    return this;
  }

  @Override
  public synchronized void close() {
    closed.countDown();
    streams.eraseBar();
  }

  private void paint() {
    try {
      if (closed.await(DELAY.toMillis(), TimeUnit.MILLISECONDS)) {
        return;
      }
      try (ProgressBar bar = bar()) {
        while (!closed.await(REFRESH_MILLIS, TimeUnit.MILLISECONDS)) {
          bar.stepTo(steps());
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (OutOfMemoryError e) {
      // The work itself reports this; the bar just ends.
      streams.eraseBar();
    }
  }

  private ProgressBar bar() {
    return new ProgressBarBuilder()
        .setInitialMax(STEPS)
        .startsFrom(steps(), DELAY)
        .setEtaFunction(state -> outset.timeLeft(done, System.nanoTime()))
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(REFRESH_MILLIS)
        .continuousUpdate()
        .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH + STEPS_WIDTH - MAX_NAME))
        .build();
  }

  private long steps() {
    return (long) (Math.min(1, done) * STEPS);
  }

  private synchronized void draw(String bar) {
    if (closed.getCount() > 0) {
      // The library ends with "steps/all (spent / left)"; the steps mean nothing to a user.
      String name = task.substring(0, Math.min(MAX_NAME, task.length()));
      streams.drawBar(
          name + bar.replaceFirst(" +\\d+/\\d+ \\((\\S+) / (\\S+)\\).*", " $1, $2 left"));
    }
  }
}
