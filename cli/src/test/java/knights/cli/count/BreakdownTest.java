package knights.cli.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** --by, --part and --stats. The totals are published counts. */
class BreakdownTest {
  private static final int DIRECTED = 11;
  private static final int SECONDS = 15;

  private static List<String[]> rows(String line) {
    Cli run = Cli.line(line + " --format csv");
    assertThat(run.exit()).as(run.err()).isZero();
    return run.lines().stream().skip(1).map(row -> row.split(",", -1)).toList();
  }

  /** 5x5 has 1728 directed paths of 24 moves, 304 from a corner; 3x10 has 32 cycles of 30. */
  @ParameterizedTest
  @CsvSource({
    "count 5x5 --kind paths --by first-move, 96, 1728",
    "count 5x5 --from all --by first-move, 96, 1728",
    "count 5x5 --from a1 --by first-move --method frontier, 2, 304",
    "count 5x5 --kind paths --by move, 48, 41472",
    "count 3x10 --by first-move, 2, 64",
    "count 3x10 --kind cycles --from e2 --by first-move, 4, 64",
    "count 3x10 --by move, 50, 960",
    "count 1x1 --kind paths --by first-move, 1, 1",
    "sweep --rows 3 --cols 9..10 --by move, 94, 960",
  })
  void rowsAddUp(String line, int count, long sum) {
    List<String[]> rows = rows(line);
    assertThat(rows).hasSize(count);
    assertThat(rows.stream().mapToLong(row -> Long.parseLong(row[DIRECTED])).sum()).isEqualTo(sum);
  }

  @Test
  void symmetricMovesAreCountedOnceUnlessEachRowTimesASearch() {
    String line = "count 5x5 --from c3 --by first-move";
    assertThat(rows(line)).hasSize(8).filteredOn(row -> !row[SECONDS].isEmpty()).hasSize(1);
    assertThat(rows(line + " --method backtrack"))
        .hasSize(8)
        .noneMatch(row -> row[SECONDS].isEmpty());
  }

  @Test
  void textNamesEachMoveFromItsStart() {
    assertThat(Cli.line("count 5x5 --from a1 --by first-move").lines())
        .endsWith("  a1-b3: 152 directed", "  a1-c2: 152 directed", "In all: 304 directed");
    assertThat(Cli.line("count 5x6 --by first-move").lines())
        .endsWith("In all: 8 undirected, 16 directed");
  }

