package knights.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import knights.cli.Cli;
import knights.cli.text.SavedForms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code count --graph}. Most files hold K4 less one edge, which has 1 cycle and 6 paths. */
class GraphFilesTest {
  private static final String SIX_PATHS = "  6 undirected\n  12 directed\n";
  private static final String DIMACS = "c a kite/p edge 4 5/e 1 2/e 1 3/e 2 3/e 2 4/e 3 4/";
  private static final String HCP = "NAME : kite/TYPE : HCP/DIMENSION : 4/EDGE_DATA_FORMAT : ";
  private static final String HCP_EDGES =
      HCP + "EDGE_LIST/EDGE_DATA_SECTION/1 2/1 3/2 3/2 4/3 4/-1/EOF/";
  private static final String GRAPHML =
      """
      <?xml version="1.0"?>
      <graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="urn:yed">
      <key id="d0" for="node"/>
      <graph edgedefault="undirected">
      <node id="a"><data key="d0"><y:Shape/></data></node><node id="b"/><node id="c"/><node id="d"/>
      <edge source="a" target="b"/><edge source="a" target="c"/><edge source="b" target="c"/>
      <edge source="b" target="d"/><edge source="c" target="d"/>
      </graph>
      </graphml>
      """;

  @TempDir Path folder;

  private static String lines(String slashed) {
    return slashed.replace('/', '\n');
  }

  private static Cli paths(String text, Object... more) {
    return Cli.feed(
        text,
        Stream.concat(Stream.of("count", "--graph", "-", "--kind", "paths"), Stream.of(more))
            .toArray());
  }

  static Stream<String> kites() {
    return Stream.concat(
        Stream.of(
            GRAPHML,
            "graph {\n node [shape=box]; a; d; \"b\"; -1.5\n {a {d}} -- {b:n -- -1.5} // done\n}\n",
            "GRAPH g { rankdir=LR; 서울 -- {b c} [label=<<b>}</b>>]; subgraph s {b -- c} -- nodes }\n",
            "/* a -> b */\nstrict graph \"{\" {\n a -- b -- d -- c [label=\"->\"]\n c -- {a b}\n}\n"),
        Stream.of(
                "0 1/0 2/1 2/1 3/2 3/",
                "# a kite/Source,Target/1,2/1,3//2,3/2.0,4/3,4/,/",
                "c a/c b/c d # the tail/a b/b d/",
                "4 5/1 2/1 3/2 3/2 4/3 4/",
                "0 1 {}/0 2 {'weight': 3}/1 2 {}/1 3 {}/2 3 {}/",
                "1\t2\t0.5/1\t3\t7/2\t3\t1/2\t4\t1/3\t4\t2/",
                "New York,Oslo/New York,Rome/Oslo,Rome/\"Oslo\",\"La Paz\"/Rome,La Paz/",
                "Source;Target;Type/a;b;Undirected/a;c;x/b;c;x/b;d;x/c;d;x/",
                "from,to/a,b/a,c/from,to/b,c/b,d/c,d/",
                "A kite/u v/a b/a c/b c/b d/c d/",
                "city_a,city_b,km/a,b,1/a,c,2/b,c,3/b,d,4/c,d,5/",
                "1-1 1-2/1-1 2-1/1-2 2-1/1-2 2-2/2-1 2-2/",
                DIMACS,
                "p tw 4 5/1 2/1 3/c a remark/2 3/2 4/3 4/",
                HCP_EDGES,
                HCP + "ADJ_LIST/EDGE_DATA_SECTION/1 2 3 -1/2 3 4 -1/3 4 -1/-1/",
                "C^/",
                ">>graph6<<C^/",
                ":CoKI/")
            .map(GraphFilesTest::lines));
  }

