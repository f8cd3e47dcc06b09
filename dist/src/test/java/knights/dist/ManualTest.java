package knights.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import knights.dist.Unpacked.Result;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands that the manual shows, each page in a folder of its own.
 *
 * <p>A line that starts with {@code $} must print what stands under it, where {@code ...} is any
 * text. It must exit with 0, unless {@code echo $?} follows. A count without the {@code $} takes
 * too long for a test, so it is run with {@code --estimate}.
 *
 * <p>A block of Python whose first line names a file is saved as that file. Without NetworkX, the
 * rest of a page is skipped from its first use of Python, unless {@code knights.networkx} is set.
 */
@DisabledOnOs(OS.WINDOWS)
class ManualTest {
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "^\\$ (.*)\\n((?:(?!\\$ |```).*\\n)*)(?:\\$ echo \\$\\?\\n(\\d+)\\n)?|^(\\./knights .*)",
          Pattern.MULTILINE);
  private static final Pattern SCRIPT =
      Pattern.compile("```python\\n# (\\w+\\.py)\\n(.*?)```", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("(?:]\\(|src=\")([^)\"#:]*)(?:#(.*?))?[)\"]");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      Stream<Path> others =
          Stream.of("README.md", "CHANGELOG.md", "results/README.md")
              .map(name -> Path.of("..", name));
      return Stream.concat(others, docs.filter(it -> it.toString().endsWith(".md"))).toList();
    }
  }

  private static List<MatchResult> examples(Path page) throws IOException {
    return EXAMPLE.matcher(Files.readString(page)).results().toList();
  }

  static Stream<Path> pagesWithExamples() throws IOException {
    Stream.Builder<Path> found = Stream.builder();
    for (Path page : pages()) {
      if (!examples(page).isEmpty()) {
        found.add(page);
      }
    }
    return found.build();
  }

  @ParameterizedTest
  @MethodSource("pagesWithExamples")
  void commandsDoWhatItShows(Path page, @TempDir Path scratch) throws Exception {
    Unpacked unpacked = Unpacked.into(scratch);
    Files.createSymbolicLink(
        unpacked.folder().resolve("results"), unpacked.home().resolve("results"));
    for (MatchResult script : SCRIPT.matcher(Files.readString(page)).results().toList()) {
      Files.writeString(unpacked.folder().resolve(script.group(1)), script.group(2));
    }
    for (MatchResult example : examples(page)) {
      String line = example.group(1) == null ? example.group(4) + " --estimate" : example.group(1);
      if (line.startsWith("python3 ")) {
        // The system's own Python is the one that sees the system's packages.
        line = "/usr/bin/" + line;
        assumeTrue(
            Boolean.getBoolean("knights.networkx")
                || unpacked.run("/usr/bin/python3 -c 'import networkx'").exit() == 0,
            "NetworkX is not installed");
      }
      Result result = unpacked.run(line);
      int exit = example.group(3) == null ? 0 : Integer.parseInt(example.group(3));
      assertThat(result.exit()).as("%s: %s", line, result.err()).isEqualTo(exit);
      if (example.group(1) != null && !example.group(2).isEmpty()) {
        assertThat(result.out()).as(line).matches(pattern(example.group(2)));
      }
    }
  }

  private static String pattern(String shown) {
    return Arrays.stream(shown.split("\\.\\.\\.", -1))
        .map(Pattern::quote)
        .collect(Collectors.joining("(?s:.*)"));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) throws IOException {
    for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).as("%s in %s", link.group(), page).exists();
      if (link.group(2) != null) {
        assertThat(Files.readAllLines(target))
            .as("%s in %s", link.group(), page)
            .anyMatch(line -> line.replace(' ', '-').matches("(?i)#+-" + link.group(2)));
      }
    }
  }
}