  @Test
  void aRowThatFailsDoesNotStopTheOthers() {
    Cli run = Cli.line("count 30x30 --by first-move");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.lines()).filteredOn(line -> line.contains("too-big")).hasSize(2);
    assertThat(run.out()).doesNotContain("In all");
  }

  @Test
  void aPartThatBecameADateIsNamedAndCountedAgain(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("parts.csv");
    Cli.line("count 6x6 --part 1..2/4 -o", file);
    Files.writeString(file, Files.readString(file).replace("2/4", "02-Apr"));
    assertThat(Cli.line("count 6x6 --part 1..2/4 -o", file).err())
        .contains("kept but not used: 1", "line 3: ", "'02-Apr'", "1 counted, 1 there already");
    assertThat(file).content().contains(",02-Apr,", ",2/4,");
  }

  /** Cut short, part 1/16 reads as the whole count, or as part 1/1. */
  @ParameterizedTest
  @CsvSource({
    "--part 1/16, '', sweep --size 5",
    "--part 1/16, '', count 5x6 --part 1/2",
    "--part 1/16, ',remark', sweep --size 5",
    "--symmetry half-turn, '', sweep --size 5",
    "--symmetry half-turn, ',remark', count 5x6 --part 1/2"
  })
  void aRowCutInItsKeyNeverAnswersAnotherQuestion(
      String question, String column, String next, @TempDir Path folder) throws IOException {
    List<String> lines = Cli.line("count 6x6 --format csv " + question).lines();
    String row = lines.get(1);
    Path file = folder.resolve("cut.csv");
    for (int end = row.lastIndexOf(",,"); end <= row.length(); end++) {
      String cut = row.substring(0, end);
      Files.writeString(file, lines.get(0) + column + "\n" + cut);
      assertThat(Cli.line(next + " -o", file).err()).contains("may be cut short");
      assertThat(Files.readAllLines(file)).contains("# " + cut).noneMatch(it -> it.startsWith(cut));
    }
  }

  @Test
  void aWholeKeyNeedsNoLineEndWhereAnotherCellFollowsIt(@TempDir Path folder) throws IOException {
    List<String> lines = Cli.line("count 6x6 --format csv --part 1/16").lines();
    Path file = folder.resolve("saved.csv");
    Files.writeString(file, lines.get(0) + ",remark\n" + lines.get(1) + ",mine");
    assertThat(Cli.line("sweep --size 5 -o", file).err()).doesNotContain("cut short");
    assertThat(Files.readAllLines(file)).contains(lines.get(1) + ",mine");
  }

  @Test
  void joinedFilesOfPartsBecomeOneTable(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("parts.csv");
    String part = "count 6x6 --format csv --part ";
    Files.writeString(file, Cli.line(part + "1/3").out() + Cli.line(part + "3/3").out());
    assertThat(Cli.line(part + "1..3/3 -o", file).err().lines())
        .singleElement()
        .asString()
        .endsWith("1 counted, 2 there already");
    assertThat(Files.readAllLines(file)).hasSize(4);
  }

  @Test
  void aJoinedFileIsNeverReadUnderOtherColumns(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("joined.csv");
    String plain = Cli.line("count 5x6 --format csv").out();
    String part = Cli.line("count 6x6 --format csv --part 2/4").out();
    String joined = plain.replace(",note\n", ",note,remark\n") + part;
    Files.writeString(file, joined);
    Cli refused = Cli.line("sweep --size 6 -o", file);
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("line 3: this header has other columns than that of line 1");
    assertThat(file).hasContent(joined);
    Files.writeString(file, part + plain.replace("\n", ",\n"));
    assertThat(Cli.line("sweep --rows 5..6 --cols 6 -o", file).err())
        .contains("1 counted, 1 there already");
    assertThat(Files.readAllLines(file)).hasSize(4);
  }

  @Test
  void aCutRowStaysACommentInTheNextSweep(@TempDir Path folder) throws IOException {
    List<String> lines = Cli.line("count 6x6 --format csv --part 2/4").lines();
    Path file = folder.resolve("cut.csv");
    Files.writeString(file, "who," + lines.get(0) + "\nme," + lines.get(1).replace("2/4", ""));
    assertThat(Cli.line("sweep --size 5 -o", file).err()).contains("kept as a comment");
    assertThat(Cli.line("sweep --size 5..6 -o", file).err()).contains("1 counted, 1 there already");
    assertThat(file).content().contains(",9862,", "# me,");
  }

  @Test
  void aFileOfPartsGetsThoseThatItLacks(@TempDir Path folder) {
    Path file = folder.resolve("parts.csv");
    assertThat(Cli.line("count 6x6 --part 2..3/4 -o", file).exit()).isZero();
    assertThat(Cli.line("count 6x6 --part 1..4/4 -o", file).err())
        .contains("2 counted, 2 there already");
    assertThat(Cli.line("table", file).out()).contains("9862");
    assertThat(Cli.line("count 6x6 --part 1..4/4").lines())
        .endsWith("In all: 9862 undirected, 19724 directed");
  }

  @Test
  void statsGoToStandardError() {
    Cli search = Cli.line("count 6x6 --method backtrack --threads 3 --stats --quiet");
    assertThat(search.out()).isEqualTo(Cli.line("count 6x6").out());
    assertThat(search.err())
        .containsPattern("[1-9]\\d{3,} nodes, [1-9]\\d* tasks, \\d+ steals")
        .containsPattern("busy: \\d+% \\d+% \\d+%");
    assertThat(Cli.line("sweep --size 6 --method frontier --stats").err())
        .containsPattern(": [1-9]\\d{2,} states, [1-9]\\d* tasks");
  }

  @ParameterizedTest
  @CsvSource({
    "--by moves, did you mean move",
    "--by move --from all, --by move is not supported with --from all",
    "--by move --symmetry classes, --symmetry is not supported with --by",
    "--part 1/2 --method frontier --format csv, counts no parts",
    "--part 1/2 --method backtrack, counts no parts",
    "--part 3, use 3/16",
    "--part 5/4, from 1 to 4",
    "--part 0/4, from 1 to 4",
  })
  void badUsageGetsOneLine(String options, String cause) {
    Cli refused = Cli.line("count 5x6 " + options);
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).hasLineCount(1).contains(cause);
  }
}
