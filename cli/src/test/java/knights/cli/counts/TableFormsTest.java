package knights.cli.counts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import knights.cli.Cli;
import knights.cli.text.Line;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The same four counts, in each of the forms that people write. */
class TableFormsTest {
  private static final String TERMS = "16, 176, 1536, 15424\nOffset: 5\n";

  private static Cli oeis(String text) {
    return Cli.feed(text, "table", "-", "--board=3x2n", "--format=oeis");
  }

  static Stream<String> forms() {
    return Stream.of(
        "rows,cols,count\n3,10,16\n3,12,176\n3,14,1536\n3,16,15424\n",
        "rows,cols,count,note\n3,10,16,count on a board\n\n3,12,176,n rows count\n3,14,1536\n3,16,15424\n",
        "run;rows;cols;count\nfirst;3;10;16\n#2;3;12;176\n#N/A;3;14;1536\n#;3;16;15424\n",
        "n\tClosed tours, not directed, of 3 x 2n\n5\t16\n6\t176\n7\t1,536\n8\t15,424\n",
        "n  closed tours  found by\n5  16  me\n6  176  me\n7  1536  you\n8  15424  me\n",
        """
        # Notes

        | Board size | Tours |
        |:--|--:|
        | 3 x 10 | **16** |
        | 3×12 | `176` |
        | 3 by 14 | 1,536 |
        | 3X16 | 15 424 |

        Counted on a laptop.
        """,
        """
        \\begin{tabular}{c|r}
        \\hline
        $n$ & \\textbf{tours} \\\\ \\hline
        5 & 16 \\\\
        6 & $176$ \\\\
        7 & 1\\,536 \\\\
        8 & 15{,}424 \\\\
        \\end{tabular}
        """,
        "m\\n  10   12    14     16\n3    16  176  1536  15424\n",
        "Tours of the m x n board\n\nm\\n| 10 12 14 16 ...\n---+----\n 3 | 16, 176, 1536, 15424, ...\n",
        "     10   12    14     16\n3    16  176  1536  15424\n",
        ",10,12,14,16,\n\n3,16,176,\"1,536\",15424,\n",
        "\t10\t12\t14\t16\n3\t16\t176\t1536\t15424\n",
        "| n \\ m | 3 |\n|---|---|\n| 10 | 16 |\n| 12 | 176 |\n| 14 | 1536 |\n| 16 | 15424 |\n",
        "m/n 10 12\n3 16 176\n\nm/n 14 16\n3 1536 15424\n",
        "# Table of n, a(n) for n = 5..8\n5 16\n6 176\n7 1536\n8 15424\n",
        "a(5) = 16\na(6) = 176\na(7) = 1536\na(8) = 15424\n",
        "3x10: 16\n3x12: 176\n3x14: 1,536\n3x16: 15424\n",
        TERMS,
        "Closed tours of 3 x 2n, for n from 5 to 8\n5 16\n6 176\n7 1536\n8 15424\n",
        "n\t5\t6\t7\t8\ntours\t16\t176\t1536\t15424\n",
        "   rows  cols  count\n0     3    10     16\n1     3    12    176\n2     3    14   1536\n3     3    16  15424\n",
        "%S A070030 16,176,1536,\n%T A070030 15424\n%O A070030 5,1\n",
        "\\diagbox{m}{n} & $n=10$ & $n=12$ & $n=14$ & $n=16$ \\\\\n$m=3$ & 16 & 176 & 1536 & 15424\n",
        "From a script\n```json\n{\"n\": 5, \"count\": 16, \"note\": NaN,}\n{\"n\":6,\"count\":176}\n"
            + "{\"n\":7,\"count\":1536}\n{\"n\":8,\"count\":15424}\n```\n",
        "# offset 5\nA070030 ,16,176,1536,15424,\n",
        "offset 5\nA070030: 16, 176,\n1,536, 15,424, ...\n",
        "# offset 5\n[16,176,1536,15424]\n",
        "# offset 5\n16\n176\n1,536\n15424\n",
        "# offset 5\n[\n  16,\n  176,\n  1536,\n  15424\n]\n",
        """
        [{"n": 5, "tours": 16}, {"n": 6, "tours": "176"},
         {"tours": 1536.0, "n": 7},
         {"n": 8, "tours": 15424}]
        """);
  }

  @ParameterizedTest
  @MethodSource("forms")
  void everyFormGivesTheSameCounts(String text) {
    Cli run = oeis(text);
    assertThat(run.out()).as(run.err()).isEqualTo(TERMS);
  }

  private static List<String> comments(String text) {
    return text.lines().filter(line -> new Line("", 1, line).isComment()).toList();
  }

