package knights.cli.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import knights.cli.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Directed graphs, from their files through every command. */
class DigraphFilesTest {
  /** Its cycles are a b c d and a c b d. */
  private static final String ARCS = "a b\nb c\nc d\nd a\na c\nc b\nb d\n";

  @TempDir Path folder;
  private Path graph;

  @BeforeEach
  void writeTheGraph() throws IOException {
    graph = Files.writeString(folder.resolve("g.txt"), ARCS);
  }

  private Cli run(String line, Object... more) {
    return Cli.line(line + " --edges directed --graph " + graph, more);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a -> b/b -> c/                                    | 1
          p sp 3 2/a 1 2 5/a 2 3 5/                         | 1
          &BP_/                                             | 3
          &@?/                                              | 1
          digraph g { a -> b -> a }/                        | 2
          digraph g { a }/                                  | 1
          Source,Target,Type/1,2,Directed/2,3,Undirected/   | 1
          Source,Target,Type/2,1,Directed/3,2,Undirected/3,1,Directed/ | 2
          *Vertices 3/*Arcs/1 2/2 3/3 1/                    | 3
          graph [ directed 1 node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 ] ]/ | 1
          DiGraph({0: [1], 1: [2], 2: [0, 1]})/             | 3
          {1 -> 2, 2 -> 3}/                                 | 1
          """)
  void aFileCanSayThatItIsDirected(String slashed, int paths) {
    Cli run = Cli.feed(slashed.replace('/', '\n'), "count", "--graph", "-", "--kind", "paths");
    assertThat(run.out()).as(run.err()).endsWith("directed graph -:\n  " + paths + " directed\n");
  }

  @Test
  void graphMlMayMixArcsAndEdges() {
    String xml =
        """
        <graphml><graph edgedefault="directed"><node id="a"/><node id="b"/><node id="c"/>
        <edge source="a" target="b"/><edge source="c" target="b" directed="false"/></graph></graphml>
        """;
    assertThat(Cli.feed(xml, "count", "--graph", "-", "--kind", "paths").out())
        .endsWith(":\n  1 directed\n");
  }

  @Test
  void oppositeArcsAreNoRepeats() {
    assertThat(run("count").err()).isEmpty();
    assertThat(Cli.feed("digraph { a -> b -> a -> b -> b }", "count", "--graph", "-").err())
        .contains("dropped 1 loop", "dropped 1 repeated arc");
  }

  @Test
  void noSumIsHalved() {
    assertThat(run("count --from all --kind cycles").out()).contains("the same cycles: 2 directed");
    assertThat(run("count --by first-move --kind cycles").out()).contains("In all: 2 directed");
    assertThat(run("count --part 1..2/2").out()).contains("In all: 2 directed");
  }

  @Test
  void aMoveIsAnArc() {
    assertThat(run("count --using c-b").out()).contains("using c-b:\n  1 directed");
    assertThat(run("count --using c-b --avoiding b-c").out()).contains("1 directed");
    assertThat(run("count --using b-a").err()).contains("has no such arc");
    assertThat(run("count --by move --format csv").lines()).hasSize(1 + 7);
    assertThat(run("count --symmetry half-turn").err()).contains("a directed graph");
  }

  @Test
  void toursFollowTheArcs() {
    String tours = run("tours --limit all").out();
    assertThat(tours.lines().filter(line -> !line.isBlank()))
        .containsExactlyInAnyOrder("a b c d", "a c b d");
    Object[] check = {"check", "-", "--graph", graph, "--edges", "directed"};
    assertThat(Cli.feed(tours, check).exit()).isZero();
    assertThat(Cli.feed("d c b a\n", check).out()).contains("d to c, is not an arc");
  }

  @Test
  void aTableKeepsTheOneCount() throws IOException {
    Path table = folder.resolve("counts.csv");
    assertThat(run("sweep", "-o", table).exit()).isZero();
    String written = Files.readString(table);
    for (String text : new String[] {written, written.replaceAll("d[0-9a-f]{12}", "")}) {
      Files.writeString(table, text);
      assertThat(Cli.line("table --format bfile --value undirected", table).out())
          .endsWith("1 2\n");
      assertThat(Cli.line("verify --edges directed", table).exit()).isZero();
    }
    Files.writeString(table, written);
    assertThat(Cli.line("verify", table).out()).contains("add --edges directed");
  }

  @Test
  void anUndirectedCountIsNotHeldToTheArcs() throws IOException {
    Files.writeString(graph, "digraph { a -> b -> c; a -> c }");
    Path table = folder.resolve("counts.csv");
    Files.writeString(table, "graph,kind,undirected,directed\ng.txt,cycles,1,2\n");
    assertThat(Cli.line("verify", table).out()).contains("add --edges undirected");
    assertThat(Cli.line("verify --edges undirected", table).exit()).isZero();
  }
}
