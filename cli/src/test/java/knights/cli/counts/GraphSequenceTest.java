package knights.cli.counts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import knights.cli.Cli;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The triangular grids with 2 to 8 points on a side, whose cycles are A112676 in the OEIS. */
class GraphSequenceTest {
  private static final String B_FILE = "2 1\n3 1\n4 3\n5 26\n6 474\n7 17214\n8 1371454\n";

  @TempDir static Path folder;
  private static Path grids;
  private static String table;

  @BeforeAll
  static void sweep() throws IOException {
    List<String> lines = new ArrayList<>();
    for (int side = 2; side <= 8; side++) {
      lines.add(triangle(side));
    }
    grids = Files.write(folder.resolve("grids.g6"), lines);
    Path counts = folder.resolve("grids.csv");
    assertThat(Cli.run("sweep", "--graph", grids, "-o", counts).exit()).isZero();
    table = Files.readString(counts);
  }

  private static String triangle(int side) {
    List<int[]> points = new ArrayList<>();
    for (int row = 0; row < side; row++) {
      for (int col = 0; col <= row; col++) {
        points.add(new int[] {row, col});
      }
    }
    StringBuilder bits = new StringBuilder();
    for (int later = 0; later < points.size(); later++) {
      for (int[] earlier : points.subList(0, later)) {
        int down = points.get(later)[0] - earlier[0];
        int across = points.get(later)[1] - earlier[1];
        bits.append(down <= 1 && (across == 0 || across == 1) ? 1 : 0);
      }
    }
    StringBuilder text = new StringBuilder().appendCodePoint(63 + points.size());
    for (int at = 0; at < bits.length(); at += 6) {
      text.appendCodePoint(63 + Integer.parseInt((bits + "00000").substring(at, at + 6), 2));
    }
    return text.toString();
  }

  private static Cli feed(String input, String line) {
    return Cli.feed(
        input, List.of(line.split(" ")).stream().map(it -> it.equals("G") ? grids : it).toArray());
  }

  @Test
  void aSweepBecomesTheBFile() {
    assertThat(feed(table, "table - --format bfile --offset 2").out()).isEqualTo(B_FILE);
    assertThat(feed(table, "table - --format oeis").out())
        .isEqualTo("1, 1, 3, 26, 474, 17214, 1371454\nOffset: 1\n");
    assertThat(feed(B_FILE, "table - --graph G --offset 2 --format bfile").out()).isEqualTo(B_FILE);
  }

  @Test
  void verifyFindsAChangedDigit() {
    Cli right =
        feed("# Cycles on the king's own triangles\n" + B_FILE, "verify - --graph G --offset 2");
    assertThat(right.exit()).as(right.toString()).isZero();
    Cli wrong = feed(B_FILE.replace("17214", "17274"), "verify - --graph G --offset 2");
    assertThat(wrong.exit()).isEqualTo(1);
    assertThat(wrong.out())
        .containsPattern("line 6 .*#6 cycles +differs.*17214")
        .contains("7 rows: 6 agree, 1 differs");
  }

  @Test
  void termsWithNoGraphAreNotChecked() {
    Cli run = feed("1 1\n" + B_FILE + "9 231924780\n", "verify - --graph G --offset 2");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("no graph has this index", "7 agree, 0 differ, 2 not checked");
  }

  @Test
  void aListStartsWithTheFirstGraph() {
    assertThat(feed("1, 1, 3, 26", "verify - --graph G").out()).contains("4 agree");
    assertThat(feed("1, 1, 3, 26", "verify - --graph G --offset 0").out()).contains("4 agree");
    assertThat(feed("3 1\n4 3\n5 26\n", "verify - --graph G").out()).contains("give --offset");
  }

  @Test
  void plotDrawsThemAgainstTheirIndex() {
    Path picture = folder.resolve("grids.svg");
    assertThat(Cli.feed(table, "plot", "-", "--offset", "101", "-o", picture).exit()).isZero();
    assertThat(picture).content().contains("Index n", ">106<", ">grids.g6<");
  }

  @Test
  void whatIsNoSequenceIsRefused() {
    String gap = table.replaceFirst(".*#3.*\n", "");
    String[][] cases = {
      {gap, "table - --format bfile", "n = 3 (" + grids + "#3) has no count"},
      {table.replace("grids.g6#3", "other.g6#3"), "table - --format oeis", "are of two files"},
      {table, "table - --offset 2", "--offset"},
      {table, "verify - --offset 2", "--offset"},
      {B_FILE, "verify - --graph G --piece king", "--piece"},
      {B_FILE, "verify - --graph G --board 3xn", "--board"},
      {B_FILE, "verify - --graph G --offset 20", "lower --offset"},
      {"20 5\n21 6\n", "verify - --graph G", "no index has a graph"},
      {B_FILE, "verify - --graph absent.g6", "absent.g6"},
    };
    for (String[] refused : cases) {
      Cli run = feed(refused[0], refused[1]);
      assertThat(run.exit()).as(refused[1]).isEqualTo(2);
      assertThat(run.err()).contains(refused[2]);
    }
  }
}
