package knights.cli.question;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boxes in every command. */
class BoxesTest {
  private static final String STRIP = "sweep --size 2 --layers 1..4 --piece wazir";

  @TempDir Path folder;

  @Test
  void countsThePublishedPathsOfTheCube() {
    assertThat(Cli.line("count 3x3x3 --piece wazir --kind paths").out())
        .contains("3x3x3 box", "4960608 directed");
    assertThat(Cli.line("count 2x2x2x2 --piece wazir").out()).contains("1344 undirected");
  }

  @Test
  void rowsHaveTheFurtherSidesLastAndAreReadBack() {
    String rows =
        Cli.line(
                "count 2x3x2x1 --piece king --from -1,0,1,0 --to 0,-1,0,0 --holes 1,1,1,0"
                    + " --using 0,0,0,0-1,1,0,0 --format csv")
            .out();
    assertThat(rows)
        .contains("note,using,layers,from_layer,to_layer\n")
        .contains("king,2,3,plain,\"1,1,1,0\",paths,1,0,0,2,", ",2x1,\"1,0\",\"0,0\"\n");
    assertThat(Cli.feed(rows, "verify", "-").out()).contains("1 agrees");
    assertThat(Cli.feed(Cli.feed(rows, "table", "-").out(), "verify", "-").out())
        .contains("1 agrees");
  }

  @Test
  void boxesAndFlatBoardsShareATableAndNeverACount() throws IOException {
    Path table = folder.resolve("t.csv");
    Cli.line("sweep --rows 1..2 --cols 2,8 --piece wazir -o", table);
    assertThat(Cli.line(STRIP + " -o", table).err()).contains("4 counted, 0 there already");
    assertThat(Cli.line(STRIP + " -o", table).err()).contains("0 counted, 4 there already");
    assertThat(Cli.line("verify", table).out()).contains("8 agree");
    assertThat(Cli.line("table --board 2x2xn --format oeis", table).out())
        .startsWith("1, 6, 22, 82\n");
    assertThat(Cli.feed(Cli.line("table", table).out(), "verify", "-").out()).contains("8 agree");
    Path picture = folder.resolve("t.svg");
    assertThat(Cli.line("plot", table, "-o", picture).exit()).isZero();
    assertThat(Files.readString(picture)).contains("2 \u00d7 2 \u00d7 n");
  }

  @Test
  void layersMayBeSavedAsDecimals() {
    String rows = "rows,cols,layers,undirected\n2,2,2.0,6\n2,2,,1\n";
    assertThat(Cli.feed(rows, "verify", "-", "--piece", "wazir").out()).contains("2 agree");
  }

  @Test
  void stripsOfBoxesAreSequences() {
    String rows = Cli.line(STRIP + " --from 0,0,0 --to -1,-1,-1 --piece wazir").out();
    String terms = Cli.feed(rows, "table", "-", "--format", "bfile").out();
    String verify = "verify - --board 2x2xn --piece wazir --from 0,0,0 --to -1,-1,-1 --kind paths";
    assertThat(Cli.feed(terms, (Object[]) verify.split(" ")).out()).contains("4 agree");
    assertThat(Cli.line("recurrence 2x2xn --piece wazir").out())
        .contains("2x2xn box", "4*a(n-1) - a(n-2)");
  }

