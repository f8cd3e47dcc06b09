package knights.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in "first" were written by commit f62d889, and those in "second" by 6249462. */
class StoredTablesTest {
  private static final Path STORED = Path.of("src/test/resources/knights/cli/stored");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "first, sweep.csv, 27", "second, sweep.csv, 27",
    "first, sweep.json, 5", "second, sweep.json, 5",
    "first, starts.csv, 12", "second, starts.csv, 12",
    "first, ends.csv, 1", "second, ends.csv, 1",
    "first, table.md, 27", "second, table.md, 27",
    "first, table.tex, 27", "second, table.tex, 27",
    "first, table.txt, 27", "second, table.txt, 27",
    "second, classes.csv, 1", "second, moves.csv, 62",
    "second, parts.csv, 4", "second, ring.csv, 1",
    "second, ring-parts.csv, 4"
  })
  void everyRowOpensAndAgrees(String release, String file, int rows) {
    Cli run = Cli.run("verify", STORED.resolve(release).resolve(file));
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
    assertThat(run.out()).containsPattern("(?m)^" + rows + " rows?: " + rows + " agree");
  }

  @Test
  void partsAddUp() {
    assertThat(Cli.run("table", STORED.resolve("second/parts.csv")).out()).contains(" 1067638\n");
  }

  @Test
  void partsOfAGraphAreListedAndAddUpOnceTheirSplitIsVouchedFor() throws IOException {
    Path parts = STORED.resolve("second/ring-parts.csv");
    Cli listed = Cli.run("table", parts);
    assertThat(listed.exit()).isEqualTo(3);
    assertThat(listed.out()).contains(" 308\n", " 3876\n", " 468\n", " 4870\n");
    assertThat(listed.err()).contains("add a column fingerprint");
    String vouched =
        Files.readString(parts)
            .replace("part\n", "part,fingerprint\n")
            .replace("/4\n", "/4,mine\n");
    assertThat(Cli.feed(vouched, "table", "-").out()).contains(" 9522\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"first", "second"})
  void aSweepGoesOnAndKeepsEveryRow(String release) throws IOException {
    Path table = Files.copy(STORED.resolve(release).resolve("sweep.csv"), folder.resolve("t.csv"));
    List<String> before = Files.readAllLines(table);
    Cli run = Cli.line("sweep --rows 3..5 --cols 4..7 -o", table);
    assertThat(run.err()).contains("3 counted", "9 there already");
    assertThat(Files.readAllLines(table)).containsAll(before).hasSize(before.size() + 3);
  }
}
