package knights.cli.counts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import knights.cli.question.Family;
import knights.cli.text.InputException;
import knights.cli.text.SavedForms;
import knights.cli.text.TextInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CountsFileTest {
  private static final String TABLE = "rows,cols,count\n6,6,9862\n8,8,13267364410532\n";
  private static final String B_FILE = "3 9862\n4 13267364410532\n";
  private static final List<String> READ = List.of("6x6 [9862]", "8x8 [13267364410532]");

  private static CountsFile file(byte[] bytes, String boards) {
    Family family = boards == null ? null : Family.parse(boards);
    try (TextInput input = TextInput.of("t.csv", new ByteArrayInputStream(bytes))) {
      Selection given = family == null ? Selection.NONE : Selection.NONE.withBoards(family);
      return CountsFile.read(new TableReader(input, given), given);
    }
  }

  private static List<String> read(byte[] bytes, String boards) {
    return file(bytes, boards).entries().stream()
        .map(it -> it.board().rows() + "x" + it.board().cols() + " " + it.figures().values())
        .toList();
  }

  private static List<String> read(String text, String boards) {
    return read(text.getBytes(UTF_8), boards);
  }

  @Test
  void everyEncodingAndLineEnd() {
    SavedForms.of(TABLE).forEach((form, it) -> assertThat(read(it, null)).as(form).isEqualTo(READ));
    SavedForms.of(B_FILE)
        .forEach((form, it) -> assertThat(read(it, "2nx2n")).as(form).isEqualTo(READ));
  }

  static Stream<String> tables() {
    return Stream.of(
        TABLE.replace(',', ';'),
        TABLE.replace(',', '\t'),
        TABLE.replace(",", "   "),
        TABLE.replace(",", " , "),
        TABLE.replace("\n", "\n\n,,\n"),
        TABLE.replace("\n", ",\n"),
        TABLE.replace("9862", "9862,,"),
        TABLE.replace("6,6", "6.000e+00,6E+00"),
        "```csv\n" + TABLE + "```\n",
        "sep=;\n" + TABLE.replace(',', ';'),
        "Closed tours, 2024\n\n# by \"us\n" + TABLE + "# the end\n",
        "A count by rows and cols\nof closed tours\n" + TABLE,
        "# count,cols,rows\n" + TABLE,
        "# " + TABLE.replace(',', ' '),
        "rows,cols,count\n6,6,9862\nrows,cols,count\n8,8,13267364410532\n",
        " Count ,COLS, Rows \n9862,6,6\n13267364410532,8,8\n",
        "\"rows\",\"cols\",\"count\"\n\"6\",\"6\",\"9,862\"\n\"8\", \"8\" ,\"13,267,364,410,532\"\n",
        "rows;cols;count\n6;6;9\u00a0862\n8;8;13.267.364.410.532\n",
        "rows,cols,count\n6,6,'9862\n8,8,\"=\"\"13267364410532\"\"\"\n",
        ",rows,cols,from_row,from_col,count\n0,6.0,6,NaN,NA,9862.0\n1,8,8,,,1.3267364410532E+13\n",
        "rows,cols,count,note\n6,6,9862,\"two\n\n# lines\"\n8,8,13267364410532\n",
        "| rows | cols | count |\n|---:|---:|---:|\n| 6 | 6 | 9862 |\n| 8 | 8 | 13267364410532 |\n",
        """
        rows  cols  holes  count           note
        6     6            9862            as in the book
        8     8            13267364410532
        """);
  }

  @ParameterizedTest
  @MethodSource("tables")
  void tablesAsPeopleSaveThem(String text) {
    assertThat(read(text, null)).isEqualTo(READ);
  }

  static Stream<String> bFiles() {
    return Stream.of(
        B_FILE.replace(' ', '\t'),
        B_FILE.replace(" ", "    "),
        B_FILE.replace(' ', ','),
        B_FILE.replace(" ", "; ").replace("\n", ";;\n"),
        "# A001230\nClosed tours of a 2n X 2n board\n\n" + B_FILE + "\n\n",
        "n a(n)\n" + B_FILE,
        "Index,Value\n\"3\",\"9,862\"\n\"4\",\"13,267,364,410,532\"\n",
        "0 1\n  3 9,862 # checked\n  4 13,267,364,410,532\n");
  }

  @ParameterizedTest
  @MethodSource("bFiles")
  void bFilesAsPeopleSaveThem(String text) {
    assertThat(read(text, "2nx2n")).isEqualTo(READ);
  }

  @ParameterizedTest
  @CsvSource({"6xn, 6x4", "nx6, 4x6", "3x2n, 3x8", "5X(2n+1), 5x9", "2n-1×n, 7x4", "n, 4x4"})
  void theIndexGivesTheBoard(String boards, String board) {
    assertThat(read("4 1\n", boards)).containsExactly(board + " [1]");
  }

  @Test
  void theBoardOptionFillsInAMissingSide() {
    assertThat(read("cols,count\n5,8\n", "6xn")).containsExactly("6x5 [8]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rows,cols,count/6,6,9.862                      | line 2: '9.862' is not a count
          rows,cols,count/6,6,98,62                      | line 2: the header has 3 cells, and this row 4
          rows,cols,count/6,6,9,862                      | put quotes round a cell
          rows,cols,count/6,six,1/6,6,1                  | line 2: cols must be a whole number
          rows,cols,count/0,6,1                          | line 2: rows must be a whole number
          rows,cols,count/6,6,"1                         | line 2: the quotes
          rows,cols,count/6,6,1.5E0                      | line 2: '1.5E0' is not a count
          rows,cols,count,Count/6,6,1,2                  | line 1: two columns are named count
          5,6,8/rows,cols,count/6,6,1                    | line 1: this row stands above
          rows,cols,status/6,6,ok                        | line 1: the header needs a column
          rows,cols,count,status/6,6,98                  | line 2: the header has 4 cells, and this row 3
          rows cols holes count/6 6 9862 1 2             | line 2: the header has 4 cells, and this row 5
          rows,cols,piece,count/6,6,horse,1              | line 2: unknown piece
          rows,cols,holes,count/6,6,z9,1                 | line 2: hole z9 is off
          rows,cols,from_row,from_col,count/6,6,6,0,1    | line 2: from 6,0 is off
          rows,cols,from_row,from_col,count/6,6,0,,1     | line 2: from_col must be
          rows,cols,kind,to_row,to_col,count/6,6,closed,0,0,1 | line 2: a cycle has no end
          5 8/6 9862                                     | line 1: an index needs --board
          rows,cols,count                                | no counts
          """)
  void whatIsAmbiguousOrWrongIsRefusedWithItsLine(String text, String message) {
    assertThatThrownBy(() -> read(text.replace('/', '\n'), null))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anyBytesGiveRowsOrAClearError() {
    Random random = new Random(4);
    List<String> seeds = Stream.concat(tables(), bFiles()).toList();
    byte[] marks = ",;\t |\"\n\r#-+.eE0123456789'=".getBytes(UTF_8);
    int read = 0;
    for (int round = 0; round < 3000; round++) {
      byte[] bytes = seeds.get(random.nextInt(seeds.size())).getBytes(UTF_8);
      for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextInt(5) == 0 ? (byte) random.nextInt() : marks[random.nextInt(marks.length)];
      }
      try {
        assertThat(file(bytes, "2nx2n").entries()).isNotEmpty();
        read++;
      } catch (InputException refusal) {
        assertThat(refusal.getMessage()).startsWith("t.csv").doesNotContain("Exception");
      }
    }
    assertThat(read).isBetween(150, 2850);
  }
}
