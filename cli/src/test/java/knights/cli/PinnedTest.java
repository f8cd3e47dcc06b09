package knights.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Replays transcripts that were recorded from the release f62d889. Scripts rely on what they hold,
 * so a change of the program never changes them.
 *
 * <pre>
 * &gt; NAME      makes a file of the lines below
 * $ WORDS     runs a command, or cat; below are its standard output and any [exit CODE] but 0
 * {@code @NAME}       a file in the transcript's own folder
 * …           a value that may vary: a time, a version, the method that auto chose
 * </pre>
 */
class PinnedTest {
  private static final Path TRANSCRIPTS = Path.of("src/test/resources/knights/cli/pinned");
  private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");

  @TestFactory
  List<DynamicTest> releasedCommandsDoAsTheyDid(@TempDir Path scratch) throws IOException {
    List<DynamicTest> steps = new ArrayList<>();
    for (String name : List.of("count", "sweep", "tables", "tours", "journeys")) {
      String folder = Files.createDirectory(scratch.resolve(name)) + "/";
      for (String step :
          Files.readString(TRANSCRIPTS.resolve(name + ".txt")).split("(?m)^(?=[$>] )")) {
        String[] parts = step.split("\n", 2);
        String line = parts[0].substring(2);
        steps.add(
            dynamicTest(
                parts[0],
                step.startsWith(">")
                    ? () -> Files.writeString(Path.of(folder + line), parts[1])
                    : () -> replay(line, parts[1], folder)));
      }
    }
    return steps;
  }

  private static void replay(String line, String recorded, String folder) throws IOException {
    String[] redirected = line.replace("@", folder).split(" < ");
    Object[] words =
        WORD.matcher(redirected[0])
            .results()
            .map(word -> word.group(word.group(1) == null ? 0 : 1))
            .toArray();
    Cli run =
        words[0].equals("cat")
            ? new Cli(0, Files.readString(Path.of((String) words[1])), "")
            : Cli.feed(
                redirected.length > 1 ? Files.readString(Path.of(redirected[1])) : "", words);
    String shown =
        run.out().replace(folder, "@") + (run.exit() == 0 ? "" : "[exit " + run.exit() + "]\n");
    // Before a comma, the value is one cell; elsewhere it may hold commas.
    String pattern =
        Pattern.quote(recorded).replace("…,", "\\E[^,\n]*\\Q,").replace("…", "\\E.*\\Q");
    if (!shown.matches(pattern)) {
      assertThat(shown).as("%s%n%s", line, run.err()).isEqualTo(recorded);
    }
  }
}
