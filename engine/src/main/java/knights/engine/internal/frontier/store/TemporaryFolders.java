package knights.engine.internal.frontier.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import knights.engine.internal.job.Job;

/** Finds a real disk for temporary files: the usual place is often held in memory. */
public final class TemporaryFolders {
  private static boolean tidied;

  private TemporaryFolders() {}

  private static List<Path> places() {
    return List.of(
        Path.of(System.getProperty("java.io.tmpdir")),
        Path.of("/var/tmp"),
        Path.of(System.getProperty("user.home")));
  }

  /** Removes what killed counts have left, unless this process has done so. */
  static synchronized void tidyOnce() {
    if (!tidied) {
      tidied = true;
      for (Path place : places()) {
        SpillFolder.removeAbandoned(place);
      }
    }
  }

  /** Returns how many bytes of files a job may write, and has room for. */
  public static long room(Job job) {
    tidyOnce();
    Path folder = job.workDir() == null ? parent() : job.workDir().toAbsolutePath();
    while (!Files.exists(folder) && folder.getParent() != null) {
      folder = folder.getParent();
    }
    return Math.min(job.disk(), folder.toFile().getUsableSpace());
  }

  /** Returns the folder in which a count without a work folder makes its own. */
  static Path parent() {
    for (Path folder : places()) {
      if (Files.isWritable(folder) && isOnDisk(folder)) {
        return folder;
      }
    }
    return places().get(0);
  }

  private static boolean isOnDisk(Path folder) {
    try {
      String type = Files.getFileStore(folder).type();
      return !type.equals("tmpfs") && !type.equals("ramfs");
    } catch (IOException e) {
      return false;
    }
  }
}
