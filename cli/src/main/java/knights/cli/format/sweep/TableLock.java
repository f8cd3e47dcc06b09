package knights.cli.format.sweep;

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
import knights.cli.terminal.Failure;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a second sweep from a table. The lock is on a file beside the table, since the table is
 * replaced whenever it is sorted. The system lifts it when the process dies, however that happens.
 */
final class TableLock implements AutoCloseable {
  /** The locks of this process, which would lose one if it opened and closed its file again. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private TableLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  static TableLock take(Path table) throws IOException {
    Path real =
        Files.exists(table)
            ? table.toRealPath()
            : table.toAbsolutePath().resolveSibling("").toRealPath().resolve(table.getFileName());
    Path file = real.resolveSibling("." + real.getFileName() + ".lock");
    if (HELD.add(file)) {
      FileChannel channel = null;
      try {
        channel = lock(file);
      } finally {
        if (channel == null) {
          HELD.remove(file);
        }
      }
      if (channel != null) {
        return new TableLock(file, channel);
      }
    }
    throw Failure.badInput(
        "another sweep is writing " + table + ": wait for it, or name another file");
  }

  private static @Nullable FileChannel lock(Path file) throws IOException {
    FileChannel.open(file, CREATE, WRITE).close();
    Object before = identity(file);
    FileChannel channel = FileChannel.open(file, CREATE, WRITE);
    boolean locked = false;
    try {
      // A sweep that ended just now has deleted its file, and a lock on that would stop nobody.
      locked = channel.tryLock() != null && Objects.equals(before, identity(file));
    } finally {
      if (!locked) {
        channel.close();
      }
    }
    return locked ? channel : null;
  }

  private static @Nullable Object identity(Path file) throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(file);
    } finally {
      HELD.remove(file);
    }
  }
}
