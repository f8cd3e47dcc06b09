package knights.cli.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import knights.cli.Cli;
import knights.cli.counts.CountRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountCommandTest {
  @TempDir Path folder;

  @Test
  void sparkWithoutTheClusterModuleIsNotDone() {
    Cli run = Cli.line("count 6x6 --spark local");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err()).contains("docs/cluster.md").hasLineCount(1);
  }

  @Test
  void textSaysWhatWasCountedBothWays() {
    assertThat(Cli.line("count 3×10"))
        .isEqualTo(
            new Cli(
                0,
                "Closed tours (cycles) of a knight on the 3x10 board:\n  16 undirected\n  32 directed\n",
                ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5X6 --kind closed --piece 2,1 | knight,5,6,plain,,cycles,,,,,8,16,ok
          5 --kind open                 | knight,5,5,plain,,paths,,,,,864,1728,ok
          5 --from a1                   | knight,5,5,plain,,paths,4,0,,,,304,ok
          5 --to 2,2                    | knight,5,5,plain,,paths,,,2,2,,64,ok
          3x10 --kind cycles --from 1,1 | knight,3,10,plain,,cycles,1,1,,,16,32,ok
          3 --holes 1,1                 | knight,3,3,plain,b2,cycles,,,,,1,2,ok
          1 --kind paths                | knight,1,1,plain,,paths,,,,,1,1,ok
          1x5 --piece wazir --shape cylinder | wazir,1,5,cylinder,,cycles,,,,,1,2,ok
          """)
  void csvHasOneSpelling(String options, String row) {
    List<String> lines = Cli.line("count " + options + " --format csv").lines();
    assertThat(lines).hasSize(2);
    assertThat(lines.get(0)).isEqualTo(String.join(",", CountRow.COLUMNS));
    assertThat(lines.get(1)).startsWith(row);
  }

  @Test
  void fromAllIsAGridOrARowForEachSquare() {
    assertThat(Cli.line("count 3x4 --from all").lines())
        .endsWith(
            "  3  2  0  0  2",
            "  2  4  0  0  4",
            "  1  2  0  0  2",
            "     a  b  c  d",
            "In all: 16 directed");
    assertThat(Cli.line("count 3 --holes b2 --from all").out()).contains("  2  2  #  2\n");
    assertThat(Cli.line("count 3x4 --from all --format csv").lines()).hasSize(13);
  }

  @Test
  void jsonHasCountsAsStringsInEveryLocale() throws IOException {
    Path file = folder.resolve("count.JSON");
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      assertThat(Cli.line("count 5x6 --kind CIRCUITS -o", file).exit()).isZero();
    } finally {
      Locale.setDefault(before);
    }
    assertThat(Files.readString(file))
        .contains("\"rows\":5,", "\"holes\":null", "\"undirected\":\"8\"")
        .containsPattern("\"seconds\":\\d+\\.\\d{3},");
  }

  @Test
  void zeroComesWithItsReasonOnHugeBoards() {
    assertThat(Cli.line("count 99999x99999").out()).contains(" 0 directed\nWhy: ");
  }

  @Test
  void estimateDoesNotCount() {
    assertThat(Cli.line("count 8x10 --estimate").out())
        .contains("method", "memory", "disk", "time");
    assertThat(Cli.line("count 9x9 --estimate").out()).contains("no counting is needed");
    assertThat(Cli.line("count 6x6 --estimate --format csv").out()).contains("likely_seconds");
  }

  @Test
  void hopelessCountIsRefusedWithTheWaysOut() {
    Cli refused = Cli.line("count 30x30");
    assertThat(refused.exit()).isEqualTo(3);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).hasLineCount(1).contains("try a narrower board");
  }

  @Test
  void timeLimitGivesARowWithoutACount() {
    Cli late = Cli.line("count 7x8 --method backtrack --time-limit 50ms --format csv");
    assertThat(late.exit()).isEqualTo(3);
    assertThat(late.lines().get(1)).startsWith("knight,7,8,plain,,cycles,,,,,,,timed-out,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count                          | needs a board
          count 0x5                      | rows must be a whole number from 1
          count 99999999999x5            | rows must be a whole number from 1
          count 8by8                     | ROWSxCOLS
          count 5 6                      | unexpected '6'
          count 5 --from f1              | off the 5x5 board: use a1 to e5
          count 5 --from a6              | off the 5x5 board: use a1 to e5
          count 5 --to 5,0               | use 0,0 to 4,4
          count 5 --from -6,0            | off the 5x5
          count 5 --from a1 --holes a1   | is a hole
          count 5 --kind cycles --to a1  | a cycle has no end
          count 5 --piece horse          | unknown piece
          count 5 --kind path            | did you mean paths?
          count 5 --kind paths --kind cycles | given twice
          count 5 --threads 0            | from 1 to 4096
          count 5 --memory lots          | such as 512m
          count 5 --memory 8             | at least 1m
          count 5 --time-limit 0s        | above 0
          count 5 --thraeds 2            | did you mean --threads?
          count 5 --kind                 | needs a value
          count 5 --format xml           | text, csv, json or graph6
          cuont 5                        | did you mean count?
          judge tuor                     | did you mean tour?
          """)
  void badUsageGetsOneLine(String line, String cause) {
    Cli refused = Cli.line(line);
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).hasLineCount(1).contains(cause);
  }
}
