package knights.cli.journey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static knights.cli.journey.Boards.FOUR;
import static knights.cli.journey.Boards.FOUR_SOLVED;
import static knights.cli.journey.Boards.GRID_3;
import static knights.cli.journey.Boards.GRID_4;
import static knights.cli.journey.Boards.THREE;
import static knights.cli.journey.Boards.THREE_SOLVED;
import static knights.cli.journey.Boards.results;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import knights.cli.Cli;
import knights.cli.text.SavedForms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a file of boards may look like, and what is said when it looks otherwise. */
class JourneyFormsTest {
  private static final String ONE_SOLVED = "1,0,0,ok,";

  private static String invalid(Object size, int line, String cause) {
    return size + ",,,invalid,line " + line + ": " + cause;
  }

  static Stream<String> waysToTypeABoard() {
    return Stream.of(
        FOUR,
        GRID_4,
        "1\n" + FOUR,
        "1\n" + GRID_4,
        FOUR.replace(" ", "\t"),
        FOUR.replace(" ", "   ").replace("\n", "  \n "),
        FOUR.replace(" ", "\u00A0"),
        FOUR.replace(" ", ","),
        FOUR.replace(" ", ", "),
        FOUR.replace(" ", " ; "),
        "4;;;\n;;;\n" + GRID_4.replace(" ", ";"),
        FOUR.replaceAll("\\d+", "\"$0\"").replace(" ", ","),
        FOUR.replaceAll("\\d+", "00000000$0"),
        FOUR.replaceAll("\\d+", "$0.0"),
        FOUR.replace("13", "1.300000000000000000e+01"),
        FOUR.replace(" ", ",").replaceAll("(?m)^", ",,"),
        "\n\n" + FOUR.replace("\n", "\n\n"),
        GRID_4.replace("\n", "\n\n"),
        GRID_4.replace("16\n", "16\n\n"),
        "체스판 여행 1\n2024-01-05\n" + FOUR,
        "1 board\n1\n" + FOUR,
        "4 x 4\n" + GRID_4,
        "N = 4\n" + GRID_4,
        "# 1 2 3\n4 # the size\na b c d\n" + GRID_4 + "// the end\n",
        "[[" + GRID_4.strip().replace(" ", ", ").replace("\n", "], [") + "]]\n",
        "[[" + GRID_4.strip().replace("\n", "]\n [") + "]]\n",
        GRID_4.replace(" ", " | ").replaceAll("(?m)^.+", "| $0 |\n|---|---|---|---|"),
        FOUR + "\u001A\n");
  }

  @ParameterizedTest
  @MethodSource("waysToTypeABoard")
  void everyFormGivesTheCleanAnswer(String text) {
    SavedForms.of(text)
        .forEach(
            (form, bytes) -> {
              assertThat(results(bytes)).as(form).containsExactly(FOUR_SOLVED);
              assertThat(Cli.feed(bytes, "judge", 16952).out()).as(form).isEqualTo("23 0\n");
            });
  }

  @Test
  void boardsFollowOneAnother() {
    for (String text :
        List.of(
            THREE + FOUR + THREE,
            "3\n" + THREE + FOUR + THREE,
            GRID_3 + GRID_4 + GRID_3,
            THREE + GRID_4 + "\n" + GRID_3,
            THREE + "\uFEFF" + FOUR + "Board 3\n" + GRID_3)) {
      assertThat(results(text)).containsExactly(THREE_SOLVED, FOUR_SOLVED, THREE_SOLVED);
    }
  }

  private static String wrongCount(int count, int boards) {
    String cause = " is neither the next board's N nor the number of boards, which is ";
    return invalid("", 1, count + cause + boards);
  }

  @Test
  void theFirstNumberIsACountIfItCannotBeN() {
    assertThat(results("2\n" + GRID_4.repeat(2))).containsExactly(FOUR_SOLVED, FOUR_SOLVED);
    assertThat(results("3\n" + GRID_3.repeat(3))).hasSize(3).containsOnly(THREE_SOLVED);
    assertThat(results("3\n" + GRID_4 + FOUR))
        .containsExactly(FOUR_SOLVED, FOUR_SOLVED, wrongCount(3, 2));
    assertThat(results(THREE.replace(" 9", "") + FOUR))
        .containsExactly(invalid(3, 2, "the row has 2 numbers, but N is 3"), FOUR_SOLVED);
  }

  @Test
  void linesAreNumberedAcrossBlocksWithAnyLineEnd() {
    String text = THREE.repeat(30_000) + THREE.replace("9", "7");
    for (String end : List.of("\n", "\r\n", "\r")) {
      assertThat(results(text.replace("\n", end)))
          .hasSize(30_001)
          .endsWith(THREE_SOLVED, invalid(3, 120_003, "7 appears twice, 9 is missing"));
    }
  }

  @Test
  void aCountMayStandOverManyBlocks() {
    String grids = GRID_4.repeat(60_000);
    assertThat(results("60000\n" + grids)).isEqualTo(Collections.nCopies(60_000, FOUR_SOLVED));
    assertThat(results("60001\n" + grids))
        .hasSize(60_001)
        .endsWith(FOUR_SOLVED, wrongCount(60_001, 60_000));
    assertThat(results("2\n" + Boards.generate(600, 2, 1).replace("\n600\n", "\n").substring(4)))
        .hasSize(2)
        .allMatch(row -> row.endsWith(",ok,"));
  }

