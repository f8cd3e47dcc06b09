package knights.engine.internal.frontier;

import java.util.function.DoubleConsumer;
import knights.engine.internal.job.Watch;

/** Turns the progress of each stage into that of the whole count, by the stages' forecast times. */
public final class StageProgress {
  private final Watch watch;
  private final double total;
  private double done;

  /** Creates the progress of a count whose stages, tails included, add up to so many seconds. */
  public StageProgress(Watch watch, double total) {
    this.watch = watch;
    this.total = total;
  }

  /** Takes what an earlier run did as done, and reports it before any work. */
  public void resumeAt(double seconds) {
    done = seconds;
    watch.progress(done / total);
  }

  /** Returns the listener for a run of a stage that is likely to take so long. */
  public DoubleConsumer start(double seconds) {
    double before = done;
    done += seconds;
    return share -> watch.progress((before + share * seconds) / total);
  }

  /** Returns the listener for work that the forecast leaves out. */
  public DoubleConsumer idle() {
    return share -> watch.progress(done / total);
  }
}
