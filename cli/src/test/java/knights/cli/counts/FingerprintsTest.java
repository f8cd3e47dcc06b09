package knights.cli.counts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import knights.cli.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FingerprintsTest {
  private static final String HEADER = String.join(",", CountRow.COLUMNS);
  private static final String SQUARE = "a b\nb c\nc d\nd a\n";
  private static final String COMPLETE = SQUARE + "a c\nb d\n";

  @TempDir Path folder;
  private Path graph;
  private Path table;

  @BeforeEach
  void name() {
    graph = folder.resolve("g.txt");
    table = folder.resolve("t.csv");
  }

  private Cli count(String command, String edges) throws IOException {
    Files.writeString(graph, edges);
    String line = command.replace("FILE", graph.toString()) + " -o " + table;
    return Cli.feed(edges, (Object[]) line.split(" "));
  }

  @Test
  void partsBySubsetsAddUpOnlyWithEachOther() {
    String king = "count 4x4 --piece king --part ";
    Cli.line(king + "1..2/3 --method subsets -o", table);
    assertThat(table).content().contains(",-").contains("1/3,s");
    Cli.line(king + "3/3 -o", table);
    assertThat(Cli.line("table", table).err()).contains("another fingerprint");
    assertThat(Cli.line(king + "1..3/3 --method subsets -o", table).err())
        .contains("1 counted, 2 there already");
    assertThat(Cli.line("table", table).out()).contains("2830");
    assertThat(Cli.line(king + "1/3 --method subsets").out()).contains("no number of tours");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"sweep --graph FILE", "sweep --graph -", "count --graph FILE --part 1..2/2"})
  void changedGraphIsCountedAgainAndBothAreShown(String command) throws IOException {
    count(command, SQUARE);
    assertThat(count(command, "a b\nc b\nd a\nc d\n").err()).contains(" 0 counted");
    assertThat(count(command, COMPLETE).err()).contains("have changed", " 0 there already");
    Cli shown = Cli.run("table", table);
    assertThat(shown.exit()).isZero();
    assertThat(shown.out()).containsPattern("\\(g\\w{12}\\) +1\n").containsPattern("\\) +3\n");
    assertThat(count(command, SQUARE).err()).contains(" 0 counted");
  }

  @Test
  void verifySaysThatTheGraphHasChanged() throws IOException {
    count("sweep --graph FILE --from a", SQUARE);
    assertThat(Cli.run("verify", table).exit()).isZero();
    Files.writeString(graph, COMPLETE.replace('a', 'x'));
    Cli checked = Cli.run("verify", table);
    assertThat(checked.exit()).isEqualTo(3);
    assertThat(checked.out()).contains("the graph has changed", "0 differ");
  }

  @Test
  void rowWithNoFingerprintStandsInForNoGraph() throws IOException {
    String old = HEADER + ",graph\n,,,,,cycles,,,,,1,2,ok,backtrack,2,0.001,0.1.0,," + graph + "\n";
    Files.writeString(table, old);
    count("sweep --graph FILE", COMPLETE);
    assertThat(Cli.run("table", table).out()).contains("no fingerprint").containsPattern(" 3\n");
    Files.writeString(table, old);
    assertThat(count("sweep --graph FILE", SQUARE).err()).contains(" 1 counted");
    assertThat(Files.readAllLines(table)).hasSize(2);
  }

  @Test
  void partsFromTwoOrdersOfTheLinesAreNotAddedUntilOneSetIsWhole() throws IOException {
    List<String> edges = new ArrayList<>();
    for (int vertex = 0; vertex < 20; vertex++) {
      for (int step : new int[] {1, 3}) {
        edges.add("v" + vertex + " v" + (vertex + step) % 20 + "\n");
      }
    }
    count("count --graph FILE --part 1/4", String.join("", edges));
    Collections.reverse(edges);
    count("count --graph FILE --part 2..4/4", String.join("", edges));
    Cli mixed = Cli.run("table", table);
    assertThat(mixed.exit()).isNotZero();
    assertThat(mixed.err()).contains("another fingerprint");
    count("count --graph FILE --part 1..4/4", String.join("", edges));
    String whole = Cli.run("count", "--graph", graph).lines().get(1).replaceAll("\\D", "");
    assertThat(Cli.run("table", table).out()).contains(" " + whole + "\n");
  }

  @Test
  void aSweepOfTooManyGraphsNamesItsLimit() {
    Cli refused = Cli.feed("A_\n".repeat(100_001), "sweep", "--graph", "-");
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("100000", "count --graph");
  }

  @Test
  void aVariantIsNeverAnsweredByStoredRows() {
    Cli.line("count 6x6 --part 1..3/3 -o", table);
    Cli again = Cli.line("count 6x6 --part 1..3/3 --variant 1 -o", table);
    assertThat(again.exit()).isEqualTo(2);
    assertThat(again.err()).contains("name another file");
  }

  @Test
  void pandasHeadersAreNeverEdges() {
    Cli unnamed = Cli.feed("0,1\n1,2\n2,3\n3,4\n4,1\n", "count", "--graph", "-");
    assertThat(unnamed.err()).contains("line 1", "may be a header");
    Cli indexLast = Cli.feed("target,source,\n1,2,0\n2,3,1\n3,1,2\n", "count", "--graph", "-");
    assertThat(indexLast.out()).contains(" 1 undirected");
  }

  @Test
  void partsOfDifferentSplitsAreNeverAdded() throws IOException {
    Cli.line("count 6x6 --part 1..2/2 -o", table);
    String other =
        Files.readString(table)
            .replaceFirst("(\\d+),(\\d+)(,ok.*),p\\w{12}", "1,2$3,p000000000000");
    Files.writeString(table, other);
    Cli shown = Cli.run("table", table);
    assertThat(shown.err()).contains("not added up", "another fingerprint");
    assertThat(Cli.run("verify", table).out()).contains("0 differ", "1 not checked");
    assertThat(Cli.line("count 6x6 --part 1..2/2 -o", table).err()).contains("1 counted");
    assertThat(Cli.run("table", table).out()).contains("9862");
  }

  /** The rows are those that version 0.1.0 wrote, with no fingerprint. */
  @Test
  void earlierPartsAreCompletedOnlyOnAPlainBoard() throws IOException {
    String earlier =
        HEADER + ",part\nknight,6,6,plain,,cycles,,,,,4910,9820,ok,meet,2,0.1,0.1.0,,2/3\n";
    Files.writeString(table, earlier);
    assertThat(Cli.line("count 6x6 --part 1..3/3 -o", table).err()).contains("2 counted");
    assertThat(Cli.run("table", table).out()).contains("9862");
    Files.writeString(table, earlier.replace("plain,", "plain,a6 b6"));
    Cli.line("count 6x6 --holes a6,b6 --part 1,3/3 -o", table);
    assertThat(Cli.run("table", table).err()).contains("not added up");
  }

  /** Stored rows are compared with these, so they may never change. */
  @Test
  void cellsStayAsTheyAreStored() {
    assertThat(Cli.feed(SQUARE, "count", "--graph", "-", "--format", "csv").out())
        .endsWith(",gd38f5e51fb33\n");
    assertThat(Cli.line("count 6x6 --part 1/3 --format csv").out())
        .endsWith(",1/3,pba38a73353d1\n");
  }
}
