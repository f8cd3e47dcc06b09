package knights.cli.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
  private static final int STATUS = 12;
  private static final int METHOD = 13;
  private static final int THREADS = 14;
  private static final int SECONDS = 15;
  private static final int NOTE = 17;

  private static List<String[]> rows(Cli run) {
    return run.lines().stream().skip(1).map(line -> line.split(",", NOTE + 1)).toList();
  }

  /** A row up to its status, and its note. */
  private static String result(String[] row) {
    return String.join(",", List.of(row).subList(0, STATUS + 1)) + row[NOTE];
  }

  @Test
  void anEmptyPipeOfGraphsGivesNoRows() {
    Cli sweep = Cli.feed("", "sweep", "--graph", "-");
    assertThat(sweep.exit()).isZero();
    assertThat(sweep.out())
        .hasLineCount(1)
        .isEqualTo(Cli.feed("", "count", "--graph", "-", "--format", "csv").out());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--kind cycles",
        "--kind paths --method frontier",
        "--kind unclosable --piece wazir",
        "--from a1",
        "--from 0,1 --to 1,0 --piece wazir",
        "--from all",
        "--from all --to a1 --piece wazir",
        "--from all --kind cycles --piece wazir",
        "--shape cylinder --piece wazir",
        "--holes a2 --kind paths"
      })
  void sharedWorkGivesTheRowsOfSeparateCounts(String options) {
    List<String> expected = new ArrayList<>();
    for (int rows = 2; rows <= 4; rows++) {
      for (int cols = 2; cols <= 5; cols++) {
        rows(Cli.line("count " + rows + "x" + cols + " --format csv " + options))
            .forEach(row -> expected.add(result(row)));
      }
    }
    Cli sweep = Cli.line("sweep --rows 2..4 --cols 2..5 --threads 3 " + options);
    assertThat(sweep.exit()).isZero();
    assertThat(rows(sweep)).map(SweepTest::result).isNotEmpty().isEqualTo(expected);
  }

  @Test
  void transposeComesFree() {
    List<String[]> rows = rows(Cli.line("sweep --rows 3,4 --cols 3,4 --shape torus"));
    assertThat(rows.get(1)[SECONDS]).isNotEmpty();
    assertThat(rows.get(2)[SECONDS]).isEmpty();
  }

  @Test
  void rangesAreSortedAndStepped() {
    assertThat(rows(Cli.line("sweep --rows 1 --cols 9,2..7:2,4")))
        .map(row -> row[2])
        .containsExactly("2", "4", "6", "9");
  }

  @Test
  void boardsWithoutANamedSquareAreLeftOut() {
    Cli run = Cli.line("sweep --size 3..5 --from d1");
    assertThat(run.exit()).isZero();
    assertThat(run.err()).contains("left out", "3x3");
    assertThat(rows(run)).map(row -> row[1]).containsExactly("4", "5");
  }

  @Test
  void sweepGoesOnPastATimeLimit() {
    Cli run = Cli.line("sweep --rows 3,7 --cols 8..10 --method backtrack --time-limit 300ms");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(rows(run))
        .map(row -> row[STATUS])
        .containsExactly("ok", "ok", "ok", "timed-out", "ok", "timed-out");
    assertThat(rows(run).get(3)[11]).isEmpty();
  }

  @Test
  void sweepGoesOnPastABoardThatIsTooBig() {
    Cli run = Cli.line("sweep --size 4,30,31");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(rows(run)).map(row -> row[STATUS]).containsExactly("ok", "too-big", "ok");
  }

  @Test
  void studyTimesEveryRun() {
    List<String[]> rows =
        rows(Cli.line("sweep --rows 5 --cols 6 --method frontier,backtrack --threads 2,1"));
    assertThat(rows)
        .map(row -> row[METHOD] + row[THREADS] + " " + row[10])
        .containsExactly("backtrack1 8", "backtrack2 8", "frontier1 8", "frontier2 8");
    assertThat(rows).allSatisfy(row -> assertThat(row[SECONDS]).isNotEmpty());
  }

  @Test
  void missingOnlyTakesAnyOkRow(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("counts.csv");
    Cli.line("sweep --rows 3 --cols 10,12 --threads 1 --method frontier -o", file);
    String again = "sweep --rows 3 --cols 10..14:2 --threads 2 --method backtrack";
    assertThat(Cli.line(again + " --missing-only -o", file).err())
        .hasLineCount(1)
        .contains("1 counted, 2 there already");
    assertThat(Files.readAllLines(file)).hasSize(4);
    assertThat(Cli.line(again + " -o", file).err()).contains("--missing-only", "2 counted");
  }

  @Test
  void lengthsThatShareNoPassHaveTheirOwnSeconds() {
    assertThat(rows(Cli.line("sweep --rows 4 --cols 5..8 --kind paths --method frontier")))
        .noneMatch(row -> row[SECONDS].isEmpty());
  }

  @Test
  void otherFormatsHaveALineForEachRow() {
    assertThat(Cli.line("sweep --rows 3 --cols 9,10 --format text").lines())
        .hasSize(2)
        .last()
        .asString()
        .endsWith("3x10 board: 16 undirected, 32 directed");
    assertThat(Cli.line("sweep --rows 3 --cols 9,10 --format json").lines()).hasSize(4);
    assertThat(Cli.line("sweep --size 5,6 --estimate").lines()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --rows 3                            | both --rows and --cols
          --size 3 --rows 3 --cols 3          | both --rows and --cols
          --size 3-5                          | 3..12
          --size 5..3                         | smaller number first
          --size 0..3                         | from 1
          --size 3..5:0                       | step
          --size 1..2000000000                | at most 100000 rows
          --rows 1..1000 --cols 1..1000       | at most 100000 rows
          --size 50000 --from all             | at most 100000 rows
          --size 3 --from z9                  | no board
          --size 3 --from z9 --to 1           | bad square
          --size 3 --kind cycles,paths --to a1 | a cycle has no end
          --size 3 --threads 1,5000           | to 4096
          --size 3 --missing-only             | -o FILE.csv
          --size 3 --missing-only --threads 1,2 | several methods or threads
          --size 3 --time-limit soon          | such as 30s
          """)
  void badUsageGetsOneLine(String options, String cause) {
    Cli refused = Cli.line("sweep " + options);
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).hasLineCount(1).contains(cause);
  }
}