  @Test
  void boardsOfOneSquareAreToldFromCounts() {
    assertThat(results("1\n1\n")).containsExactly(ONE_SOLVED);
    assertThat(results("1\n1\n1\n")).containsExactly(ONE_SOLVED);
    assertThat(results("1\n1\n1\n1\n")).containsExactly(ONE_SOLVED, ONE_SOLVED);
    assertThat(results("2\n1\n1\n1\n1\n")).containsExactly(ONE_SOLVED, ONE_SOLVED);
    assertThat(results("1\n1\n" + THREE)).containsExactly(ONE_SOLVED, THREE_SOLVED);
  }

  @Test
  void aWrongCountIsReported() {
    assertThat(results("3\n" + FOUR)).containsExactly(FOUR_SOLVED, wrongCount(3, 1));
    assertThat(results("1\n" + FOUR + THREE)).hasSize(3).startsWith(FOUR_SOLVED, THREE_SOLVED);
  }

  static Stream<Object[]> badBoards() {
    String size = "N must be a whole number from 1 to 4000, not ";
    return Stream.of(
        new Object[][] {
          {THREE.replace("9", "7"), invalid(3, 8, "7 appears twice, 9 is missing")},
          {
            THREE.replaceAll("[89]", "7"),
            invalid(3, 8, "7 appears 3 times, 8 and 1 more are missing")
          },
          {THREE.replace("9", "10"), invalid(3, 7, "10 is not from 1 to 9, 9 is missing")},
          {THREE.replace("5", "0"), invalid(3, 9, "0 is not from 1 to 9, 5 is missing")},
          {THREE.replace("6", "-6"), invalid(3, 8, "'-6' is not a whole number from 1 to 9")},
          {THREE.replace("6", "6.5"), invalid(3, 8, "'6.5' is not a whole number from 1 to 9")},
          {THREE.replace("6", "\"6,006\""), invalid(3, 8, "6006 is not from 1 to 9, 6 is missing")},
          {"1e999999999\n", invalid("", 6, size + "'1e999999999'")},
          {THREE.replace("8", "#N/A"), invalid(3, 8, "'#N/A' is not a whole number from 1 to 9")},
          {THREE.replace("8", "B"), invalid(3, 8, "'B' is not a whole number from 1 to 9")},
          {
            THREE.replace("6", "4294967302"),
            invalid(3, 8, "'4294967302' is not a whole number from 1 to 9")
          },
          {THREE.replace(" 6 ", ",,"), invalid(3, 8, "a cell is empty")},
          {THREE.replace(" 6", ""), invalid(3, 8, "the row has 2 numbers, but N is 3")},
          {THREE.replace("8 6 7\n", ""), invalid(3, 6, "the board has only 2 of its 3 rows")},
          {THREE + "4 2 5\n", invalid(3, 10, "the board has more rows than N, which is 3")},
          {"0\n", invalid("", 6, size + 0)},
          {"-3\n" + GRID_3, invalid("", 6, size + "'-3'")},
          {"4001\n" + GRID_3, invalid("", 6, size + 4001)},
          {"2000000000\n" + GRID_3, invalid("", 6, size + 2_000_000_000)},
        });
  }

  @ParameterizedTest
  @MethodSource("badBoards")
  void aBadBoardIsNamedAndTheOthersAreSolved(String bad, String row) {
    assertThat(results(FOUR + bad + THREE)).containsExactly(FOUR_SOLVED, row, THREE_SOLVED);
  }

  @Test
  void withoutHeadingsAnEmptyLineEndsABadBoard() {
    for (String bad :
        List.of(
            GRID_3.replace("4 2 5\n", ""), GRID_3.replace(" 9", ""), GRID_3.replace('9', '7'))) {
      List<String> rows = results(bad + "\n" + GRID_3 + "\n" + GRID_4);
      assertThat(rows).hasSize(3).endsWith(THREE_SOLVED, FOUR_SOLVED);
      assertThat(rows.get(0)).contains("invalid");
    }
  }

  @Test
  void whatIsNoFileOfBoardsIsRefused() {
    assertThat(results("")).singleElement().asString().contains("no board found");
    assertThat(results("2000000000\n")).singleElement().asString().contains("1 to 4000");
    assertThat(results("1 ".repeat(4001))).singleElement().asString().contains("4001 numbers");
    assertThat(results("PK\3\4\0\0\0\0".getBytes(UTF_8)).get(0)).contains("not a text file");
  }

  @Test
  void aLineMayBeAsLongAsTheLimit() {
    String longest = "x".repeat(BlockScanner.MAX_LINE) + "\n";
    assertThat(results(THREE + longest + longest + FOUR))
        .containsExactly(THREE_SOLVED, FOUR_SOLVED);
    assertThat(results(THREE + "x" + longest + FOUR))
        .containsExactly(
            THREE_SOLVED,
            invalid("", 5, "the line is longer than the limit of 1048576 characters"));
  }
}
