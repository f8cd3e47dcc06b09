package knights.cli.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyCommandTest {
  private static final String HEADER = "rows,cols,kind,undirected,directed\n";

  private static Cli verify(String table, String options) {
    return Cli.feed(table.replace('/', '\n'), (Object[]) ("verify - " + options).split(" "));
  }

  @Test
  void whatCountWritesAgrees() {
    String table = Cli.line("count 3x7 --from all --holes a1 --format csv").out();
    Cli result = verify(table, "");
    assertThat(result.exit()).isZero();
    assertThat(result.out()).contains("3x7 paths from 0,1 without a1", "20 rows: 20 agree");
  }

  @Test
  void allStartsToOneEndAgreeOnATallBoardWithAHole() {
    String table = Cli.line("count 7x4 --from all --to d2 --holes d1 --format csv").out();
    assertThat(table).containsPattern(",,[1-9]\\d*,ok");
    assertThat(verify(table, "").out()).contains("27 rows: 27 agree");
  }

  @Test
  void aRowIsRecountedByAnotherMethodOrInAnotherOrder() {
    String header = "rows,cols,kind,undirected,method/";
    assertThat(verify(header + "5,6,cycles,8,frontier", "").out()).contains("agrees (backtrack)");
    assertThat(verify(header + "5,6,cycles,8,backtrack", "").out()).contains("agrees (meet)");
    assertThat(verify(header + "5,14,cycles,1495135512514,frontier", "").out())
        .contains("agrees (meet)");
    String part = Cli.line("count 6x6 --part 1/2 --format csv").out();
    assertThat(Cli.feed(part, "verify", "-").out()).contains("agrees (meet, another plan)");
  }

  @Test
  void onePartOfAFileIsRecountedWithoutTheRest() {
    String whole = "knight,6,6,plain,,cycles,,,,,9862,19724,ok,meet,2,0.1,0.1.0,,\n";
    String parts = Cli.line("count 6x6 --part 1..4/4 --format csv").out() + whole;
    assertThat(Cli.feed(parts, "verify", "-", "--part", "2/4").out())
        .contains("line 3  6x6 cycles in part 2/4  agrees", "1 row: ");
    Cli absent = Cli.feed(parts, "verify", "-", "--part", "2/8");
    assertThat(absent.exit()).isEqualTo(2);
    assertThat(absent.err()).contains("no row suits --part 2/8");
  }

  @Test
  void namesTheDamageOfLongCounts() {
    String table = HEADER + "5,14,cycles,486893506,/5,14,cycles,1.49514E+12,/";
    assertThat(verify(table + "3,46,cycles,10145938076107400000,1845132078505431040", "").out())
        .contains("overflowed 32 bits", "rounded it to 1.49514E+12")
        .contains("rounded it to 15 digits", "overflowed 64 bits");
  }

  /** 3x10 has 16 cycles and 3048 paths, so 2568 are unclosable; 5x5 has 304 from a corner. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3,10,cycles,32,       | undirected should be 16, not 32: it is the directed count
          3,10,cycles,16,16     | directed should be 32, not 16: it is the undirected count
          3,10,paths,2568,      | it leaves out the tours that could close
          3,10,unclosable,3048, | it takes in the tours that could close
          3,10,paths,5136,      | it leaves out the tours that could close, and it is the directed count
          5,5,paths,,304        | it is the count from one corner (0,0)
          3,10,cycles,3048,     | it counts all paths, not just cycles
          3,10,paths,16,        | it counts only the cycles
          3,10,cycles,,960      | it counts each cycle once for every square
          3,10,paths,3.05E+03,  | a spreadsheet rounded it to 3.05E+3
          3,10,cycles,17,       | undirected should be 16, not 17
          """)
  void namesTheMistake(String row, String cause) {
    Cli result = verify(HEADER + row, "");
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.lines().get(0)).contains("differs").endsWith(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rows,cols,count/3,10,16/3,12,176/3,11,0        | of undirected cycles: that fits 2 of 2 | 0
          rows,cols,count/3,4,16/3,7,104/3,10,6096       | of directed paths: that fits 3 of 3    | 0
          rows,cols,count/3,4,8/3,10,2568                | of undirected unclosable paths:        | 0
          rows,cols,count/3,4,8/3,7,52/3,8,792/3,10,3048 | of undirected paths: that fits 3 of 4  | 1
          rows,cols,directed/3,10,32                     | of cycles: that fits 1 of 1            | 0
          rows,cols,kind,count/3,10,closed,32/3,4,open,16 | of directed tours: that fits 2 of 2   | 0
          rows,cols,count/3,4,8/3,7,52 | tie between undirected paths and undirected unclosable   | 0
          rows,cols,count/3,10,16/3,12,352 | tie between undirected cycles and directed cycles    | 1
          rows,cols,count/3,10,5                         | No convention                          | 1
          rows,cols,count/3,4,0                          | Every count is 0                       | 0
          """)
  void matchesTheConventions(String table, String account, int exit) {
    Cli result = verify(table, "");
    assertThat(result.out()).contains(account);
    assertThat(result.exit()).isEqualTo(exit);
  }

  @Test
  void optionsFillInOnlyWhatIsMissing() {
    assertThat(verify("5 16/6 176", "--board 3x2n --kind cycles --value directed").out())
        .contains("2 differ", "it is the undirected count");
    assertThat(verify(HEADER + "3,10,cycles,16,", "--kind paths --board 6xn").exit()).isZero();
    assertThat(verify("3 16", "--board 3xn --piece king --kind cycles").exit()).isZero();
  }

  @Test
  void aRowThatWasNotCheckedNeverAgrees() {
    String table = HEADER + "3,10,cycles,16,32/30,30,cycles,1,2/5,6,cycles,,/";
    Cli result = verify(table, "--time-limit 1s");
    assertThat(result.exit()).isEqualTo(3);
    assertThat(result.out()).contains("the row has no count", "1 agrees, 0 differ, 2 not checked");
    assertThat(verify(table + "3,4,paths,9,", "--time-limit 1s").exit()).isEqualTo(1);
    assertThat(verify("0 1/5 16", "--board 3x2n").exit()).isEqualTo(3);
  }

  @Test
  void csvIsTheInputWithFourColumnsAndNoFormula() {
    String table = "Rows;Cols;Kind;Undirected;=By/3;10;closed;16;=1+1/3;12;closed;-5;@me, +x";
    Cli result = verify(table, "--format csv");
    assertThat(result.lines())
        .containsExactly(
            "Rows,Cols,Kind,Undirected,'=By,verdict,recount,cause,confirmed_by",
            "3,10,closed,16,'=1+1,agrees,16,,meet",
            "3,12,closed,-5,\"'@me, +x\",differs,176,\"undirected should be 176, not -5\",");
    assertThat(result.err()).contains("2 rows: 1 agrees, 1 differs");
    assertThat(verify(result.out(), "--format csv").out()).isEqualTo(result.out());
  }

  @Test
  void neverWritesOverItsInput(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), HEADER + "3,4,paths,8,16\n");
    assertThat(Cli.run("verify", file, "-o", file, "--force").exit()).isEqualTo(2);
    assertThat(file).hasContent(HEADER + "3,4,paths,8,16\n");
  }
}
