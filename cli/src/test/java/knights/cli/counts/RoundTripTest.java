package knights.cli.counts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is written as a table is read back as the same counts of the same questions. */
class RoundTripTest {
  private static final List<String> LAYOUTS =
      List.of(
          "--format text",
          "--format text --transpose --group-digits",
          "--format markdown --group-digits",
          "--format latex --transpose --group-digits",
          "--format latex --bare");

  private static Cli feed(String text, String line) {
    Cli run = Cli.feed(text, (Object[]) line.split(" "));
    assertThat(run.exit()).as(text + run.out() + run.err()).isZero();
    return run;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sweep --rows 3,4 --cols 4..7 --kind cycles,paths,unclosable",
        "sweep --rows 2,3 --cols 3,4 --piece 0,1+1,3 --shape cylinder",
        "sweep --rows 3 --cols 3,4 --piece king --shape moebius",
        "sweep --size 2..4 --piece wazir --from a1",
        "sweep --rows 3 --cols 3,4 --piece king --from 0,0 --to 2,2 --holes b2",
        "sweep --rows 3 --cols 10,12 --symmetry classes",
        "sweep --rows 3 --cols 10,14 --symmetry half-turn",
        "count 3x4 --piece king --from all --to a1 --holes b2",
        "count 3x4 --kind paths --by move",
        "count 3x4 --by first-move --from a1"
      })
  void everyLayoutIsReadBack(String command) {
    String csv = feed("", command + " --format csv").out();
    String grids = feed(csv, "table -").out();
    String summary = (csv.lines().count() - 1) + " agree";
    String json = feed("", command + " --format json").out();
    assertThat(feed(json, "table -").out()).isEqualTo(grids);
    for (String layout : LAYOUTS) {
      String printed = feed(csv, "table - " + layout).out();
      Cli again = feed(printed, "table -");
      assertThat(again.out()).as(printed).isEqualTo(grids);
      assertThat(again.err()).as(printed).isEmpty();
    }
    assertThat(feed(grids.replace(" of ", "\u00a0of\u00a0"), "table -").out()).isEqualTo(grids);
    assertThat(feed(grids, "verify -").out()).contains(summary);
    assertThat(feed(feed(grids, "verify - --format csv").out(), "table -").out()).isEqualTo(grids);
  }

  @Test
  void theBoardThatCountPrintsIsReadBack() {
    String command = "count 3x4 --piece king --shape moebius --from all --to a1 --holes b2";
    assertThat(feed(feed("", command).out(), "verify -").out()).contains("11 rows: 11 agree");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"3x10 --kind cycles", "4x4", "3x4 --kind unclosable", "3x4 --piece 0,1+1,3"})
  void whatCountPrintsBelowItsBoardIsNoRow(String question) {
    String board = feed("", "count " + question + " --from all").out();
    String csv = feed("", "count " + question + " --from all --format csv").out();
    assertThat(feed(board + board, "table - --value directed").out())
        .isEqualTo(feed(csv, "table - --value directed").out());
  }

  @Test
  void aCaptionIsNeverRelabelledByAnOption() {
    String grid = feed("rows,cols,kind,undirected\n3,10,cycles,16\n", "table -").out();
    assertThat(Cli.feed(grid, "table", "-", "--shape", "torus").err()).contains("no row suits");
  }

  @Test
  void graphsAreReadBackWhateverTheirVerticesAreCalled(@TempDir Path folder) throws IOException {
    String edges = "NA =x\n=x a-b\na-b 'q\n'q NA\nNA a-b\n";
    Path file = Files.writeString(folder.resolve("my_graph~^.txt"), edges);
    String csv =
        feed("", "count --graph " + file + " --by first-move --from NA --format csv").out();
    assertThat(csv).contains(",'NA,").doesNotContain(",=x");
    assertThat(feed(csv, "verify -").out()).contains("from NA using NA-=x", "3 agree");
    for (String layout : LAYOUTS) {
      assertThat(feed(feed(csv, "table - " + layout).out(), "verify -").out()).contains("3 agree");
    }
    String piped = feed(edges, "count --graph - --format csv").out();
    assertThat(Cli.feed(piped, "verify", "-").err()).contains("line 2", "--graph FILE");
    assertThat(feed(piped, "verify - --graph " + file).out()).contains("1 agrees");
  }

  @Test
  void aBoardWithEmptyRanksIsReadBack() {
    String grid = feed("rows,cols,from,count\n5,5,a1,304\n5,5,c3,64\n", "table -").out();
    assertThat(feed(grid, "table -").out()).isEqualTo(grid).contains("\n4\n");
  }

  @Test
  void aFailedCountKeepsItsStatus() {
    String grid = feed("rows,cols,count,status\n3,9,,too-big\n3,10,16,ok\n", "table -").out();
    assertThat(feed(grid, "table -").out()).isEqualTo(grid).contains("too-big");
  }

  @Test
  void plotDrawsAGridAsItDrawsItsTable(@TempDir Path folder) {
    String csv = feed("", "sweep --rows 3 --cols 10..14:2").out();
    feed(csv, "plot - -o " + folder.resolve("a.svg"));
    feed(feed(csv, "table - --format latex").out(), "plot - -o " + folder.resolve("b.svg"));
    assertThat(folder.resolve("b.svg")).hasSameTextualContentAs(folder.resolve("a.svg"));
  }
}
