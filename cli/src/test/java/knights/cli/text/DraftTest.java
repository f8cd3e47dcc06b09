package knights.cli.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
  @TempDir Path folder;

  private void write(String name) throws IOException {
    try (Draft draft = new Draft(folder.resolve(name))) {
      draft.write('7');
      draft.commit();
    }
  }

  @Test
  void whatAKillLeftIsRemovedAndWhatIsInUseStays() throws IOException {
    Files.writeString(folder.resolve(".knights-dead.part"), "left");
    LockedFile live = LockedFile.take(folder.resolve(".knights-live.part"));
    try (live) {
      write("a");
      assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", ".knights-live.part");
    }
  }

  @Test
  void nothingLiesAboutBeforeTheFirstWrite() throws IOException {
    Draft draft = new Draft(folder.resolve("a"));
    try (draft) {
      assertThat(folder).isEmptyDirectory();
    }
  }

  @Test
  void aLockThatTheSystemCannotGiveIsNoRefusal() throws IOException {
    Path file = Files.createFile(folder.resolve("a"));
    FileChannel failing = FileChannel.open(file, StandardOpenOption.WRITE);
    failing.close();
    assertThat(LockedFile.lock(file, failing).isLocked()).isFalse();
  }

  @Test
  void aFileSystemWithoutPermissionsStillGetsItsFile() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
      Path target = Files.writeString(Files.createDirectory(zip.getPath("/d")).resolve("a"), "old");
      Path draft = Files.writeString(target.resolveSibling("b"), "new");
      Draft.replace(target, draft);
      assertThat(Files.readString(target)).isEqualTo("new");
    }
  }

  @Test
  void theTargetKeepsItsPermissions() throws IOException {
    var own = PosixFilePermissions.fromString("rw-------");
    Files.setPosixFilePermissions(Files.createFile(folder.resolve("a")), own);
    write("a");
    assertThat(Files.getPosixFilePermissions(folder.resolve("a"))).isEqualTo(own);
  }
}
