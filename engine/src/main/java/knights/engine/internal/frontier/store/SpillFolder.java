package knights.engine.internal.frontier.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Set;
import knights.engine.CountException;
import org.jspecify.annotations.Nullable;

/**
 * A temporary folder for the pages that do not fit in memory. It goes when the count or the process
 * ends. It is locked meanwhile, so a later run can tell that a killed process has left it.
 */
final class SpillFolder implements AutoCloseable {
  private static final String PREFIX = "knights-spill-";

  /** A folder with no page yet, and younger than this, may be about to be locked by its maker. */
  private static final long NEWBORN_MILLIS = 60_000;

  private final Path path;
  private final Thread cleaner = new Thread(this::remove);
  private @Nullable FolderLock lock;

  private SpillFolder(Path path) {
    this.path = path;
  }

  static SpillFolder create(Path parent) {
    SpillFolder folder;
    try {
      folder = new SpillFolder(Files.createTempDirectory(parent, PREFIX));
    } catch (IOException e) {
      throw CutFolder.cannotWrite(parent, e);
    }
    Runtime.getRuntime().addShutdownHook(folder.cleaner);
    try {
      folder.lock = FolderLock.take(folder.path);
    } catch (CountException noLocks) {
      // Then no other run can lock it either, and none will remove it.
    }
    return folder;
  }

  Path path() {
    return path;
  }

  /** Removes this user's spill folders that no running count holds. */
  static void removeAbandoned(Path parent) {
    String[] names = parent.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      if (name.startsWith(PREFIX) && mayBeAbandoned(parent.resolve(name))) {
        try {
          SpillFolder folder = new SpillFolder(parent.resolve(name));
          folder.lock = FolderLock.take(folder.path);
          folder.remove();
        } catch (CountException held) {
          // Its count is still running.
        }
      }
    }
  }

  private static boolean mayBeAbandoned(Path folder) {
    try {
      String[] files = folder.toFile().list();
      long age = System.currentTimeMillis() - folder.toFile().lastModified();
      return files != null
          && (files.length > 1 || age > NEWBORN_MILLIS)
          && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
          && Files.getOwner(folder).equals(thisUser(folder));
    } catch (IOException e) {
      return false;
    }
  }

  private static UserPrincipal thisUser(Path folder) throws IOException {
    return folder
        .getFileSystem()
        .getUserPrincipalLookupService()
        .lookupPrincipalByName(System.getProperty("user.name"));
  }

  /** On Ctrl-C the workers may still be making files, until the folder itself has gone. */
  private synchronized void remove() {
    for (int attempt = 0; attempt < 100 && Files.exists(path); attempt++) {
      CutFolder.removePageFiles(path, Set.of());
      if (lock != null) {
        lock.close();
        lock = null;
      }
      CutFolder.delete(path.resolve(FolderLock.NAME));
      CutFolder.delete(path);
    }
  }

  @Override
  public void close() {
    remove();
    try {
      Runtime.getRuntime().removeShutdownHook(cleaner);
    } catch (IllegalStateException shuttingDown) {
      // The hook has run, or will find nothing left.
    }
  }
}
