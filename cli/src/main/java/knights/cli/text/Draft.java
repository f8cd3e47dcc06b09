package knights.cli.text;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that is written under a hidden name, and takes its target's place in one step.
 *
 * <p>It is made at the first write, so a long count that is killed leaves none. It is locked while
 * it lives, so the next writer in that folder can tell what a kill has left, and removes it.
 */
public final class Draft extends OutputStream {
  /** A folder that gets many files in a row is searched only once. */
  private static volatile @Nullable Path lastTidied;

  private final Path target;
  private @Nullable LockedFile file;

  /** Refuses at once a folder that cannot be written to. */
  public Draft(Path target) throws IOException {
    this.target = target;
    Path folder = target.resolveSibling("");
    if (!folder.equals(lastTidied)) {
      create().close();
      removeAbandoned(folder);
    }
  }

  private static void removeAbandoned(Path folder) {
    lastTidied = folder;
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".knights-*.part")) {
      for (Path draft : drafts) {
        boolean ours = Files.isRegularFile(draft) && Files.isWritable(draft);
        LockedFile left = ours ? LockedFile.take(draft) : null;
        if (left != null && left.isLocked()) {
          left.close();
        } else if (left != null) {
          left.release();
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // What cannot be removed does this result no harm.
    }
  }

  private LockedFile create() throws IOException {
    LockedFile made = null;
    while (made == null) {
      String name = Long.toHexString(ThreadLocalRandom.current().nextLong());
      made = LockedFile.take(target.resolveSibling(".knights-" + name + ".part"));
    }
    // Ctrl-C runs no finally block.
    made.path().toFile().deleteOnExit();
    return made;
  }

  private LockedFile file() throws IOException {
    if (file == null) {
      file = create();
    }
    return file;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    Channels.newOutputStream(file().channel()).write(bytes, offset, length);
  }

  /** Puts the file in its target's place, with the target's permissions where it can have them. */
  public void commit() throws IOException {
    LockedFile whole = file();
    whole.channel().force(true);
    replace(target, whole.path());
  }

  static void replace(Path target, Path draft) throws IOException {
    try {
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
    } catch (IOException | UnsupportedOperationException e) {
      // The target is new, or its file system keeps no permissions.
    }
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
