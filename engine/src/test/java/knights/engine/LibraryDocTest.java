package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs each example of docs/library.md, and compares what the page says it prints. */
class LibraryDocTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("```java\\R(.*?)```\\s+```text\\R(.*?)```", Pattern.DOTALL);

  @Test
  void examplesPrintWhatThePageShows(@TempDir Path folder) throws Exception {
    String page = Files.readString(Path.of("../docs/library.md"));
    List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();
    assertThat(examples).isNotEmpty().hasSize(page.split("```java").length - 1);
    for (MatchResult example : examples) {
      Path source = Files.writeString(folder.resolve("Example.java"), example.group(1));
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      String classPath = System.getProperty("java.class.path");
      Process process =
          new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, source.toString())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      assertThat(process.getInputStream()).hasContent(example.group(2));
      assertThat(process.waitFor()).isZero();
    }
  }
}
