package knights.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every command names the computation that ran, and none passes a repeat off as a check. */
class MethodNamesTest {
  @Test
  void aRowNamesThePassThatRanInPlaceOfAMeeting(@TempDir Path folder) {
    String turned = " --symmetry quarter-turn --method meet";
    assertThat(Cli.line("count 6x6 --format csv" + turned).out()).contains(",ok,frontier,");
    Path file = folder.resolve("s.csv");
    Cli.line("sweep --size 6" + turned + ",frontier -o", file);
    assertThat(file).content().contains("in place of meet").doesNotContain(",ok,meet,");
    assertThat(Cli.line("sweep --size 6" + turned + ",frontier -o", file).err())
        .contains("0 counted, 2 there already");
  }

  @Test
  void aVariantIsAnotherComputationOrIsRefused() {
    String king = "count 4x4 --piece king --variant 1";
    assertThat(Cli.line(king + " --format csv").out()).contains(",2830,5660,ok,frontier,");
    Cli none = Cli.line(king + " --method backtrack");
    assertThat(none.exit()).isEqualTo(2);
    assertThat(none.err()).contains("no variant 1");
  }

  @Test
  void aTableThatNamesNoMethodIsNotCheckedByTheUsualOne() {
    String table = "rows,cols,kind,undirected\n3,10,cycles,16\n3,30,cycles,126169362176\n";
    Cli run = Cli.feed(table, "verify", "-");
    assertThat(run.exit()).isZero();
    assertThat(run.lines().get(0)).contains("agrees (meet");
    assertThat(run.lines().get(1)).contains("agrees (", "another plan");
  }

  @Test
  void aRepeatIsNoCheck(@TempDir Path folder) throws IOException {
    // The clique is too wide for a pass, and the ring of detours forces every move of a search.
    StringBuilder edges = new StringBuilder();
    for (int a = 0; a < 40; a++) {
      edges.append("v%d m%d\nm%d v%d\n".formatted(a, a, a, (a + 1) % 40));
      for (int b = 0; b < a; b++) {
        edges.append("v%d v%d\n".formatted(a, b));
      }
    }
    Path graph = Files.writeString(folder.resolve("ring.txt"), edges);
    String row = Cli.line("count --method backtrack --format csv --graph", graph).out();
    assertThat(row).contains(",1,2,ok,backtrack,");
    Cli run = Cli.feed(row, "verify", "-", "--graph", graph);
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("not checked: it agrees, but only by");
  }
}
