package knights.engine.internal.frontier.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spill folders that outlive their process, and file systems that lack something. */
class FoldersTest {
  private static final String PAGES = "cut-1-0.pages";

  @TempDir Path parent;

  /** The process that gets killed. It spills, names its file, and waits. */
  public static void main(String[] args) throws IOException {
    SpillFolder folder = SpillFolder.create(Path.of(args[0]));
    System.out.println(Files.createFile(folder.path().resolve(PAGES)));
    System.in.read();
  }

  @Test
  void aSpillFolderIsRemovedOnceItsProcessIsKilledAndNotBefore() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(java, "-cp", classes, getClass().getName(), parent.toString()).start();
    try {
      Path file = Path.of(process.inputReader().readLine());
      SpillFolder.removeAbandoned(parent);
      assertThat(file).exists();
    } finally {
      process.destroyForcibly().waitFor();
    }
    assertThat(parent).isNotEmptyDirectory();
    SpillFolder.removeAbandoned(parent);
    assertThat(parent).isEmptyDirectory();
  }

  @Test
  void aSpillFolderOfThisProcessStaysUntilItIsClosed() throws IOException {
    try (SpillFolder folder = SpillFolder.create(parent)) {
      Path file = Files.createFile(folder.path().resolve(PAGES));
      SpillFolder.removeAbandoned(parent);
      assertThat(file).exists();
    }
    assertThat(parent).isEmptyDirectory();
  }

  @Test
  void checkpointsLinksAndOtherFilesAreNeverTakenForSpills() throws IOException {
    Path work = Files.createDirectory(parent.resolve("knights-work"));
    Path saved = Files.createFile(work.resolve(PAGES));
    Files.createFile(work.resolve("checkpoint"));
    Files.createSymbolicLink(parent.resolve("knights-spill-1"), work);
    Path spill = Files.createDirectory(parent.resolve("knights-spill-2"));
    Files.createFile(spill.resolve(PAGES));
    Path notes = Files.createFile(spill.resolve("notes.txt"));
    SpillFolder.removeAbandoned(parent);
    assertThat(saved).exists();
    assertThat(spill.toFile().listFiles()).containsExactly(notes.toFile());
  }

  @Test
  void aFileSystemWithoutLocksIsNamedAsSuch() {
    FolderLock.Locking none =
        channel -> {
          throw new IOException("No locks available");
        };
    assertThatThrownBy(() -> FolderLock.take(parent, none))
        .hasMessageContainingAll("No locks available", "a file system that has locks");
  }

  @Test
  void aFolderThatCannotBeSyncedDoesNotEndACount() {
    assertThatCode(() -> Manifest.syncNames(parent.resolve("missing"))).doesNotThrowAnyException();
  }
}
