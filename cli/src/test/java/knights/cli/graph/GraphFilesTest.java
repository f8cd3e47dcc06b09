package knights.cli.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
                "A small kite/node1 node2/a b/a c/b c/b d/c d/",
                "city_a,city_b,km/a,b,1/a,c,2/b,c,3/b,d,4/c,d,5/",
                "1-1 1-2/1-1 2-1/1-2 2-1/1-2 2-2/2-1 2-2/",
                "Graph[{1, 2, 3, 4}, {1 <-> 2, 1 <-> 3, 2 <-> 3, 2 <-> 4, 3 <-> 4}, VertexLabels -> \"Name\"]/",
                "Out[1]= {UndirectedEdge[1, 2], 1 \\[UndirectedEdge] 3, 2<->3, 2<->4, 3<->4}/",
                "{{0, 1, 1, 0}, {1, 0, 1, 1}, {1, 1, 0, 1}, {0, 1, 1, 0}}/",
                "array([[0, 1, 1, 0],/  [1, 0, 1, 1],/  [1, 1, 0, 1],/  [0, 1, 1, 0]], dtype=int8)/",
                "EdgeView([('a', 'b'), ('a', 'c'), ('b', 'c'), ('b', 'd'), ('c', 'd')])/",
                "[((0, 0), (0, 1)), ((0, 0), (1, 0)), ((0,1), (1,0)), ((0, 1), (1, 1)), ((1, 0), (1, 1))]/",
                "[(0, 1, {'weight': 2}), (0, 2, {}), (1, 2, {}), (1, 3, {}), (2, 3, {})]/",
                "graph = {'A': {'B': 1, 'C': 2}, 'B': ['A', 'C', 'D'], 'C': {'A', 'B', 'D'}, 'D': [('B', 1), ('C', 1)]}/",
                "n = 4, edges = [[0,1],[0,2],[1,2],[1,3],[2,3]]/",
                "[[1, 2], [0, 2, 3], [0, 1, 3], [1, 2]]/",
                "(1, 2)/(1, 3)/(2, 3)/(2, 4)/(3, 4)/",
                "(1,2), (1,3), (2,3), (2,4), (3,4)/",
                "1-2, 1-3, 2-3, 2-4, 3-4/",
                "1-2/1-3/2-3/2-4/3-4/",
                "a -- b/a -- c/b -- c/b -- d/c -- d/",
                "A - B/A - C/B - C/B - D/C - D/",
                "a --- b/a --- c/b --- c/b --- d/c --- d/",
                "(0, 0) (0, 1) (1, 0)/(0, 1) (1, 0) (1, 1)/(1, 0) (1, 1)/(1, 1)/",
                "0,0 0,1/0,0 1,0/0,1 1,0/0,1 1,1/1,0 1,1/",
                "#prog.py -c/# GMT Mon/# /a b c/b c d/c d/d/",
                "Graph 1, order 4./  0 : 1 2;/  1 : 0 2 3;/  2 : 0 1 3;/  3 : 1 2;/",
                "A: B, C/B: A, C, D/C: A, B, D/D: B, C/",
                "0110/1011/1101/0110/",
                "The kite/4/0 1 1 0/1 0 1 1/1 1 0 1/0 1 1 0/",
                "0,1,2,3/0,1,1,0/1,0,1,1/1,1,0,1/0,1,1,0/",
                "     [,1] [,2] [,3] [,4]/[1,] 0 1 1 0/[2,] 1 0 1 1/[3,] 1 1 0 1/[4,] 0 1 1 0/",
                "\"from\" \"to\"/\"1\" 1 2/\"2\" 1 3/\"3\" 2 3/\"4\" 2 4/\"5\" 3 4/",
                ",0,1/0,1,2/1,1,3/2,2,3/3,2,4/4,3,4/",
                "id,x,y/1,1,2/2,1,3/3,2,3/4,2,4/5,3,4/",
                "1|2/1|3/2|3/2|4/3|4/",
                "1\t\t2/1\t3/2\t3/2\t4/3\t4/",
                "u v/1 2/1 3/2 3/2 4/3 4/",
                "% sym positive/% 5 4 4/1 2 1 99/1 3 1 99/2 3 1 99/2 4 1 99/3 4 1 99/",
                "1/4 5/1 2 9/1 3 9/2 3 9/2 4 9/3 4 9/",
                "4/5/0 1/0 2/1 2/1 3/2 3/",
                "Creator \"igraph\"/Version 1/graph/[/directed 0 node [id 0] node [id 1] node [id 2] node [id 3]/edge [source 0 target 1] edge [source 0 target 2] edge [source 1 target 2]/edge [source 1 target 3] edge [source 2 target 3] ]/",
                "*Vertices 4/*Edgeslist/1 2 3/2 3 4/3 4/",
                "[(0, 1, None), (0, 2, None), (1, 2, None), (1, 3, None), (2, 3, None)]/",
                "Graph({0: [1, 2], 1: [2, 3], 2: [3]})/",
                "0 -> 1, 2/1 -> 0, 2, 3/2 -> 0, 1, 3/3 -> 1, 2/",
                "     [,1] [,2]/[1,] 1 2/[2,] 1 3/[3,] 2 3/[4,] 2 4/[5,] 3 4/",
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
          1 2/2 3/4/3 1/                    | line 3: '4' is no edge
          1 2/2 3 1/3 4/                    | line 2: '2 3 1' is no edge
          from to/1 2/2 3/3 1/NA 1/         | line 5: 'NA' is no whole number
          1-2 2-3/3-4 4-1/                  | line 1: each cell may be an edge or a name
          0 -> 1 -> 2/                      | line 1: expected a vertex's name
          4 6/1 2/1 3/2 3/2 4/3 4/          | line 1: this line promises 6 edges, and 5 follow
          0 1 1 0/1 0 1 1/1 1 0/0 1 1 0/    | line 3: this row has 3 entries
          [[0 1 ... 0]/[1 0 ... 1]]/        | line 1: '...' stands for values
          [(1, 2), (2, 3)/                  | line 1: expected
          3 3/1 2/2 3/3 1/1 3/              | line 5: this line follows the edges
          <?xml version="1.0"?>/<gexf>/     | line 2: this XML is not GraphML
          id,from,to/0,1,2/1,2,3/Total,3,5/ | line 4: this may be a row of totals
          from,to/m,m/1,2/2,3/              | line 2: 'm' is no whole number
          ;Ab/                              | line 1: incremental sparse6
          e 1 2/e 2 3/                      | line 1: DIMACS edges need a line
          p edge 3 3/e 1 2/e 2 3/           | line 1: the header promises 3 edges, and 2 follow
          p edge 3 2/e 1 2/e 2 4/           | line 3: a vertex must be a whole number from 1 to 3
          p edge 3 2/e 1 2/x 2 3/           | line 3: a vertex must be
          p edge 2000000000 1/e 1 2/        | line 1: the header promises 2000000000 vertices
          p edge 3 2000000000/e 1 2/        | line 1: the header promises 2000000000 edges
          TYPE : TSP/NAME : a/              | line 1: expected HCP
          DIMENSION: 3/EDGE_DATA_SECTION/1 2/ | line 2: these edges end in neither -1 nor EOF
          C^/C^^/                           | line 2: 'C^^' is no graph6
          ~~~~~~~~~/                        | line 1:
          :~~@~~~~~/                        | line 1:
          graph {/a -- b/b -> c/}/          | line 3: a graph's edges are --
          graph {/a -- b/b -- -- c/}/       | line 3: expected a name
          graph { a -- b }/b -- c/          | line 2: expected a whole graph
          1 2/2 3/3 l/1 3/                  | line 3: 'l' is no whole number
          source,target/                    | it holds no graph
          4 bc,acd,abd,bc/                  | line 1: plantri's letters are not read
          %%MatrixMarket matrix array real general/1 1/0/ | line 1: this kind of matrix is not read
          0,1/a,b/b,c/c,a/                  | line 1: '0,1' may be a header
          0,1/7,8/8,9/9,7/                  | line 1: '0,1' may be a header
          5 4/1 2/1 3/2 3/2 4/3 4/          | line 1: '5 4' may be a header or a size
          ,a,b,c/a,,1,/b,1,,1/c,,1,/        | line 2: this row has 2 entries
          ,source/0,0/1,0/2,1/              | line 1: the first column has no name
          ,source,target/0,0,/1,0,/2,1,/    | line 1: the first column has no name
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

  @Test
  void loopsAndRepeatsAreReportedAndALoneVertexMakesZero() {
    Cli run = paths(lines("1 2/2 1/1 3/2 3/2 4/3 4/4 4/"));
    assertThat(run.out()).endsWith(SIX_PATHS);
    assertThat(run.err()).contains("dropped 1 loop", "dropped 1 repeated edge");
    assertThat(paths(lines(DIMACS.replace("4 5", "5 5"))).out())
        .contains("0 directed", "vertex 5 is out of reach");
    for (String call : List.of("Graph(4, {{1, 2}, {2, 3}})", "Graph([(1, 2), (2, 3)], n=4)")) {
      assertThat(paths(call).out()).contains("0 directed", "vertex 4 is out of reach");
    }
    assertThat(paths(lines("from to/Oslo Rome/Bern Riga/")).out())
        .contains("0 directed", "from Oslo to Bern");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 2/1 2/2 3/                     | --graph-format contest    | 1
          3 2/1 2/3 1/                     | --graph-format edges      | 3
          3 4/1 2/2 3/3 1/                 | --graph-format edges      | 2
          1 2 3/2 1 4/3 1 4/4 2 3/         | --graph-format neighbours | 4
          1 2 3/2 1 4/3 1 4/4 2 3/         | --graph-format edges      | 1
          0 2 3/2 0 0/3 0 0/               | --graph-format matrix     | 1
          [[1,3],[0,2],[1,3],[0,2]]/       | --graph-format neighbours | 4
          [[1,2],[2],[]]/                  | --graph-format neighbours --edges undirected | 3
          a,b,friend/b,c,foe/              | --graph-format edges      | 1
          Oslo Rome/Bern Riga/Riga Bonn/   | --graph-format edges      | 0
          0 1 1/0 0 1/0 0 0/               | --edges undirected        | 3
          {1: [2], 2: [3], 3: [1]}/        | --edges undirected        | 3
          digraph { edge [dir=none] a -> b -> c }/ | --edges undirected | 1
          """)
  void aFileWithTwoReadingsNamesTheOptionThatDecides(String slashed, String options, int paths) {
    Cli refused = paths(lines(slashed));
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("line 1", options.replaceFirst(" --.*", ""));
    assertThat(paths(lines(slashed), (Object[]) options.split(" ")).out())
        .contains("  " + paths + " undirected");
  }

  @Test
  void theOptionsOfAGraphNeedOne() {
    for (String command : List.of("count 3x4", "tours 3x4", "sweep --size 3", "check -")) {
      assertThat(Cli.line(command + " --edges undirected").err()).contains("--edges is for graphs");
    }
    assertThat(
            Cli.feed("rows,cols,undirected\n3,10,16\n", "verify", "-", "--graph-format", "edges")
                .err())
        .contains("--graph-format is for graphs");
  }

  @Test
  void anEmptyPipeHasNoRows() {
    assertThat(paths("").exit()).isZero();
    assertThat(paths(lines(">A geng -d3 3/>Z 0 graphs/")).out()).isEmpty();
    assertThat(paths("", "--format", "csv").lines()).hasSize(1);
  }

  @Test
  void aFaultInTheSecondGraphLeavesTheFirstRow() {
    Cli run = paths(lines("C^/C/"));
    assertThat(run.out()).contains("6 undirected");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("line 2");
  }

  /** The kite lacks the edge 0-1, which {@code ;b} adds and then takes away. */
  @Test
  void incrementalSparse6ChangesTheGraphBeforeIt() {
    assertThat(paths(lines("C^/;b/;/;b/")).lines())
        .map(line -> line.replaceAll(".*: (\\d+) undirected.*", "$1"))
        .containsExactly("6", "12", "12", "6");
  }

  @Test
  void graphMlMayHoldManyEscapes() {
    String escapes = ("<desc>" + "&amp;".repeat(1000) + "</desc>\n").repeat(200);
    assertThat(paths(GRAPHML.replace("</graph>", escapes + "</graph>")).out()).endsWith(SIX_PATHS);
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
                .map(row -> row.replaceAll(".*,,(\\d+,\\d+),ok.*,(-[#\\d]*)(,.*)?", "$1 $2")))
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
