package knights.cli.text;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A file that one process holds, and deletes when it is done. The system lifts the lock when the
 * process dies, however that happens.
 *
 * @param isLocked false on a file system that has no locks, where nobody is kept out
 */
public record LockedFile(Path path, FileChannel channel, boolean isLocked)
    implements AutoCloseable {
  /** The locks of this process, which would lose one if it opened and closed its file again. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  /** Makes the file if need be, and takes it; null if somebody else holds it. */
  public static @Nullable LockedFile take(Path file) throws IOException {
    Path real = file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
    if (!HELD.add(real)) {
      return null;
    }
    FileChannel channel = null;
    LockedFile taken = null;
    try {
      FileChannel.open(real, CREATE, WRITE, NOFOLLOW_LINKS).close();
      Object before = identity(real);
      channel = FileChannel.open(real, CREATE, WRITE, NOFOLLOW_LINKS);
      taken = lock(real, channel);
      // A holder that ended just now has deleted its file, and a lock on that would stop nobody.
      taken = Objects.equals(before, identity(real)) ? taken : null;
      return taken;
    } finally {
      if (taken == null) {
        HELD.remove(real);
        if (channel != null) {
          channel.close();
        }
      }
    }
  }

  static @Nullable LockedFile lock(Path file, FileChannel channel) {
    try {
      return channel.tryLock() == null ? null : new LockedFile(file, channel, true);
    } catch (IOException noLocks) {
      return new LockedFile(file, channel, false);
    }
  }

  private static @Nullable Object identity(Path file) {
    try {
      return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    } catch (IOException gone) {
      return new Object();
    }
  }

  /** Lets go, and leaves the file. */
  void release() throws IOException {
    try {
      channel.close();
    } finally {
      HELD.remove(path);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      Files.deleteIfExists(path);
    } finally {
      release();
    }
  }
}
