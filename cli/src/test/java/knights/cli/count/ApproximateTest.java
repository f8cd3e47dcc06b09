package knights.cli.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApproximateTest {
  private static final String HEADER =
      "piece,rows,cols,shape,holes,kind,from_row,from_col,to_row,to_col,undirected,directed,status,"
          + "method,threads,seconds,version,note,approximate,standard_error\n";

  @TempDir Path folder;

  /** A busy machine may finish too few runs, and is then given longer. */
  private static Cli sample(String line, Object... more) {
    Cli run = Cli.line(line, withLimit(more, "300ms"));
    return run.exit() == 3 ? Cli.line(line, withLimit(more, "5s")) : run;
  }

  private static Object[] withLimit(Object[] more, String limit) {
    return Stream.concat(
            Stream.of(more), Stream.of("--approximate", "--seed", "1", "--time-limit", limit))
        .toArray();
  }

  private static void assertNear(String row, double exact) {
    List<String> cells = List.of(row.split(","));
    double error = Double.parseDouble(cells.get(cells.size() - 1));
    assertThat(error).isBetween(0.0, exact / 5);
    assertThat(Double.parseDouble(cells.get(cells.size() - 2)))
        .isBetween(exact - 7 * error, exact + 7 * error);
    assertThat(row).contains(",,,approximate,");
  }

  @Test
  void theValueIsUndirectedWhereTheCountIsAndHasItsOwnColumns() {
    Cli cycles = sample("count 6x6 --format csv");
    assertThat(cycles.out()).startsWith(HEADER);
    assertNear(cycles.lines().get(1), 9862);
    assertNear(sample("count 5x5 --from 0,0 --format csv").lines().get(1), 304);
    String unclosable = "count 3x3 --piece king --kind unclosable --format csv";
    String exact = Cli.line(unclosable).lines().get(1).split(",")[10];
    assertNear(sample(unclosable).lines().get(1), Double.parseDouble(exact));
  }

  @Test
  void everyGraphOfAFileIsSampled() throws IOException {
    Path file = Files.writeString(folder.resolve("complete.g6"), "D~{\nE~~w\n");
    List<String> rows = sample("count --format csv --graph", file).lines();
    assertNear(rows.get(1), 12);
    assertNear(rows.get(2), 60);
  }

  @Test
  void aShortArgumentStaysExact() {
    assertThat(Cli.line("count 101x101 --approximate").out())
        .contains(": 0 undirected, 0 directed");
  }

  @Test
  void tooFewSamplesGiveNoValue() {
    Cli run = Cli.line("count 60x60 --approximate --time-limit 1ms --format csv");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.lines().get(1)).contains(",,,timed-out,").endsWith(",,");
    assertThat(run.err()).contains("more --time-limit");
  }

  @Test
  void whatOnlyACountCanHeedIsRefusedByName() {
    for (String option :
        List.of("--symmetry classes", "--part 1/2", "--method meet", "--confirm", "--estimate")) {
      for (String command : List.of("count 6x6 ", "sweep --size 6 ")) {
        Cli run = Cli.line(command + option + " --approximate");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(option.split(" ")[0] + " is not supported with --approx");
      }
    }
    assertThat(Cli.line("count 6x6 --approximate --keep 1").err()).contains("--keep is not");
    assertThat(Cli.line("count 6x6 --seed 1").exit()).isEqualTo(2);
    assertThat(Cli.line("sweep --size 6 --approximate --threads 1,2").exit()).isEqualTo(2);
  }

  @Test
  void aSampledRowNeverStandsInForACount() throws IOException {
    Path file = folder.resolve("paths.csv");
    String sweep = "sweep --size 5..6 --kind paths";
    Cli.line("sweep --size 5 --kind paths -o", file);
    assertThat(sample(sweep, "-o", file).err()).contains("1 sampled, 1 there already");
    assertThat(sample(sweep, "-o", file).err()).contains("0 sampled, 2 there already");
    assertThat(Cli.line("table", file).out()).contains("864", "approximate");
    assertThat(Cli.line("table --format bfile", file).out()).endsWith("5 864\n");
    assertThat(Cli.line("verify", file).out()).contains("the row has no count (approximate)");
    for (String chart : List.of("growth", "root")) {
      Path picture = folder.resolve(chart + ".svg");
      assertThat(Cli.line("plot --chart " + chart, file, "-o", picture).exit()).isZero();
      assertThat(Files.readString(picture)).contains("n, sampled");
    }
    assertThat(Cli.line(sweep, "-o", file).err()).contains("1 counted, 1 there already");
    assertThat(Cli.line("table --format bfile", file).out()).endsWith("6 3318960\n");
  }
}
