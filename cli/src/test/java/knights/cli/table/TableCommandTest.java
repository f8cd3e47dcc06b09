package knights.cli.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableCommandTest {
  private static final String COUNTS =
      """
      rows,cols,kind,undirected,directed,status
      3,12,cycles,176,352,ok
      3,10,cycles,16,32,ok
      5,6,cycles,8,16,ok
      5,10,cycles,,,timed-out
      3,10,paths,3048,6096,ok
      """;

  private static Cli table(String counts, String options) {
    return Cli.feed(counts, (Object[]) ("table - " + options).split(" "));
  }

  @Test
  void aGridForEachKind() {
    assertThat(table(COUNTS, "").out())
        .isEqualTo(
            """
            Undirected cycles of the knight

            rows \\ cols  6         10   12
                      3            16  176
                      5  8  timed-out

            Undirected paths of the knight

            rows \\ cols    10
                      3  3048
            """);
  }

  @Test
  void markdownTransposedAndDirected() {
    assertThat(
            table(
                    COUNTS,
                    "--board 3xn --kind closed --value directed --transpose --format markdown")
                .out())
        .isEqualTo(
            """
            **Directed cycles of the knight**

            | cols \\\\ rows |   3 |
            |-------------:|----:|
            |           10 |  32 |
            |           12 | 352 |
            """);
  }

  @Test
  void startsHaveTheShapeOfTheBoard() {
    String counts = Cli.line("count 2x2 --piece king --holes b2 --from all --format csv").out();
    assertThat(table(counts, "").out())
        .isEqualTo(
            """
            Directed paths of the king from each square of 2x2

               a  b
            2  2  #
            1  2  2
            """);
  }

  @Test
  void holesAndPairsOfEndsAreListed() {
    assertThat(table("rows,cols,holes,count\n3,9,i1,4\n3,9,a1 b1,5\n", "").lines())
        .endsWith("board  holes  count", "  3x9     i1      4", "  3x9  a1 b1      5");
  }

  @Test
  void squareBoardsAreAList() {
    assertThat(table("rows,cols,count\n6,6,9862\n5,5,0\n", "").lines())
        .endsWith("board  count", "  5x5      0", "  6x6   9862");
  }

  @Test
  void theOeisIsToldOfOffsetsAndLongTerms() {
    Cli run = table("5 16\n6 " + "1".repeat(1001) + "\n", "--board 3x2n --format bfile");
    assertThat(run.err())
        .contains("first index is n = 5 (3x10)", "1,000 digits; stop before n = 6");
    assertThat(table("5 " + "1".repeat(1000), "--board 3x2n --format bfile").err())
        .doesNotContain("warning");
  }

  @Test
  void latexTakesACaptionALabelAndGroups() {
    String counts = "rows,cols,count\n3,1000,1234567\n";
    assertThat(table(counts, "--format latex --group-digits --caption 5%_3x4 --label tab:a").out())
        .contains("\\caption{5\\%\\_3$\\times$4}\n\\label{tab:a}\n", " 1000 ", "1\\,234\\,567");
    assertThat(table(counts, "--format latex --bare").out())
        .startsWith("\\begin{tabular}")
        .endsWith("\\end{tabular}\n");
    assertThat(table(counts, "--group-digits").out()).contains("1,234,567");
    assertThat(table(counts, "--caption x").err()).contains("--format latex");
    assertThat(table(counts, "--format latex --label }").err()).contains("--label takes");
    assertThat(table(COUNTS, "--format latex --label x").err()).contains("these rows make 2");
  }

  @Test
  void aFullSetOfPartsIsAddedUp() {
    String parts = "rows,cols,undirected,part\n5,6,3,1/5\n5,6,0,3/5\n5,6,3,1/5\n";
    Cli some = table(parts + "5,6,,4/5\n", "");
    assertThat(some.exit()).isEqualTo(3);
    assertThat(some.err()).contains("missing: --part 2,4..5/5");
    assertThat(Cli.line("count 5x6 --part 2,4..5/5").exit()).isZero();
    assertThat(some.lines()).contains("  5x6   1/5      3");
    String all = parts + "5,6,1,5/5\n5,6,2,4/5\n5,6,2,2/5\n";
    assertThat(table(all, "--format bfile").out()).isEqualTo("6 8\n");
    assertThat(table(all + "5,6,9,\n", "").err())
        .contains("line 2: the parts from here on add up to another count than line 8");
    assertThat(table(all + "5,6,1,3/5\n", "").err()).contains("another count than line 3");
  }

  @Test
  void aSequenceTakesAPartOnlyIfItIsAskedFor() {
    String part = "rows,cols,undirected,part\n5,6,3,1/2\n";
    for (String format : new String[] {"--format bfile", "--format oeis"}) {
      Cli run = table(part, format + " --quiet");
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("missing: --part 2/2");
    }
    String asked = table(part, "--format bfile --part 1/2").out();
    assertThat(asked).isEqualTo("# Undirected tours of the knight in part 1/2\n6 3\n");
    assertThat(table(asked, "--board 5xn").err()).contains("missing: --part 2/2");
  }

  @Test
  void aRowThatIsCutShortIsNeverTakenForAnotherQuestion() {
    for (String question : new String[] {"--part 1/16", "--symmetry half-turn"}) {
      for (String column : new String[] {"", ",remark"}) {
        String[] lines = Cli.line("count 6x6 --format csv " + question).out().split("\n");
        String whole = lines[0] + column + "\n" + lines[1];
        assertThat(table(whole + (column.isEmpty() ? "\n" : ",mine"), question).exit()).isZero();
        for (int end = whole.indexOf(",ok,") + ",ok".length(); end <= whole.length(); end++) {
          Cli cut = table(whole.substring(0, end), "--format bfile --quiet");
          assertThat(cut.exit()).isEqualTo(2);
          assertThat(cut.err()).contains("line 2: no line end");
        }
      }
    }
    Cli reordered = table("version,rows,cols,undirected\n0.1.0,5,6,8", "--format bfile");
    assertThat(reordered.exit()).isEqualTo(2);
    assertThat(reordered.err()).contains("check its undirected");
    assertThat(table(Cli.line("count 6x6 --format csv").out().strip(), "").err()).isEmpty();
  }

  @Test
  void severalFilesGoThroughStandardInput() {
    String first = "rows,cols,undirected,part\n5,6,3,1/2\n";
    Cli refused = table(first, "second.csv");
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("'second.csv'", "with cat");
    String second = "rows,cols,undirected,part\n5,6,5,2/2\n";
    assertThat(table(first + second, "--format bfile").out()).isEqualTo("6 8\n");
  }

  @Test
  void optionsSelectRowsAndNeverRelabelThem() {
    String counts = "rows,cols,symmetry,from,count\n5,6,,,8\n5,6,classes,,3\n5,5,,\"4,0\",304\n";
    assertThat(table(counts, "--symmetry classes --format bfile").out()).isEqualTo("6 3\n");
    assertThat(table(counts, "--from a1 --format bfile").out()).isEqualTo("5 304\n");
    assertThat(table(COUNTS, "--symmetry classes").err()).contains("no row suits --symmetry");
  }

  @Test
  void usersTextStaysText() {
    String counts = "rows,cols,count,status\n3,4,,a_b|<c>&100%\n";
    assertThat(table(counts, "--format markdown").out()).contains("a\\_b\\|\\<c\\>\\&100%");
    assertThat(table(counts, "--format latex").out())
        .contains("3 & a\\_b\\textbar{}\\textless{}c\\textgreater{}\\&100\\% \\\\\n\\bottomrule");
  }

  @Test
  void theNameOfTheOutputChoosesTheFormat(@TempDir Path folder) {
    for (String name : new String[] {"t.tex", "b070030.txt"}) {
      Cli.feed(COUNTS, "table", "-", "--kind=cycles", "--board=3x2n", "-o", folder.resolve(name));
    }
    assertThat(folder.resolve("t.tex")).content().contains("\\toprule");
    assertThat(folder.resolve("b070030.txt")).hasContent("5 16\n6 176\n");
  }

  @Test
  void aBFileFindsItsIndexAndDerivesTheOtherCount() {
    String squares = "rows,cols,kind,undirected\n6,6,paths,3318960\n5,5,paths,864\n";
    assertThat(table(squares, "--format bfile --value directed").out())
        .isEqualTo("5 1728\n6 6637920\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --board 3x2n               | one sequence
          --kind cycles              | both sides vary
          --kind cycles --board 3xn  | n = 11 (3x11) has no count
          --piece king               | no row suits
          --board 6by2               | --board takes
          """)
  void aBFileRefusesMixedSequencesAndGaps(String options, String message) {
    Cli result = table(COUNTS, options + " --format bfile");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(message);
  }

  @Test
  void aSequenceStopsBeforeACountThatFailed() {
    Cli run = table(COUNTS + "5,14,cycles,,,timed-out\n", "--board 5x4n+2 --format bfile --quiet");
    assertThat(run.out()).isEqualTo("1 8\n");
    assertThat(run.err()).contains("before n = 2 (5x10), which is timed-out", "n = 3");
    assertThat(run.exit()).isEqualTo(3);
  }

  @Test
  void roundedAndContradictoryCountsAreNotPublished() {
    assertThat(table("rows,cols,count\n8,8,1.32674E+13\n", "--format bfile").err())
        .contains("line 2", "rounded");
    assertThat(table("rows,cols,count\n8,8,1.32674E+13\n", "").out()).contains("1.32674E+13");
    assertThat(table("rows,cols,count\n5,6,8\n5,6,8\n5,6,9\n", "").err())
        .contains("line 4: another count than line 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"a1", "0,0"})
  void oneStartOnManyBoardsIsOneSequence(String start) {
    String counts = Cli.line("sweep --size 3..5 --from " + start).out();
    assertThat(table(counts, "--format bfile").out()).isEqualTo("3 0\n4 0\n5 304\n");
    assertThat(table(counts, "").lines())
        .filteredOn(line -> line.startsWith("Directed"))
        .containsExactly("Directed paths of the knight from " + start);
  }

  @Test
  void eachEndMayBeNamedInItsOwnWay() {
    String counts = Cli.line("sweep --rows 2..4 --cols 1 --piece wazir --from a1 --to 0,0").out();
    assertThat(table(counts, "--format bfile").out()).isEqualTo("2 1\n3 1\n4 1\n");
  }

  @Test
  void allStartsOfSeveralBoardsStayBoards() {
    String counts = Cli.line("sweep --size 2,3 --piece king --from all --to a1").out();
    assertThat(table(counts, "").lines())
        .filteredOn(line -> line.startsWith("Directed"))
        .containsExactly(
            "Directed paths of the king to 1,0 from each square of 2x2",
            "Directed paths of the king to 2,0 from each square of 3x3");
  }

  @Test
  void countsThatDisagreeAreNotPublished() {
    Cli result = table("rows,cols,undirected,directed\n5,6,8,17\n", "--format bfile");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("not twice", "line 2", "verify");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          9795914085489950,19591828170979900 | 8,16               | true
          ,123456789012345000                | ,1234567890123456  | false
          ,1234567890123450                  | 8,16               | true
          ,1234567890123450                  | ,12345678901234567 | false
          617283945061725,1234567890123450   | 8,16               | false
          1234567890123455,2469135780246910  | 8,16               | false
          ,123456789012340                   | 8,16               | false
          """)
  void zerosAfterTheFifteenthDigitGetAWarning(String row, String other, boolean warns) {
    String counts = "rows,cols,undirected,directed\n8,8," + row + "\n8,9," + other + "\n";
    Cli result = table(counts, "--format bfile --value directed");
    assertThat(result.lines()).hasSize(2);
    assertThat(result.err().contains("8x8 (line 2) has only zeros")).isEqualTo(warns);
  }

  @Test
  void aCountThatIsSurelyRoundedIsNotShownAsExact(@TempDir Path folder) {
    String counts = "rows,cols,directed\n8,8,1234567890123450000\n8,9,1234567890123456\n";
    Cli grid = table(counts, "");
    assertThat(grid.out()).contains("1.23456789012345E+18", "1234567890123456");
    assertThat(grid.err()).contains("8x8 (line 2) looks rounded");
    assertThat(grid.exit()).isEqualTo(3);
    assertThat(table(counts, "--format bfile")).returns(2, Cli::exit).returns("", Cli::out);
    assertThat(Cli.feed(counts, "plot", "-", "-o", folder.resolve("a.svg")).exit()).isEqualTo(3);
    assertThat(table("rows,cols,count\n8,8,1.32674E+13\n", "").exit()).isEqualTo(3);
    assertThat(table(counts.replace("8,8,", "8,8,'"), "--format bfile"))
        .returns(0, Cli::exit)
        .returns("8 1234567890123450000\n9 1234567890123456\n", Cli::out);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"rows,cols | 5,15 | 49071820312352200", "graph | k20.txt | 2432902008176640000"})
  void aTrueCountMayEndInZeros(String columns, String subject, String count) {
    Cli result = table(columns + ",directed\n" + subject + "," + count + "\n", "");
    assertThat(result.out()).contains(count);
    assertThat(result.exit()).isZero();
  }

  @Test
  void aRowThatContradictsItselfIsAFaultUntilItIsCountedAgain(@TempDir Path folder) {
    String counts = "rows,cols,undirected,directed\n3,10,16,32\n5,6,8,17\n";
    Cli grid = table(counts, "");
    assertThat(grid.out()).contains("?").doesNotContain("8", "17");
    assertThat(grid.exit()).isEqualTo(3);
    assertThat(Cli.feed(counts, "plot", "-", "-o", folder.resolve("a.svg")).exit()).isEqualTo(3);
    assertThat(table(counts + "5,6,8,16\n", "").exit()).isZero();
  }
}
