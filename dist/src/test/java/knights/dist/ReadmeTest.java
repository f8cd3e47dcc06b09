package knights.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.dist.Unpacked.Result;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs each {@code $ ./knights} line of the README, and compares any output shown under it. */
@DisabledOnOs(OS.WINDOWS)
class ReadmeTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("^\\$ (.*\\./knights .*)\\n((?:(?!\\$ |```).*\\n)*)", Pattern.MULTILINE);

  /** Counts of boards with 8 rows or more, and recounts of the literature. */
  private static final Pattern HEAVY = Pattern.compile("count ([89]|\\d\\d+)x|verify results/");

  @TempDir Path scratch;

  @Test
  void lightCommandsDoWhatItShows() throws Exception {
    run(false);
  }

  @Test
  @Tag("slow")
  void heavyCommandsDoWhatItShows() throws Exception {
    run(true);
  }

  private void run(boolean heavy) throws Exception {
    Unpacked unpacked = Unpacked.into(scratch);
    Files.createSymbolicLink(
        unpacked.folder().resolve("results"), unpacked.home().resolve("results"));
    Matcher example = EXAMPLE.matcher(Files.readString(Path.of("../README.md")));
    int ran = 0;
    while (example.find()) {
      String line = example.group(1);
      if (HEAVY.matcher(line).find() == heavy) {
        Result result = unpacked.run(line);
        assertThat(result.exit()).as("%s: %s", line, result.err()).isZero();
        if (!example.group(2).isBlank()) {
          assertThat(result.out()).as(line).isEqualToIgnoringNewLines(example.group(2));
        }
        ran++;
      }
    }
    assertThat(ran).isPositive();
  }
}
