package knights.engine.internal.frontier.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import knights.engine.CountException.Remedy;
import knights.engine.internal.job.Job;
import org.jspecify.annotations.Nullable;

/**
 * Finds a folder for temporary files. It is the one that TMPDIR names, or else one on a real disk:
 * the usual place is often held in memory.
 */
public final class TemporaryFolders {
  private static boolean tidied;

  private TemporaryFolders() {}

  private static List<Path> places() {
    return List.of(
        Path.of(System.getProperty("java.io.tmpdir")),
        Path.of("/var/tmp"),
        Path.of(System.getProperty("user.home")));
  }

  /** Returns TMPDIR's folder, if it can be written to and Java's own setting is untouched. */
  private static @Nullable Path chosen() {
    String name = System.getenv("TMPDIR");
    return name != null
            && !name.isEmpty()
            && places().get(0).equals(Path.of("/tmp"))
            && Files.isWritable(Path.of(name))
        ? Path.of(name)
        : null;
  }

  /** Removes what killed counts have left, unless this process has done so. */
  static synchronized void tidyOnce() {
    if (!tidied) {
      tidied = true;
      for (Path place : places()) {
        SpillFolder.removeAbandoned(place);
      }
      Path chosen = chosen();
      if (chosen != null) {
        SpillFolder.removeAbandoned(chosen);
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

  /** Returns what would give a job more room. */
  public static Remedy remedy(Job job) {
    return room(job) == job.disk() ? Remedy.MORE_DISK : Remedy.ANOTHER_DISK;
  }

  /** Returns the folder in which a count without a work folder makes its own. */
  static Path parent() {
    Path chosen = chosen();
    if (chosen != null) {
      return chosen;
    }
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
