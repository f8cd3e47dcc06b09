package knights.cli.terminal;

import java.io.File;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import knights.cli.option.Arguments;
import knights.cli.option.Flags;

/** Announces a checkpoint. A frontier count's first report is the share that it found done. */
public final class Resumption implements DoubleConsumer {
  private final Streams streams;
  private final Progress progress;
  private final AtomicBoolean first = new AtomicBoolean(true);

  public Resumption(Streams streams, Progress progress) {
    this.streams = streams;
    this.progress = progress;
  }

  /** Returns whether --work-dir has a subfolder, as a count that was stopped leaves. */
  public static boolean isPossible(Arguments arguments) {
    if (!arguments.has(Flags.WORK_DIR)) {
      return false;
    }
    File[] kept =
        new File(arguments.value(Flags.WORK_DIR).orElseThrow()).listFiles(File::isDirectory);
    return kept != null && kept.length > 0;
  }

  @Override
  public void accept(double share) {
    if (first.getAndSet(false) && share > 0 && share < 1) {
      streams.message("going on from a checkpoint, " + (int) (100 * share) + "% done");
      progress.resumeAt(share);
    }
    progress.accept(share);
  }
}
