package knights.cli.tour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import knights.cli.Cli;
import knights.cli.text.SavedForms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CheckCommandTest {
  private static final String GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
  private static final String NAMES = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\n";
  private static final String PAIRS = "0,0 1,2 2,0 0,1 1,3 2,1 0,2 2,3 1,1 0,3 2,2 1,0\n";
  private static final String COLUMN = PAIRS.replace(' ', '\n');
  private static final String CSV = "tour,step,row,col\n" + String.join("", csvRows(1));
  private static final String VALID = "tour 1: a knight's tour of 3x4 that does not close\n";

  private static List<String> csvRows(int tour) {
    List<String> rows = new ArrayList<>();
    for (String pair : COLUMN.lines().toList()) {
      rows.add(tour + "," + (rows.size() + 1) + "," + pair + "\n");
    }
    return rows;
  }

  private static Cli check(String text, String options) {
    return Cli.feed(text, (Object[]) ("check - " + options).strip().split(" "));
  }

  static Stream<Map.Entry<String, String>> forms() {
    Map<String, String> forms = new LinkedHashMap<>();
    Map.of("grid", GRID, "names", NAMES, "pairs", COLUMN, "csv", CSV)
        .forEach(
            (name, text) -> {
              forms.put(name, text);
              forms.put(name + ", tabs", text.replaceAll("[ ,]", "\t"));
              forms.put(name + ", runs of spaces", "  " + text.replaceAll("[ ,]", "   "));
              forms.put(name + ", commas", text.replaceAll("[ ,]", ", "));
              forms.put(name + ", semicolons", text.replaceAll("[ ,]", ";"));
              forms.put(name + ", padded", text.replace(' ', ',').replace("\n", ",,\n") + ",,,\n");
              forms.put(name + ", quoted", text.replace(' ', ',').replaceAll("\\w+", "\"$0\""));
              forms.put(name + ", empty lines", "\n \n" + text + "\n\n");
              forms.put(name + ", title", "A tour of 3 x 4 from a3\n" + text);
              forms.put(name + ", numbered title", "Tour 1\n\n" + text);
              forms.put(name + ", comments", "#\n# from a3\n# 8 x 8\n// 1 2\n" + text + "# end\n");
              forms.put(name + ", dated", "Exported:,2026-01-05\n" + text);
              forms.put(name + ", fenced", "```\n" + text + "```\n");
              forms.put(name + ", upper case", text.toUpperCase(Locale.ROOT));
            });
    forms.put("grid from 0", "0 3 6 9\n11 8 1 4\n2 5 10 7\n");
    forms.put("grid under its size", "3 4\n" + GRID);
    forms.put("grid in lists", "[[1, 4, 7, 10],\n [12, 9, 2, 5], [3, 6, 11, 8]]\n");
    forms.put("grid with rules", GRID.replace(" ", " | ").replace("\n", " |\n+---+---+\n"));
    forms.put("names in lines", NAMES.replace(' ', '\n'));
    forms.put("names with dashes", NAMES.replace(' ', '-'));
    forms.put("names with arrows", NAMES.replace(" ", " -> "));
    forms.put("names as moves", "1. Na3 2.Nc2 3. " + NAMES.substring(6));
    forms.put(
        "long algebraic",
        NAMES.replaceAll("(\\w\\d) (?=(\\w\\d))", "1. N$1-$2 ").replace(" a2\n", "\n"));
    forms.put(
        "moves of pairs",
        COLUMN.replaceAll("(.+)\n(?=(.+))", "($1) -> ($2)\n").replace("\n1,0\n", "\n"));
    forms.put("grid of floats", GRID.replaceAll("\\d+", "$0.").replace("12.", "1.20e+01"));
    forms.put("csv of floats", CSV.replaceAll("\\d+", "$0.0"));
    forms.put("pairs with dashes", PAIRS.replace(' ', '-'));
    addPairsAndTables(forms);
    return forms.entrySet().stream();
  }

  private static void addPairsAndTables(Map<String, String> forms) {
    forms.put("pairs on a line", PAIRS);
    forms.put("pairs with semicolons between", PAIRS.replace(' ', ';'));
    forms.put("pairs as quoted cells", PAIRS.replaceAll("\\d,\\d", "\"$0\"").replace(' ', ','));
    forms.put("pairs in brackets", PAIRS.replaceAll("(\\d),(\\d)", "($1, $2),"));
    forms.put("pairs from 1", "1,1 2,3 3,1 1,2 2,4 3,2 1,3 3,4 2,2 1,4 3,3 2,1\n");
    forms.put("csv of two columns", " Row , Col \n" + COLUMN);
    forms.put("csv reordered", CSV.replaceAll("(.*),(.*),(.*),(.*)", "$4,my note,$2,$3,$1"));
    forms.put("csv with empty lines", CSV.replace("\n", "\n\n"));
    forms.put("grid under its size, apart", "3 4\n\n" + GRID);
    forms.put("grid with an empty row", GRID.replace("5\n", "5\n,,,\n"));
    forms.put("grid from MATLAB", "[" + GRID.strip().replace("\n", "; ") + "]\n");
    forms.put("grid in LaTeX", GRID.replace(" ", " & ").replace("\n", " \\\\ \\hline\n"));
    forms.put("grid of bracketed cells", GRID.replaceAll("(\\d+) ?", "[$1]"));
    forms.put("grid in JSON", "{\"tour\": [[1,4,7,10],[12,9,2,5],[3,6,11,8]]}\n");
    forms.put("grid, double-spaced", GRID.replace("\n", "\n\n"));
    forms.put("pairs, double-spaced", COLUMN.replace("\n", "\n\n"));
    forms.put("names, double-spaced", NAMES.replace(" ", "\n\n"));
    forms.put("names joined", "Scenario #1:\n" + NAMES.replace(" ", "").toUpperCase(Locale.ROOT));
    forms.put("names in Python", "path = ['" + NAMES.strip().replace(" ", "', '") + "']\n");
    forms.put("names with spaced dashes", NAMES.replace(" ", " - "));
    forms.put("pairs as steps", COLUMN.replaceAll("(\\d),(\\d)", "Step 1: ($1, $2)"));
    forms.put(
        "pairs with arrows", "Path: " + PAIRS.replaceAll("(\\d,\\d)", "($1)").replace(" ", "->"));
    forms.put("pairs with spaced dashes", PAIRS.replace(" ", " - "));
    forms.put("grid with spaced dashes", GRID.replace(" ", " - "));
    forms.put("grid with files and ranks", "  a b c d\n3 1 4 7 10\n2 12 9 2 5\n1 3 6 11 8\n");
    forms.put(
        "grid with ranks on both sides", "3 1 4 7 10 3\n2 12 9 2 5 2\n1 3 6 11 8 1\nA B C D\n");
    forms.put("grid from pandas", "   0 1 2 3\n0 1 4 7 10\n1 12 9 2 5\n2 3 6 11 8\n");
    forms.put("grid from pandas as CSV", ",0,1,2,3\n0,1,4,7,10\n1,12,9,2,5\n2,3,6,11,8\n");
    forms.put("grid from NumPy", "array([[1, 4, 7,\n 10],\n [12, 9, 2, 5],\n [3, 6, 11, 8]])\n");
    forms.put(
        "grid as indented JSON",
        "[\n [\n"
            + GRID.strip().replace("\n", "\n ],\n[\n").replaceAll("(?<=\\d) ", ",\n")
            + "\n ]\n]\n");
    forms.put("grid between rules", "-----------\n" + GRID + "-----------\n");
    forms.put("pairs under their size", "3 4\n" + COLUMN);
    forms.put("names under their number", "12\n" + NAMES);
    forms.put("names with an empty row", NAMES.replace(" d2 ", "\n\nd2 "));
    forms.put(
        "csv of two columns, with an empty row", "row,col\n" + COLUMN.replace("1,3", "\n1,3"));
    forms.put("grid in column C", GRID.replace(" ", ",").replaceAll("(?m)^", ",,"));
    forms.put("csv with exponents", CSV.replace(",1,", ",1E+00,"));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void readsEveryFormInEveryEncoding(Map.Entry<String, String> form) {
    SavedForms.of(form.getValue())
        .forEach(
            (saved, bytes) ->
                assertThat(Cli.feed(bytes, "check", "-"))
                    .as(saved)
                    .isEqualTo(new Cli(0, VALID, "")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          0 3 6 9/11 8 1 4/0 5 10 7 | | 0 appears twice, 2 is missing
          1 4 7 10/12 9 2 5/3 6 11 13 | | 13 is out of range, 8 is missing
          1 4 7 10/12 9 2 5/3 6 8 11 | | step 8, c3 to c1, is not a knight's move
          1 4 7 10/12 9 2 5/3 6 11 8 | --piece king | step 2, a3 to c2, is not a king's move
          1 4 7 10/12 9 2 5/3 6 11 8 | --board 4x3 | the grid is 3x4
          1 4 7 10/12 9 2 5/3 6 11 8 | --holes a1 | step 3, a1, is a hole
          1 4 7 10/# 9 2 5/3 6 11 8 | --board 3x4 | it visits 11 of 12 squares, and misses a2
          a3 c2 a1 c2 | | step 4, c2, repeats step 2
          a3-c2 c2-a1 b3-d2 | | step 3, c2, repeats step 2
          a3 c2 a1 | | it visits 3 of 9 squares, and misses b3
          a3 c2 b4 | --board 3x4 | step 3, b4, is off the board, which runs from a3 to d1
          0,0 1,2 0,4 | --board 3x4 | step 3, 0,4, is off the board, which runs from 0,0 to 2,3
          0,0 1,1 0,4 | --board 3x4 | step 2, 0,0 to 1,1, is not a knight's move
          step,row,col/1,0,0/3,1,2 | | 3 is out of range, 2 is missing
          """)
  void namesTheFirstFault(String text, String options, String fault) {
    Cli result = check(text.replace('/', '\n'), options == null ? "" : options);
    assertThat(result.out()).contains(": not a ").endsWith(": " + fault + "\n");
    assertThat(result.exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 4 7 10/12 9 2/3 6 11 8 | line 2: a row of 3 stands among rows of 4
          1 4 7 10/12 9 2 5/3 6 11 | line 3: a row of 3 stands among rows of 4
          1 4 7 10/12 9 2 5/3 6 11 8 13 | line 3: a row of 5 stands among rows of 4
          1 4 7 10/12 9 2 5/3 6 11 4294967304 | line 3: '4294967304' is neither
          1 4 7 1O/12 9 2 5/3 6 11 8 | line 1: '1O' is neither
          l 4 7 10/12 9 2 5/3 6 11 8 | line 1: 'l' is neither
          1,4,,10/12,9,2,5 | line 1: a cell is empty
          a3/c2/a?/b3 | line 3: 'a?' is neither
          a3 c2/1 2 | line 2: numbers and names of squares are mixed
          0,0 99999,99999 | the limit is 16777216 squares
          0,0 1,99999999999 | a number from 0 to
          tour,step,row,col/1,1,0, | line 2: the column col has no value
          tour,step,row,col/1,1,0 | line 2: the header has 4 cells, and this row 3
          step,row,col,row/1,0,0,0 | line 1: two columns are named row
          1 4 7 10/-1 9 2 5/3 6 11 8 | line 2: '-1' may be a hole or a square
          1 4 7/6 . 2/3 8 5 | line 2: '.' may be a hole or a square
          1 4 7/6 0 2/3 8 5 | '0' may be a hole or a square
          1 4 7 0/6 0 2 0/3 8 5 0 | line 1: '0' may be a hole or a square
          0 6 8 1 7 9 2 11 5 3 10 4 | numbered squares: give --board
          1 0 0 1/1 1 2 2/1 2 0 3/1 0 1 4 | a header such as step,row,col
          1 4 7/6 # 2/3 8 5/1 4 7/6 # 2/3 8 5 | put an empty line between two tours
          1 2 3/6 5 4//12 11 10/7 8 9 | layers of a box
          1 4 7 10/oops/12 9 2 5/3 6 11 8 | line 2: 'oops' stands inside a tour
          8/1 4 7/6 # 2/3 8 5 | line 1: a row of 1
          ?? 7 a b//1 4 7/6 # 2/3 8 5 | line 1: '??' is neither
          a1 b3/and back to a1 | line 2: this may be a step or a title
          Start at a1/b3 c5 | line 1: this may be a step or a title
          Start at (0, 0)/(1, 2)/(2, 0) | line 1: this may be a step or a title
          1  2/   3  4 | line 2: a space here may stand for a cell
          1  2  3/6     5  4 | line 2: a space here may stand for a cell
          Start: a1/b3 c5 | line 1: this may be a step or a title
          2 b3/1 a1 | line 2: step 1 follows step 2
          nothing here | no tour found
          [/{"tour":1,"step":1,"row":0,"col":0} | does not read JSON
          """)
  void refusesWhatItCannotRead(String text, String message) {
    Cli result = check(text.replace('/', '\n'), "");
    assertThat(result.err()).contains(message).hasLineCount(1);
    assertThat(result.exit()).isEqualTo(2);
  }

  @Test
  void judgesEachTourOfAFile() {
    Cli result =
        check(GRID + "\n# 1 6\n3 # 4\n\n1 4 7\n6 # 2\n3 8 5\nTour 4\n" + NAMES, "--format csv");
    assertThat(result.lines())
        .containsExactly(
            "tour,line,piece,rows,cols,shape,holes,status,note",
            "1,1,knight,3,4,plain,,unclosable,",
            "2,5,knight,2,3,plain,a2 b1,invalid,\"6 is out of range, 2 is missing\"",
            "3,8,knight,3,3,plain,b2,closed,",
            "4,12,knight,3,4,plain,,unclosable,");
    assertThat(result.err()).contains("3 of 4 are tours");
    assertThat(result.exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          1 4 7/6 -1 2/3 8 5 | --hole-marks=-1 | a closed knight's tour of 3x3 without b2
          01 04 07/06 -- 02/03 08 05 | --hole-marks=- | a closed knight's tour of 3x3 without b2
          1 4 7/6 . 2/3 8 5 | --board 3x3 --holes b2 | a closed knight's tour of 3x3 without b2
          1 4 7/6 0 2/3 8 5 | --hole-marks *0 | a closed knight's tour of 3x3 without b2
          1 4 7/6 0.0 2/3 8 5 | --hole-marks 0 | a closed knight's tour of 3x3 without b2
          1 4 7/6 oo 2/3 8 5 | --hole-marks o | a closed knight's tour of 3x3 without b2
          1 4 7 10/-1 9 2 5/3 6 11 8 | --hole-marks -1 | of 3x4 without a2 that does not close
          1 4 7 10/-- 9 2 5/3 6 11 8 | --board 3x4 | it visits 11 of 12 squares, and misses a2
          1 - 4 7 10/12 9 - 2 5/3 6 11 - 8 | --hole-marks=- | step 2, a3 to d2, is not a knight's move
          1 4 7 10/-- -- -- --/12 9 2 5/3 6 11 8 | --hole-marks=- | step 2, a4 to c2, is not a knight's move
          0 6 8 1 7 9 2 11 5 3 10 4 | --board 3x4 | a knight's tour of 3x4 that does not close
          1-7-9-2-8-10-3-12-6-4-11-5 | --board 3x4 | a knight's tour of 3x4 that does not close
          1/7/9/2/8/10/3/12/6/4/5/11 | --board 3x4 | step 11, 4 to 5, is not a knight's move
          1 6 8 9 | --board 3x3 --holes b2 | step 3, 6 to 8, is not a knight's move
          1 4 7/6 # 2/3 8 5 | --kind unclosable | it could close, from b1 to a3
          1 4 7 10/12 9 2 5/3 6 11 8 | --kind cycles | it does not close: a2 to a3 is no move
          1 4 7 10/12 9 2 5/3 6 11 8 | --from a1 | it starts on a3, not a1
          1 4 7 10/12 9 2 5/3 6 11 8 | --to a1 | it ends on a2, not a1
          """)
  void readsHolesAndNumberedSquares(String text, String options, String verdict) {
    Cli result = check(text.replace('/', '\n'), options == null ? "" : options);
    assertThat(result.out()).endsWith(verdict + "\n").hasLineCount(1);
    assertThat(result.exit()).isEqualTo(verdict.matches("(a |of ).*") ? 0 : 1);
  }

  @Test
  void cutsAFileIntoItsTours() {
    String nested = "[[1,4,7,10],[12,9,2,5],[3,6,11,8]]";
    String spaced = GRID.replace("\n", "\n\n");
    for (String text :
        List.of(
            "[" + nested + "," + nested + "]",
            "[" + nested + ",\n " + nested + "]",
            spaced + spaced,
            spaced + "\n" + spaced,
            GRID + "-----\n" + GRID,
            GRID + "# another\n" + GRID,
            NAMES + NAMES,
            "Tour 1: " + NAMES + "Tour 2: " + NAMES,
            PAIRS + PAIRS)) {
      assertThat(check(text, "").out()).as(text).isEqualTo(VALID + VALID.replace("r 1", "r 2"));
    }
  }

  @Test
  void readsShuffledAndJoinedTables() {
    List<String> rows = csvRows(1);
    rows.addAll(csvRows(2));
    Collections.shuffle(rows, new Random(1));
    Cli result = check("tour,step,row,col\n" + String.join("", rows) + CSV, "");
    assertThat(result.err()).contains("3 of 3 are tours");
  }

  @Test
  void tellsAGridOfTwoColumnsFromPairs() {
    assertThat(check("1 2\n4 3\n", "--piece wazir").out()).contains("a closed wazir's tour of 2x2");
    assertThat(check("0 0\n0 1\n", "--piece wazir").out()).contains(": a wazir's tour of 1x2");
    assertThat(check("1 1\n4 3\n", "--piece wazir --board 2x2").out()).contains("1 appears twice");
  }

  @Test
  void anyBytesGiveAVerdictOrOneLineOfRefusal() {
    Random random = new Random(6);
    List<String> seeds = forms().map(Map.Entry::getValue).sorted().toList();
    byte[] likely = "0123456789 ,;\n\n#x-\"([)]|aN.".getBytes(UTF_8);
    for (int trial = 0; trial < 4000; trial++) {
      byte[] bytes = seeds.get(random.nextInt(seeds.size())).getBytes(UTF_8);
      bytes = Arrays.copyOf(bytes, 1 + random.nextInt(bytes.length));
      for (int changes = random.nextInt(8); changes > 0; changes--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextInt(8) == 0
                ? (byte) random.nextInt()
                : likely[random.nextInt(likely.length)];
      }
      Cli result =
          trial % 2 == 0
              ? Cli.feed(bytes, "check", "-", "--quiet")
              : Cli.feed(bytes, "check", "-", "--quiet", "--board", "3x4");
      String input = new String(bytes, UTF_8);
      assertThat(result.exit()).as(input + result.err()).isBetween(0, 2);
      if (result.exit() == 2) {
        assertThat(result.err()).as(input).startsWith("knights: standard input").hasLineCount(1);
      }
    }
  }

  @Test
  void aListMayReturnToItsFirstSquare() {
    assertThat(Cli.feed("a1 a2 b2 b1 a1", "check", "-", "--piece", "wazir").out())
        .contains("a closed");
    Cli open = Cli.feed("a1 a2 a3 b3 b2 b1 c1 c2 c3 a1", "check", "-", "--piece", "wazir");
    assertThat(open.out()).contains("step 10, c3 to a1, is not a");
    assertThat(open.exit()).isEqualTo(1);
  }

  @Test
  void pairsMayCountFromOneOnAGivenBoard() {
    String pairs = "1,1 1,2 1,3 2,3 2,2 2,1";
    assertThat(Cli.feed(pairs, "check", "-", "--piece", "wazir", "--board", "2x3").out())
        .contains("a closed");
    assertThat(Cli.feed(pairs, "check", "-", "--piece", "wazir", "--board", "3x4").out())
        .contains("misses 0,0");
  }
}
