package knights.engine.internal.frontier.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporaryFoldersTest {
  /** Prints where a count would spill. Only a new process can have another TMPDIR. */
  public static void main(String[] args) {
    System.out.print(TemporaryFolders.parent());
  }

  @Test
  void aCountSpillsWhereTmpdirSays(@TempDir Path folder) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    var builder =
        new ProcessBuilder(java, "-Djava.io.tmpdir=/tmp", "-cp", classPath, getClass().getName());
    builder.environment().put("TMPDIR", folder.toString());
    assertThat(builder.start().getInputStream()).hasContent(folder.toString());
  }
}
