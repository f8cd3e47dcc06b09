package knights.engine.internal.frontier.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import org.jspecify.annotations.Nullable;

/** Keeps other counts out of a folder. The system lets go of it when the process dies. */
final class FolderLock implements AutoCloseable {
  static final String NAME = "lock";

  /** Closing any channel to a file drops the process's lock on it, so a second is never opened. */
  private static final Set<Path> HELD = new HashSet<>();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** The system's call, which a test replaces. It returns null if another process has the lock. */
  interface Locking {
    @Nullable FileLock tryLock(FileChannel channel) throws IOException;
  }

  /** Makes the folder if need be, and locks it. */
  static FolderLock take(Path folder) {
    return take(folder, FileChannel::tryLock);
  }

  static FolderLock take(Path folder, Locking locking) {
    synchronized (HELD) {
      try {
        Path file = Files.createDirectories(folder).toRealPath().resolve(NAME);
        FileChannel channel = HELD.contains(file) ? null : lock(file, locking);
        if (channel == null) {
          throw new CountException(
              Reason.BAD_WORK_DIR,
              folder + " is held by a running count; wait for it, or use another work folder");
        }
        HELD.add(file);
        return new FolderLock(file, channel);
      } catch (IOException e) {
        throw new CountException(
            Reason.BAD_WORK_DIR,
            "cannot use " + folder + "; the work folder must be a folder that can be written to");
      }
    }
  }

  private static @Nullable FileChannel lock(Path file, Locking locking) throws IOException {
    // A count that ends removes the file, and a lock on a removed file would keep nobody out. So
    // the name must stand for the same file before it is opened and after it is locked.
    file.toFile().createNewFile();
    Object before = identity(file);
    FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
    boolean locked = false;
    try {
      locked = tryLock(file, channel, locking) && Objects.equals(before, identity(file));
      return locked ? channel : null;
    } finally {
      if (!locked) {
        channel.close();
      }
    }
  }

  /** Two counts in one folder could mix their cuts, so none goes on without a lock. */
  private static boolean tryLock(Path file, FileChannel channel, Locking locking) {
    try {
      return locking.tryLock(channel) != null;
    } catch (IOException e) {
      throw new CountException(
          Reason.BAD_WORK_DIR,
          "cannot lock "
              + file
              + " ("
              + e.getMessage()
              + "); use a work folder on a file system that has locks");
    }
  }

  private static @Nullable Object identity(Path file) throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }

  /** Lets go, and removes the folder if nothing else is in it. */
  @Override
  public void close() {
    synchronized (HELD) {
      CutFolder.delete(file);
      CutFolder.delete(file.resolveSibling(""));
      HELD.remove(file);
      try {
        channel.close();
      } catch (IOException e) {
        // Nothing was written through it, and the lock goes with the process at the latest.
      }
    }
  }
}
