package knights.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the programs of the library's page, and of each release's, and compares what they print. */
class LibraryDocTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("```java\\R(.*?)```\\s+```text\\R(.*?)```", Pattern.DOTALL);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../docs/library.md",
        "src/test/resources/programs/f62d889.md",
        "src/test/resources/programs/6249462.md"
      })
  void programsPrintWhatThePageShows(Path file, @TempDir Path folder) throws Exception {
    String page = Files.readString(file);
    List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();
    assertThat(examples).isNotEmpty().hasSize(page.split("```java").length - 1);
    for (MatchResult example : examples) {
      Path source = Files.writeString(folder.resolve("Example.java"), example.group(1));
      assertThat(run(source)).isEqualToNormalizingNewlines(example.group(2));
    }
  }

  private static String run(Path source) throws Exception {
    String classPath = System.getProperty("java.class.path");
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(System.out, System.err, "-proc:none", "-cp", classPath, source.toString());
    assertThat(status).isZero();
    PrintStream usual = System.out;
    var printed = new ByteArrayOutputStream();
    URL[] folder = {source.getParent().toUri().toURL()};
    try (var loader = new URLClassLoader(folder, Counter.class.getClassLoader())) {
      System.setOut(new PrintStream(printed, true, UTF_8));
      loader.loadClass("Example").getMethod("main", String[].class).invoke(null, (Object) null);
    } finally {
      System.setOut(usual);
    }
    return printed.toString(UTF_8);
  }
}
