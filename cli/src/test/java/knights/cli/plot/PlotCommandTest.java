package knights.cli.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;

class PlotCommandTest {
  private static final String GROWTH =
      "rows,cols,kind,undirected\n3,10,cycles,16\n3,11,cycles,0\n3,2000,cycles,1"
          + "0".repeat(1009)
          + "2"
          + "\n5,6,cycles,8\n";
  private static final String TIMES =
      """
      rows,cols,kind,undirected,method,threads,seconds
      6,6,cycles,9862,<a&b>,1,0.4
      6,6,cycles,9862,<a&b>,2,0.25
      """;

  @TempDir Path folder;

  private Cli plot(String table, String name, String... options) {
    List<Object> words = new ArrayList<>(List.of("plot", "-", "-o", folder.resolve(name)));
    words.addAll(List.of(options));
    return Cli.feed(table, words.toArray());
  }

  /** The texts of the SVG, which must be well-formed. */
  private List<String> texts(String table, String... options) throws Exception {
    Cli result = plot(table, "p.svg", options);
    assertThat(result.exit()).as(result.err()).isZero();
    var parsers = DocumentBuilderFactory.newDefaultInstance();
    parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    NodeList nodes =
        parsers
            .newDocumentBuilder()
            .parse(folder.resolve("p.svg").toFile())
            .getElementsByTagName("text");
    List<String> texts = new ArrayList<>();
    for (int at = 0; at < nodes.getLength(); at++) {
      texts.add(nodes.item(at).getTextContent());
    }
    return texts;
  }

  @Test
  void growthGoesPastTheRangeOfADouble() throws Exception {
    assertThat(texts(GROWTH))
        .contains("3 × n", "5 × n", "Length n", "Number of undirected cycles", "1000")
        .contains("Boards with no such tour are left out.");
  }

  @Test
  void aLineJoinsTheLengthsThatHaveTours() throws Exception {
    String table = "rows,cols,undirected\n3,3,2\n3,4,8\n3,5,%d\n3,6,20\n3,7,52\n";
    String line = "stroke-width=\"1.60\"[^>]* d=\"M[-l\\d. ]+";
    texts(table.formatted(0));
    assertThat(folder.resolve("p.svg"))
        .content()
        .containsPattern(line)
        .doesNotContainPattern(line + "M");
  }

  @Test
  void aPartAlwaysSaysSoAndAFullSetIsAddedUp() throws Exception {
    String part = "rows,cols,kind,undirected,part\n5,6,cycles,3,1/2\n";
    assertThat(texts(part, "--part", "1/2", "--title", "Mine")).contains("Mine (part 1/2)");
    assertThat(texts(part, "--part", "1/2", "--title", "")).contains("(part 1/2)");
    Cli lacking = plot(part, "q.svg", "--title", "Mine");
    assertThat(lacking.exit()).isEqualTo(3);
    assertThat(lacking.err()).contains("missing: --part 2/2");
    assertThat(folder.resolve("q.svg")).content().contains("Mine (part 1/2)");
    plot("rows,cols,kind,undirected\n5,6,cycles,8\n", "whole.svg");
    texts(part + "5,6,cycles,5,2/2\n");
    assertThat(folder.resolve("p.svg")).hasSameTextualContentAs(folder.resolve("whole.svg"));
  }

  @Test
  void noTickCountsFewerThanNoSwaps() throws Exception {
    assertThat(texts("file,board,size,time,swaps,status\na,1,3,12,0,ok\n"))
        .contains("0")
        .doesNotContain("-1");
  }

  @Test
  void startsMakeAHeatMap() throws Exception {
    assertThat(texts(Cli.line("count 5x5 --from all --format csv").out()))
        .contains("304", "56", "64", "a", "e", "File", "Rank", "Number of directed paths");
  }

