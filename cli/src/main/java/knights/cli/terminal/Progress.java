package knights.cli.terminal;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.DefaultProgressBarRenderer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import me.tongfei.progressbar.ProgressState;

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

  private final Streams streams;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final AtomicBoolean resuming = new AtomicBoolean();
  private volatile double done;
  private volatile String task;
  private volatile Outset outset = new Outset(0, System.nanoTime());

  /** The fraction that was done when this run's own work began, and the time of that. */
  record Outset(double fraction, long nanos) {
    Optional<Duration> timeLeft(double done, long now) {
      return done <= fraction
          ? Optional.empty()
          : Optional.of(
              Duration.ofNanos((long) ((now - nanos) * Math.max(0, 1 - done) / (done - fraction))));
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

  /** Reports the fraction of the work that is done, from 0 to 1. */
  @Override
  public void accept(double fraction) {
    if (resuming.getAndSet(false) && fraction > 0 && fraction < 1) {
      streams.message("going on from a checkpoint, " + (int) (100 * fraction) + "% done");
      outset = new Outset(fraction, System.nanoTime());
    }
    done = fraction;
  }

  /** Names what is being done now. */
  public void rename(String name) {
    task = name;
  }

  /**
   * Takes the first report as the fraction that a checkpoint held, which is not this run's pace.
   */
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
      try (ProgressBar bar = new Renderer().start()) {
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

  private long steps() {
    return (long) (Math.min(1, done) * STEPS);
  }

  private synchronized void draw(String bar) {
    if (closed.getCount() > 0) {
      streams.drawBar(bar);
    }
  }

  /**
   * The library's bar, after the task's name and without the steps, which mean nothing to a user.
   */
  private final class Renderer extends DefaultProgressBarRenderer {
    Renderer() {
      super(
          ProgressBarStyle.ASCII,
          "",
          1,
          false,
          null,
          ChronoUnit.SECONDS,
          true,
          state -> outset.timeLeft(done, System.nanoTime()));
    }

    /** Kept here, so that work without a bar loads none of the library. */
    ProgressBar start() {
      return new ProgressBarBuilder()
          .setInitialMax(STEPS)
          .startsFrom(steps(), DELAY)
          .setRenderer(this)
          .setUpdateIntervalMillis(REFRESH_MILLIS)
          .continuousUpdate()
          .setConsumer(new DelegatingProgressBarConsumer(Progress.this::draw, WIDTH))
          .build();
    }

    @Override
    public String render(ProgressState state, int width) {
      String name = String.format("%." + MAX_NAME + "s", task);
      return name + super.render(state, width - name.length());
    }

    @Override
    protected String ratio(ProgressState state) {
      return "";
    }

    @Override
    protected String etaString(ProgressState state) {
      return super.etaString(state) + " left";
    }
  }
}
