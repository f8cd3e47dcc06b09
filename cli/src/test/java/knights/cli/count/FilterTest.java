package knights.cli.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilterTest {
  /** A path, a triangle, K4, K5, and the triangle as sparse6: 0, 1, 3, 12 and 1 cycles. */
  private static final String GRAPHS = ">>graph6<<Bg\r\nBw\r\n\r\nC~\r\nD~{\r\n:BcN\r\n";

  private static Cli count(String input, String options) {
    return Cli.feed(input, (Object[]) ("count --graph - " + options).split(" "));
  }

  @Test
  void writesTheGraphsInTheRangeAsTheyCame() {
    assertThat(count(GRAPHS, "--keep 1 --format graph6").lines()).containsExactly("Bw", ":BcN");
    assertThat(count(GRAPHS, "--keep 2.. --format graph6").lines()).containsExactly("C~", "D~{");
    assertThat(count(GRAPHS, "--keep 0..3 --format graph6").lines())
        .containsExactly("Bg", "Bw", "C~", ":BcN");
    assertThat(count(GRAPHS, "--keep 4..11 --format graph6")).isEqualTo(new Cli(0, "", ""));
    assertThat(count("", "--keep 1 --format graph6").out()).isEmpty();
  }

  @Test
  void keepsRowsByTheUndirectedCountWhereThereIsOne() {
    assertThat(count(GRAPHS, "--keep 3").lines())
        .containsExactly("Closed tours (cycles) of the graph -#3: 3 undirected, 6 directed");
    assertThat(count(GRAPHS, "--keep 6 --from 0 --format graph6").lines()).containsExactly("C~");
    assertThat(count(GRAPHS, "--keep 1 --format csv").lines()).hasSize(3);
    assertThat(count("a b\nb c\nc a\n", "--keep 0").out()).isEmpty();
    assertThat(Cli.line("count 5x5 --from all --keep 304 --format csv").lines()).hasSize(5);
  }

  @Test
  void theNameOfTheFileChoosesGraph6(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("kept.g6");
    assertThat(Cli.feed(GRAPHS, "count", "--graph", "-", "--keep", "12", "-o", file).exit())
        .isZero();
    assertThat(Files.readString(file)).isEqualTo("D~{\n");
  }

  @Test
  void aGraphWithNoCountIsNeverDroppedInSilence() {
    String complete = "h" + "~".repeat(136) + "{";
    String input = "Bw\n" + complete + "\nBw\n";
    Cli graphs = count(input, "--keep 1 --format graph6 --time-limit 300ms --quiet");
    assertThat(graphs.exit()).isEqualTo(3);
    assertThat(graphs.lines()).containsExactly("Bw", "Bw");
    assertThat(graphs.err()).contains(complete, "-#2");
    Cli rows = count(input, "--keep 1 --format csv --time-limit 300ms");
    assertThat(rows.exit()).isEqualTo(3);
    assertThat(rows.lines().get(2)).containsPattern("too-big|timed-out");
  }

  @Test
  void theGraphsBeforeABadLineAreWritten() {
    Cli run = count("Bw\nBw\nBww\nBw\n", "--format graph6");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.lines()).containsExactly("Bw", "Bw");
    assertThat(run.err()).contains("3", "'Bww'");
  }

  @Test
  void whatHasNoMeaningIsRefusedByName() {
    String[][] cases = {
      {GRAPHS, "--keep 5..2", "is empty"},
      {GRAPHS, "--keep few", "use 1, 2.. or 0..5"},
      {GRAPHS, "--keep 1 --estimate", "--estimate"},
      {GRAPHS, "--keep 1 --part 1/2", "--part"},
      {GRAPHS, "--format graph6 --by move", "--by"},
      {GRAPHS, "--format graph6 --from all", "--from all"},
      {GRAPHS, "--format graph7", "graph6"},
      {"a b\nb c\n", "--format graph6", "not graph6"},
      {":BcN\n;\n", "--format graph6", "incremental"},
    };
    for (String[] each : cases) {
      Cli run = count(each[0], each[1]);
      assertThat(run.exit()).as(each[1]).isEqualTo(2);
      assertThat(run.err()).contains(each[2]);
    }
    assertThat(Cli.line("count 5x6 --format graph6").err()).contains("--graph");
  }
}
