package knights.engine.internal.frontier.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.CountException.Remedy;
import org.jspecify.annotations.Nullable;

/**
 * The folder of one count's files, and the disk budget. Without a work folder it is a temporary
 * one, made when the first page does not fit in memory. Only files with our names are ever removed.
 */
final class CutFolder implements AutoCloseable {
  /** The format of the page files. The manifest has a number of its own. */
  private static final int PAGE_FORMAT = 1;

  static final byte[] MAGIC = "KNIGHTS\n".getBytes(StandardCharsets.US_ASCII);

  /** The magic, the format version and the question's digest. */
  static final int STAMP_BYTES = MAGIC.length + Integer.BYTES + 32;

  /** The fraction of the free space that a count may fill. */
  private static final double FREE_FRACTION = 0.9;

  private final CountIdentity identity;
  private final long budget;
  private @Nullable Path path;
  private @Nullable FolderLock lock;
  private @Nullable SpillFolder spill;
  private byte @Nullable [] stamp;
  private long limit = -1;
  private long used;

  CutFolder(CountIdentity identity, @Nullable Path workDir, long budget) {
    this.identity = identity;
    this.budget = budget;
    TemporaryFolders.tidyOnce();
    if (workDir != null) {
      path = workDir.resolve(identity.folderName());
      lock = FolderLock.take(path);
    }
  }

  /** Returns whether the folder outlives the run. */
  boolean isKept() {
    return lock != null;
  }

  CountIdentity identity() {
    return identity;
  }

  /** Returns what every file starts with. */
  synchronized byte[] stamp() {
    if (stamp == null) {
      stamp = stamp(identity);
    }
    return stamp;
  }

  static byte[] stamp(CountIdentity identity) {
    ByteBuffer bytes = ByteBuffer.allocate(STAMP_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    return bytes.put(MAGIC).putInt(PAGE_FORMAT).put(identity.digest()).array();
  }

  synchronized Path path() {
    if (path == null) {
      spill = SpillFolder.create(TemporaryFolders.parent());
      path = spill.path();
    }
    return path;
  }

  Path pageFile(long serial, int bucket) {
    return path().resolve("cut-" + serial + "-" + bucket + ".pages");
  }

  /** Counts files that an earlier run wrote against the budget. */
  synchronized void inherit(long bytes) {
    used += bytes;
  }

  /** Books bytes about to be written, or gives back those that were removed. */
  synchronized void book(long bytes) {
    if (limit < 0) {
      limit = Math.min(budget, used + (long) (path().toFile().getUsableSpace() * FREE_FRACTION));
    }
    if (bytes > 0 && used + bytes > limit) {
      throw new CountException(
          "the count has outgrown its memory and its " + (limit >> 20) + " MB of disk in " + path(),
          Set.of(Remedy.MORE_MEMORY, limit == budget ? Remedy.MORE_DISK : Remedy.ANOTHER_DISK));
    }
    used += bytes;
  }

  /** Removes our page files, but for these. */
  static void removePageFiles(Path folder, Set<Path> kept) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (file.getFileName().toString().matches("cut-\\d+-\\d+\\.pages")
            && !kept.contains(file)) {
          delete(file);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      throw new CountException(
          Reason.BAD_WORK_DIR, "cannot list " + folder + ": " + e.getMessage());
    }
  }

  @Override
  public void close() {
    if (lock != null) {
      lock.close();
    } else if (spill != null) {
      spill.close();
    }
  }

  /** Removes a file or an empty folder if it can; what is left over does no harm. */
  static void delete(Path file) {
    file.toFile().delete();
  }

  static CountException cannotWrite(Path file, IOException cause) {
    // In a folder that can be written to, the likely cause is a full disk.
    String message = "cannot write " + file + ": " + cause.getMessage();
    return Files.isWritable(file.resolveSibling(""))
        ? new CountException(message, Set.of(Remedy.ANOTHER_DISK))
        : new CountException(Reason.BAD_WORK_DIR, message);
  }

  static CountException damaged(Object file, String how) {
    return new CountException(
        Reason.BAD_WORK_DIR,
        file + " is damaged: " + how + "; restore it, or remove its folder to count afresh");
  }
}