  @ParameterizedTest
  @MethodSource("kites")
  void everyFormatIsReadHoweverItWasSaved(String text) {
    SavedForms.of(text)
        .forEach(
            (form, bytes) -> {
              Cli run = Cli.feed(bytes, "count", "--graph", "-", "--kind", "paths");
              assertThat(run.out()).as(form + ": " + run.err()).endsWith(SIX_PATHS);
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 2/2 3/3/                        | line 3: '3' is no edge
          1 2/2 3 1/                        | line 2: this line has 3 cells
          (1, 2)/(1, 3)/                    | line 1: '(1' looks like part of a list
          from to/1 2/2 3/3 1/from 1/       | line 5: 'from' is no whole number
          1-2 2-3/3-4 4-1/                  | line 1: '1-2' looks like an edge
          0 1 1/1 0 1/1 1 0/                | line 1: this may be an adjacency matrix
          1 2 3/2 1 4/3 1 4/4 2 3/          | line 1: this may be an adjacency matrix or lists
          a -> b/b -> c/                    | line 1: this graph is directed
          3 2/1 2/2 3/                      | line 1: this may be the numbers of vertices
          e 1 2/e 2 3/                      | line 1: DIMACS edges need a line
          p edge 3 3/e 1 2/e 2 3/           | line 1: the header promises 3 edges, and 2 follow
          p edge 3 2/e 1 2/e 2 4/           | line 3: a vertex must be a whole number from 1 to 3
          p edge 3 2/e 1 2/x 2 3/           | line 3: a vertex must be
          p sp 3 2/a 1 2 5/a 2 3 5/         | line 2: this graph is directed
          p edge 2000000000 1/e 1 2/        | line 1: the header promises 2000000000 vertices
          p edge 3 2000000000/e 1 2/        | line 1: the header promises 2000000000 edges
          TYPE : TSP/                       | line 1: expected HCP
          DIMENSION: 3/EDGE_DATA_SECTION/1 2/ | line 2: these edges end in neither -1 nor EOF
          C^/C^^/                           | line 2: this is no graph6
          ~~~~~~~~~/                        | line 1:
          :~~@~~~~~/                        | line 1:
          &CO?_/                            | line 1: this graph is directed
          graph {/a -- b/b -> c/}/          | line 3: this graph is directed
          digraph g {/a/}/                  | line 1: this graph is directed
          graph {/a -- b/b -- -- c/}/       | line 3: not valid DOT
          graph { a -- b }/b -- c/          | line 2: expected a whole graph
          1 2/2 3/3 l/1 3/                  | line 3: 'l' is no whole number
          Source,Target,Type/1,2,Directed/  | line 2: this graph is directed
          source,target/                    | it holds no graph
          % nothing/                        | it holds no graph
          """)
  void aFaultNamesItsLine(String slashed, String message) {
    Cli run = paths(lines(slashed));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "undirected"            | "directed"                 | line 6: this graph is directed
          source="c" target="d"   | source="c" target="d" directed="true" | line 7: this graph is directed
          source="c" target="d"   | source="c" target="e"      | line 7: no node has the id 'e'
          source="c" target="d"   | source="c"                 | line 7: this <edge> has no target
          <node id="d"/>          | <hyperedge/>               | line 5: the element <hyperedge>
          </graph>                | </grph>                    | line 8: not valid XML
          """)
  void aFaultInGraphMlNamesItsLine(String good, String bad, String message) {
    assertThat(paths(GRAPHML.replace(good, bad)).err()).contains(message);
  }

  @Test
  void graphMlReadsNoOutsideEntity() throws IOException {
    Path outside = Files.writeString(folder.resolve("more.xml"), "<edge source='a' target='d'/>");
    Path types = Files.writeString(folder.resolve("graphml.dtd"), "this would not parse");
    String entity = "<!DOCTYPE graphml [<!ENTITY more SYSTEM '" + outside.toUri() + "'>]><graphml";
    Cli run = paths(GRAPHML.replace("<graphml", entity).replace("</graph>", "&more;</graph>"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("line 8", "more");
    String typed = "<!DOCTYPE graphml SYSTEM '" + types.toUri() + "'><graphml";
    assertThat(paths(GRAPHML.replace("<graphml", typed)).out()).endsWith(SIX_PATHS);
  }

  /** In a format with a header, nothing but another edge can take the place of an edge. */
  @Test
  void aSpoiltCellOrALostLineIsNeverAnotherAnswerInSilence() {
    Random random = new Random(1);
    for (String good : List.of(DIMACS, HCP_EDGES, "1 2/1 3/2 3/2 4/3 4/")) {
      for (int round = 0; round < 60; round++) {
        List<String> cells = new ArrayList<>(List.of(lines(good).split("(?<=\\s)")));
        int at = random.nextInt(cells.size());
        String spoilt = List.of("", "l", "2.5", "-", "1 1", "#").get(random.nextInt(6));
        // A # at the start of a line makes it a comment, as its writer meant.
        if (!spoilt.equals("#") || (at > 0 && !cells.get(at - 1).endsWith("\n"))) {
          cells.set(at, cells.get(at).replaceFirst("\\S+", spoilt));
          Cli run = paths(String.join("", cells));
          assertThat(run.exit()).isIn(0, 2);
          assertThat(run.out().endsWith(SIX_PATHS) || !run.err().isEmpty()).as("" + cells).isTrue();
        }
      }
    }
  }

  @Test
  void loopsAndRepeatsAreReportedAndALoneVertexMakesZero() {
    Cli run = paths(lines("1 2/2 1/1 3/2 3/2 4/3 4/4 4/"));
    assertThat(run.out()).endsWith(SIX_PATHS);
    assertThat(run.err()).contains("dropped 1 loop", "dropped 1 repeated edge");
    assertThat(paths(lines(DIMACS.replace("4 5", "5 5"))).out())
        .contains("0 directed", "vertex 5 is out of reach");
    assertThat(paths(lines("from to/Oslo Rome/Bern Riga/")).out())
        .contains("0 directed", "from Oslo to Bern");
  }

  @Test
  void wordsThatJoinNoOtherEdgeAreAHeading() {
    Cli run = paths(lines("node1,node2/Oslo,Rome/Rome,Bonn/Bonn,Oslo/"));
    assertThat(run.out()).contains("  3 undirected");
    assertThat(run.err()).contains("line 1: skipped 'node1,node2' as a heading");
    assertThat(paths(lines("from to/x y/a b/b c/")).out()).contains("  0 directed");
    assertThat(paths(lines("1 2 1/2 3 1/3 1 1/")).out()).contains("  3 undirected");
  }

  @Test
  void eachGraphOfAFileHasItsRowUpToAFault() {
    String twice = GRAPHML.replaceFirst("(?s)<graph .*</graph>", "$0$0");
    for (String text :
        List.of(
            lines(DIMACS + DIMACS),
            lines("C^/C^/"),
            twice,
            "graph{a--b--d--c--a;b--c}".repeat(2))) {
      assertThat(paths(text).lines())
          .hasSize(2)
          .allMatch(line -> line.endsWith(": 6 undirected, 12 directed"));
    }
    Cli run = paths(lines("C^/C~/C?/C/"), "--format", "csv");
    assertThat(
            run.lines().stream()
                .skip(1)
                .map(row -> row.replaceAll(".*,,(\\d+,\\d+),ok.*,(.*),g\\w+", "$1 $2")))
        .containsExactly("6,12 -", "12,24 -#2", "0,0 -#3");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("line 4");
  }

  @Test
  void aSweepOfGraphsKeepsItsRows() throws IOException {
    Path graphs = Files.writeString(folder.resolve("two.g6"), lines("C^/C~/"));
    Path table = folder.resolve("counts.csv");
    assertThat(Cli.line("sweep --graph", graphs, "-o", table).exit()).isZero();
    List<String> cycles = Files.readAllLines(table);
    assertThat(Cli.line("sweep --kind cycles,paths --graph", graphs, "-o", table).exit()).isZero();
    assertThat(Files.readAllLines(table)).hasSize(5).containsAll(cycles);
    assertThat(cycles.get(2)).contains(",3,6,ok,").contains("two.g6#2,g");
  }

  @Test
  void optionsTakeTheFilesNamesWhichStayText() {
    String kite = lines("=a b-1/=a c/b-1 c/b-1 d/c d/");
    Cli run =
        paths(kite, "--from", "=a", "--using", "b-1-c", "--avoiding", "c-d", "--format", "csv");
    assertThat(run.lines().get(0)).endsWith("graph,from_vertex,using,avoiding,fingerprint");
    assertThat(run.lines().get(1)).contains(",1,ok,").contains(",-,'=a,b-1-c,c-d,g");
    assertThat(paths(kite, "--using", "=a-d").err()).contains("'=a-d'", "no such edge");
    assertThat(paths(kite, "--from", "e").err()).contains("no vertex 'e'");
    assertThat(paths(kite, "--piece", "king").err()).contains("--piece is not supported");
    assertThat(paths("a\u001B[2J b\n").err()).contains("line 1").doesNotContain("\u001B");
  }

  @Test
  void aGraphThatIsTooWideIsRefusedWithItsWidth() {
    StringBuilder cube = new StringBuilder();
    for (int corner = 0; corner < 128; corner++) {
      for (int axis = 1; axis < 128; axis *= 2) {
        cube.append((corner & axis) == 0 ? corner + " " + (corner | axis) + "\n" : "");
      }
    }
    Cli run = paths(cube.toString());
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err()).containsPattern("is 4\\d vertices wide, and the limit is 31");
  }
}