  /** No typing slip may make a count vanish, or become another, without a word. */
  @ParameterizedTest
  @MethodSource("forms")
  void aSpoiltCellOrLineNeverGivesAnotherAnswerInSilence(String text) {
    Random random = new Random(text.hashCode());
    List<MatchResult> cells = Pattern.compile("[\\w]+").matcher(text).results().toList();
    List<String> slips = List.of("#%s", "%sx", "x%s", "#N/A", "l%s", "%s.5", "abc", "\"%s", "%%%s");
    for (int round = 0; round < 80; round++) {
      MatchResult cell = cells.get(random.nextInt(cells.size()));
      String slip = slips.get(random.nextInt(slips.size())).formatted(cell.group());
      String spoilt = text.substring(0, cell.start()) + slip + text.substring(cell.end());
      if (round % 4 == 0) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        int at = random.nextInt(lines.size());
        lines.set(at, List.of("? ", "x ", "7 ").get(random.nextInt(3)) + lines.get(at));
        spoilt = String.join("\n", lines);
      }
      if (!comments(spoilt).equals(comments(text)) || spoilt.contains("\nabc 16\n")) {
        continue; // A comment is no row, and a word with a number above the rows is a title.
      }
      Cli run = oeis(spoilt);
      assertThat(run.exit()).as(spoilt + run.err()).isIn(0, 2);
      if (run.exit() == 0 && !run.out().equals(TERMS)) {
        // The slip has made another good file, which only a recount can tell from the first.
        Cli verdict = Cli.feed(spoilt, "verify", "-", "--board=3x2n", "--kind=cycles");
        assertThat(verdict.exit()).as(spoilt + "\n" + verdict.out()).isEqualTo(1);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          run,rows,cols,count/a,3,10,16/#2,3,12,999 @                   @ 1 @ 3x12 cycles  differs
          rows,cols,count/3,10,16/#N/A,12,999       @                   @ 2 @ line 3
          rows,cols,count/3,10,16/# 3,12,999        @                   @ 0 @ 1 row: 1 agrees
          rows,cols,count/3,10,16/#3,12,999         @                   @ 0 @ 1 row: 1 agrees
          n,tours,ms/5,16,120                       @ --board=3x2n      @ 2 @ --count-column with
          n,tours,ms/5,16,120                       @ --board=3x2n --count-column=TOURS @ 0 @ 1 agrees
          rows,cols,count,mine/3,10,1,16            @ --count-column=mine @ 0 @ 1 agrees
          rows,cols,count/3,10,16                   @ --count-column=x  @ 2 @ none of the columns
          King tours/m\\n 3/3 16                    @                   @ 2 @ with --piece
          King tours/m\\n 3/3 16                    @ --piece=king      @ 0 @ 3x3 king cycles  agrees
          By J. King/rows,cols,count/3,10,16        @ --piece=knight    @ 0 @ 1 agrees
          King tours/m\\n 3/3 16/Knight tours/m\\n 10/3 16 @ --piece=king @ 2 @ line 4: this table
          A070030 ,0,0,0,0,16,                      @ --board=3x2n      @ 0 @ 5 agree
          A070030 ,0,0,0,0,16,/A070031 ,1,2,3,      @ --board=3x2n      @ 2 @ line 2: another sequence
          0,16,176                                  @ --board=3x2n --offset=4 @ 0 @ 3 agree
          16, 176                                   @ --board=3x2n      @ 2 @ n,count above it
          16, 176                                   @ --board=3x2n --offset=5 @ 0 @ 2 agree
          0,0,/0,0,/16,176,                         @ --board=3x2n      @ 2 @ a list's --offset
          0,0,/0,0,/16,176,                         @ --board=3x2n --offset=1 @ 0 @ 6 agree
          16, 176/Offset: 5                         @ --board=3x2n      @ 0 @ 2 agree
          3 10 176/3 12 176                         @ --board=3xn       @ 2 @ have no header
          0/# 0/16                                  @ --board=3xn       @ 2 @ line 2: without this line
          1 1/2 3/3 16/4 2830            @ --board=nxn --piece=king @ 1 @ that a single square is a cycle
          0, 0, 0, 16                               @ --board=3xn       @ 0 @ 4 agree
          16, 0, 0, 104                             @ --board=3xn --offset=4 @ 0 @ 4 agree
          4 16/5 0                                  @ --board=3xn --offset=4 @ 2 @ --offset is for
          3,10,16/3,12,176                          @ --board=3xn       @ 2 @ these numbers have no header
          3 4/4 8            @ --board=4xn --piece=wazir --from=0,0 --to=a1  @ 0 @ 2 agree
          rows,cols,count/3,3,1                     @ --holes=b2        @ 0 @ without b2  agrees
          m\\n 4 7/3 8/4 0 6378                      @                   @ 2 @ line 2: the header has 3
          `[{"rows":3,"cols":10,/"count":16`        @                   @ 2 @ line 2: the JSON is broken
          4 16/5 176/6 1536                         @ --board=3x2n      @ 1 @ give --board 3x2n+2
          0, 0, 0, 0, 16, 0, 0, 104                 @ --board=3xn       @ 1 @ directed paths for n - 1
          rows,cols,kind,undirected/3,12,cycles,704 @                   @ 1 @ it is 4 times the right
          rows,cols,kind,undirected/3,12,cycles,44  @                   @ 1 @ count is 4 times as many
          rows,cols,symmetry,count/3,12,classes,44  @                   @ 0 @ up to symmetry  agrees
          """)
  void verifyReadsOrSaysWhyNot(String table, String options, int exit, String said) {
    String text = table.replace("#N/A", "\0").replace('/', '\n').replace("\0", "#N/A");
    Cli run =
        Cli.feed(text, (Object[]) ("verify - " + (options == null ? "" : options)).split(" "));
    assertThat(run.out() + run.err()).contains(said);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @Test
  void bytesThatAreNotUtf8DoNotMatterInACellThatIsNotUsed() {
    byte[] text = "rows,cols,count,by\n5,6,8,Ren?\n".getBytes(StandardCharsets.UTF_8);
    text[text.length - 2] = (byte) 0xE9;
    assertThat(Cli.feed(text, "verify", "-").out()).contains("1 agrees");
  }

  @Test
  void aTablePastTheLimitIsRefusedBeforeAnyRowIsRead() {
    Cli run = Cli.feed("rows,cols,count\n3,x,1\n" + "3,4,0\n".repeat(1_000_100), "table", "-");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("line 1000002", "limit of 1,000,000 rows");
  }
}
