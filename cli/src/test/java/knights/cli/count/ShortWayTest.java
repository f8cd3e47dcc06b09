package knights.cli.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rows of small graphs are those that the long way writes, which --variant 0 asks for. */
class ShortWayTest {
  private interface Edges {
    boolean has(int lower, int higher);
  }

  private static String graph6(int size, Edges edges) {
    StringBuilder bits = new StringBuilder();
    for (int higher = 1; higher < size; higher++) {
      for (int lower = 0; lower < higher; lower++) {
        bits.append(edges.has(lower, higher) ? '1' : '0');
      }
    }
    StringBuilder text = new StringBuilder();
    text.append(size < 63 ? "" : "~?" + (char) ('?' + size / 64)).append((char) ('?' + size % 64));
    for (int at = 0; at < bits.length(); at += 6) {
      text.append((char) ('?' + Integer.parseInt((bits + "00000").substring(at, at + 6), 2)));
    }
    return text + "\n";
  }

  /** Among random graphs are some that are too small, too large, too hard, or not simple. */
  private static String stream() {
    Random random = new Random(1);
    StringBuilder graphs = new StringBuilder();
    for (int round = 0; round < 60; round++) {
      double density = random.nextDouble();
      graphs.append(graph6(1 + random.nextInt(9), (a, b) -> random.nextDouble() < density));
      if (round == 30) {
        graphs.append(graph6(64, (a, b) -> b - a == 1 || b - a == 63));
        graphs.append(graph6(65, (a, b) -> b - a == 1 || b - a == 64));
        graphs.append(graph6(48, (a, b) -> b - a <= 3));
        graphs.append(":BcN\n:B_i\n&BP_\n");
      }
    }
    return graphs.toString();
  }

  /** Drops the method, the time and the note. */
  private static List<String> bare(Cli run) {
    assertThat(run.exit()).as(run.err()).isZero();
    return run.lines().stream()
        .map(line -> line.replaceAll("directed \\(.*", "directed"))
        .map(
            line -> line.replaceAll(",ok,\\w*,(\\d+),[\\d.]*,([^,]*),(\"[^\"]*\"|[^,]*)", ",$1,$2"))
        .map(line -> line.replaceAll("\"(method|seconds|note)\":(\"[^\"]*\"|[^,]*)", ""))
        .toList();
  }

  @Test
  void theRowsAreThoseOfTheLongWay(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a, \"b\" #1.g6");
    for (String options :
        List.of(
            "--format text --threads 1",
            "--format csv --threads 3",
            "--format csv --kind paths",
            "--format json --keep 1..100",
            "--format graph6 --keep 0")) {
      Files.writeString(file, stream() + (options.contains("graph6") ? "" : "Bw\n;\n"));
      Cli quick = Cli.line("count " + options + " --graph", file);
      Cli slow = Cli.line("count --variant 0 " + options + " --graph", file);
      assertThat(bare(quick)).as(options).hasSizeGreaterThan(9).isEqualTo(bare(slow));
      assertThat(quick.err()).isEqualTo(slow.err());
    }
  }

  @Test
  void rowsKeepTheirOrderAcrossWindows() {
    List<String> lines = Cli.feed("Bw\nC~\nBg\n".repeat(1500), "count", "--graph", "-").lines();
    assertThat(lines).hasSize(4500);
    for (int at = 1; at < lines.size(); at++) {
      int cycles = new int[] {1, 3, 0}[at % 3];
      assertThat(lines.get(at))
          .endsWith("-#" + (at + 1) + ": " + cycles + " undirected, " + 2 * cycles + " directed");
    }
  }

  @Test
  void aLoneGraphGetsItsParagraphAndAChosenMethodIsUsed() {
    assertThat(Cli.feed("Bg\n", "count", "--graph", "-").out()).contains("Why: ");
    Cli run = Cli.feed("C~\nC~\n", "count", "--graph", "-", "--method=frontier", "--format=csv");
    assertThat(run.lines().get(2)).contains(",3,6,ok,frontier,");
  }

  @Test
  void theTimeLimitHolds() {
    String graphs = graph6(20, (a, b) -> true).repeat(2);
    Cli run = Cli.feed(graphs, "count", "--graph", "-", "--time-limit", "0.001ms");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).doesNotContain("undirected");
  }
}