  @Test
  void movesAreDrawnByTheirShareOfTheTours() throws Exception {
    // Of the two cycles of a wazir on 3x4, both make a corner's moves and one a middle row's.
    String moves = Cli.line("count 3x4 --piece wazir --by move --format csv").out();
    assertThat(texts(moves))
        .contains("Undirected cycles of the wazir, by move", "50% of tours", "100% of tours");
    assertThat(folder.resolve("p.svg"))
        .content()
        .contains("stroke-width=\"9\"", "stroke-width=\"4.50\"");
    assertThat(texts(moves.replaceFirst("\n.*", ""))).contains("1 tour", "2 tours");
    String firsts =
        Cli.line("count 2x2 --piece wazir --kind paths --by first-move --format csv").out();
    assertThat(texts(firsts))
        .contains("Directed paths of the wazir, by first move", "25% of tours");
    assertThat(plot(GROWTH, "q.svg", "--chart", "moves").err()).contains("--by move");
  }

  @Test
  void journeysMakeHistograms() throws Exception {
    String journeys =
        "file,board,size,time,swaps,status,note\n#a,1,3,12,1,ok,\nb,1,4,23,2,ok,\nb,2,,,,invalid,x\n";
    assertThat(texts(journeys)).contains("Least time of 2 journeys", "N = 3", "Swaps of the piece");
  }

  @Test
  void timesMakeASpeedUpOrAComparisonOfMethods() throws Exception {
    assertThat(texts(TIMES)).contains("Threads", "ideal", "6 × 6 <a&b>");
    assertThat(texts(TIMES + "6,6,cycles,9862,frontier,2,0.1\n"))
        .contains("Wall time (seconds)", "n × n frontier");
  }

  @Test
  void aTitleStaysText() throws Exception {
    assertThat(texts(GROWTH, "--title", "a<b & c_d|\u0001é")).contains("a<b & c_d| é");
  }

  @Test
  void theBytesDependNeitherOnTheRunNorOnTheLocale() throws Exception {
    Locale before = Locale.getDefault();
    plot(TIMES, "a.svg");
    plot(TIMES, "a.png");
    plot(TIMES, "a.pdf");
    try {
      Locale.setDefault(Locale.forLanguageTag("ar-EG"));
      plot(TIMES, "b.svg");
      plot(TIMES, "b.png");
      plot(TIMES, "b.pdf");
    } finally {
      Locale.setDefault(before);
    }
    assertThat(folder.resolve("a.svg")).hasSameBinaryContentAs(folder.resolve("b.svg"));
    assertThat(folder.resolve("a.png")).hasSameBinaryContentAs(folder.resolve("b.png"));
    assertThat(folder.resolve("a.pdf")).hasSameBinaryContentAs(folder.resolve("b.pdf"));
    assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isGreaterThan(1500);
  }

  @Test
  void whatCannotBeDrawnIsRefusedAndLeavesNoFile() throws Exception {
    assertThat(plot(GROWTH, "p.gif").err()).contains(".svg, .png or .pdf");
    assertThat(plot("rows,cols,count\n4,4,0\n", "p.svg").err()).contains("no count is above 0");
    assertThat(plot(GROWTH, "p.svg", "--chart", "heat").err()).contains("--from all");
    assertThat(plot(GROWTH, "p.svg", "--chart", "speedup").err()).contains("--threads 1,2");
    assertThat(plot(GROWTH, "p.svg", "--chart", "journeys").err()).contains("no journeys");
    try (var files = Files.list(folder)) {
      assertThat(files).isEmpty();
    }
  }

  @Test
  void oneChessNameMakesOnePanel() throws Exception {
    String counts = Cli.line("sweep --size 2..4 --piece king --from a1").out();
    assertThat(texts(counts))
        .filteredOn(text -> text.contains(" from "))
        .containsExactly("Directed paths of the king from a1");
  }

  @Test
  void aShortArgumentIsNoTiming() throws Exception {
    String times =
        """
        rows,cols,kind,undirected,method,seconds,note
        3,8,cycles,0,backtrack,0.1,
        4,8,cycles,0,backtrack,0.1,four rows
        5,8,cycles,44202,backtrack,0.3,on a laptop
        """;
    assertThat(texts(times, "--chart", "time"))
        .contains("3 × n backtrack", "5 × n backtrack")
        .doesNotContain("4 × n backtrack");
  }
}