  @Test
  void drawnLayersHaveHolesAndEnds() throws IOException {
    Path drawing = Files.writeString(folder.resolve("box.txt"), "S..\n...\n\n..#\n.E.\n");
    assertThat(Cli.line("count --piece king", drawing).out())
        .contains("2x3x2 box without 0,2,1 from 0,0,0 to 1,1,1");
    Files.writeString(drawing, "[[['.','.'],['.','.']],[['.','.'],['.','.']]]\n");
    assertThat(Cli.line("count --piece wazir", drawing).out()).contains("2x2x2 box");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3x4x2 |
          2x2x2 | --piece wazir
          3x3x3 | --piece wazir --kind paths
          2x2x2x2 | --piece wazir
          1x3x4 | --piece king
          3x1x4 | --piece king
          2x1x2 | --piece king
          1x2x3 | --piece rook
          1x1x3 | --piece rook --kind paths
          1x1x1 | --kind paths
          2x3x2 | --piece king --holes 0,0,0 --holes 1,2,1
          1x2x3 | --piece rook --holes 0,0,0 --holes 0,1,0
          2x1x3 | --piece rook --holes 0,0,1
          """)
  void checkReadsWhatToursWrites(String box, String options) {
    String rest = options == null ? "" : " " + options;
    for (String format : new String[] {"text", "csv"}) {
      Cli tours = Cli.line("tours " + box + rest + " --limit 3 --format " + format);
      assertThat(tours.exit()).as(tours.err()).isZero();
      for (String board : new String[] {"", " --board " + box}) {
        Cli checked = Cli.feed(tours.out(), (Object[]) ("check -" + board + rest).split(" "));
        assertThat(checked.exit()).as(tours.out() + checked).isZero();
        assertThat(checked.lines()).isNotEmpty().allMatch(line -> line.contains(" of " + box));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 2/4 3//8 7/5 6 | 0 | a closed wazir's tour of 2x2x2
          Layer 1/1 2/4 3/Layer 2/8 7/5 6 | 0 | a closed wazir's tour of 2x2x2
          1 2/4 3//7 8/6 5 | 1 | step 5, 1,0,0 to 1,1,1, is not a wazir's move
          0,0,0 0,1,0 1,1,0 1,0,0 1,0,1 1,1,1 0,1,1 0,0,1 | 0 | a closed
          (1, 1, 1)/(1, 2, 1)/(2, 2, 1)/(2, 1, 2) | 1 | step 4, 2,2,1 to 2,1,2, is not
          0,0,0 0,1,0 0,2,0 | 1 | step 3, 0,2,0, is outside the box
          2x2x1/1 2/4 3 | 1 | it is written for 2x2x1
          a1 a2 b2 b1 | 1 | it is written for a flat board
          1 2 3 4/8 7 6 5 | 2 | 4 rows of 2
          """)
  void checkJudgesToursOfABox(String text, int exit, String words) {
    Cli checked =
        Cli.feed(text.replace('/', '\n'), "check", "-", "--board", "2x2x2", "--piece", "wazir");
    assertThat(checked.out() + checked.err()).contains(words);
    assertThat(checked.exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count 3x3x3 --piece bishop | a bishop has no agreed moves in a box
          count 3x3x3 --piece queen | a queen has no agreed moves in a box
          count 3x3x3 --shape torus | joined edges are not supported with a box
          count 3x3x3 --symmetry classes | not supported with a box
          count 3x3x3 --from a1 | a coordinate for each side of 3x3x3
          count 3x3x3 --from 0,0 | a coordinate for each side of 3x3x3
          count 3x3 --from 0,0,0 | use ROW,COL
          count 3x3x4 --to 0,0,-5 | is off the 3x3x4 board: use 0,0,0 to 2,2,3, or -3,-3,-4 to -1,-1,-1
          count 3x3x4 --from 0,1,2 --holes 0,1,2 | 0,1,2 is a hole
          count 999x999x999 | a box has at most
          tours 3x4x2 -o box.svg | not a box
          """)
  void whatHasNoMeaningIsRefusedByName(String line, String words) {
    Cli refused = Cli.line(line);
    assertThat(refused.err()).contains(words);
    assertThat(refused.exit()).isEqualTo(2);
  }

  @Test
  void countsByStartAreListedAndNotDrawn() {
    String count = "count 2x2x3 --piece wazir --from all";
    assertThat(Cli.line(count).out()).contains("1,1,2", "In all: 1168 directed");
    String rows = Cli.line(count + " --format csv").out();
    assertThat(Cli.feed(rows, "plot", "-", "-o", folder.resolve("p.svg")).err())
        .contains("of a box cannot be drawn");
  }
}
