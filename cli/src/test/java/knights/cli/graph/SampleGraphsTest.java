package knights.cli.graph;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Files as other programs write them, with the counts that a plain solver gave. */
class SampleGraphsTest {
  private static final Path FOLDER = Path.of("src/test/resources/knights/cli/graphs");
  private static final Map<String, String> REFUSED =
      Map.of(
          "fixed.hcp",
          "delete this section, and add --using \"1-6\"",
          "hashtags.csv",
          "quotes round the name",
          "latin-1.csv",
          "save the file as UTF-8");

  private static String column(Cli run, String name) {
    assertThat(run.exit()).as(run.err()).isZero();
    int at = List.of(run.lines().get(0).split(",")).indexOf(name);
    return run.lines().stream()
        .skip(1)
        .map(row -> row.split(",")[at])
        .collect(Collectors.joining(" "));
  }

  private static String cycles(String text, String options) {
    Object[] words = ("count --graph - --format csv " + options).split(" ");
    return column(Cli.feed(text, words), "undirected");
  }

  private static String text(String file) throws IOException {
    return Files.readString(FOLDER.resolve(file), ISO_8859_1);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/knights/cli/graphs/expected.csv", numLinesToSkip = 1)
  void eachFileGivesItsCount(String file, String arguments, String column, String right) {
    Cli run = Cli.line(arguments.replace(file, FOLDER + "/" + file), "--format", "csv");
    if (REFUSED.containsKey(file)) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains(", line ", REFUSED.get(file));
    } else {
      assertThat(column(run, column)).isEqualTo(right);
    }
  }

  @Test
  void theAdviceOfEachRefusalWorks() throws IOException {
    assertThat(cycles(text("fixed.hcp").replaceFirst("(?s)FIXED.*-1", ""), "--using 1-6"))
        .isEqualTo("3");
    assertThat(cycles(text("hashtags.csv").replaceAll("#.", "\"$0\""), "")).isEqualTo("0");
    assertThat(cycles(text("latin-1.csv"), "")).isEqualTo("12");
  }

  @Test
  void arcsCanBeReadAsEdges() throws IOException {
    for (String file : List.of("snap.txt", "konect.txt", "arrows.dot", "market-general.mtx")) {
      String edges =
          text(file)
              .lines()
              .filter(line -> line.matches(" *\\d.*") && !line.equals("6 6 18"))
              .map(line -> line.replaceAll(" *(\\d)\\D+(\\d).*", "$1 $2\n"))
              .collect(Collectors.joining());
      assertThat(cycles(text(file), "--edges undirected"))
          .isEqualTo(cycles(edges, ""))
          .isNotEqualTo("0");
    }
  }
}
