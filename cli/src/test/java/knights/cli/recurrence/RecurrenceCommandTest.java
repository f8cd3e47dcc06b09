package knights.cli.recurrence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecurrenceCommandTest {
  @Test
  void givesEveryPublishedRuleOrAFactorOfIt() throws IOException {
    List<String[]> rows =
        Files.readAllLines(Path.of("../results/published-recurrences.csv")).stream()
            .skip(1)
            .map(line -> line.split(",", -1))
            .filter(cells -> !cells[5].isEmpty())
            .toList();
    assertThat(rows).hasSize(9);
    for (String[] row : rows) {
      Cli run = Cli.line("recurrence --format json", row[1], "--piece", row[0], "--kind", row[2]);
      long[] ours = denominator(field(run, "coefficients").replaceAll("[^-\\d ]", "").strip());
      // The published rule for the wazir's paths on 5 rows is not the shortest.
      assertThat(field(run, "order")).isEqualTo(row[3].equals("36") ? "27" : row[3]);
      assertThat(remainder(denominator(row[5]), ours)).containsOnly(0);
      double growth = Math.pow(Double.parseDouble(row[4]), row[1].endsWith("2n") ? 2 : 1);
      assertThat(Double.parseDouble(field(run, "growth"))).isCloseTo(growth, within(1e-8));
    }
  }

  @Test
  void saysWhatIsFittedAndWhatIsChecked() {
    assertThat(Cli.line("recurrence nx4 --piece wazir --terms 25").out())
        .contains(
            "wazir on the nx4 board",
            "order 4, for n >= 5",
            "a(n) = 2*a(n-1) + 2*a(n-2) - 2*a(n-3) + a(n-4)\n",
            "P = x^2\n",
            "Q = 1 - 2*x - 2*x^2 + 2*x^3 - x^4\n",
            "the first 8 terms",
            "the next 17",
            "no proof");
  }

  @Test
  void eachFormulaIsOneLineInItsProgramsSpelling() {
    List<String> lines = Cli.line("recurrence 3x2n").lines();
    assertThat(lines.get(3)).startsWith("  a(n) = 6*a(n-1)").endsWith("*a(n-21)");
    assertThat(lines.get(5)).startsWith("  P = 16*x^5 + ");
    assertThat(lines.get(6)).startsWith("  Q = 1 - 6*x").endsWith("*x^21");
    String quotient = "(" + lines.get(5).substring(6) + ")/(" + lines.get(6).substring(6) + ")";
    assertThat(lines.get(8)).isEqualTo(quotient.replace("^", "**"));
  }

  @Test
  void writesLatexByTheFilesName(@TempDir Path folder) {
    Path file = folder.resolve("rule.tex");
    assertThat(Cli.line("recurrence 3x2n+2 --piece wazir -o", file).exit()).isZero();
    assertThat(file)
        .content()
        .contains("$3 \\times (2n+2)$", "a(n) &= 2\\,a(n-1),", "P(x) &= 2\\,x,");
  }

  @Test
  void tooFewTermsGiveTheGrowthAlone() {
    Cli run = Cli.line("recurrence 3x2n --terms 50 --format json");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err()).contains("no recurrence");
    assertThat(field(run, "order")).isEqualTo("null");
    assertThat(field(run, "growth")).startsWith("9.731");
  }

  @Test
  void aTimeLimitEndsTheWholeSearch() {
    Cli run = Cli.line("recurrence 6xn --time-limit 0.3s");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("Found no recurrence");
    assertThat(run.err()).contains("time limit");
  }

  @Test
  void refusesWhatIsNoStrip() {
    for (String word : List.of("3x8", "nxn", "n", "3x0n", "3xn-1", "3xnxn", "0xn")) {
      Cli run = Cli.line("recurrence", word);
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("bad strip '" + word + "'");
    }
  }

  @Test
  void takesFixedEnds() {
    assertThat(Cli.line("recurrence 4xn --piece wazir --from 0,0 --to 3,0").out())
        .contains("from 0,0 to 3,0, directed", "a(n) = 2*a(n-1) + 2*a(n-2) - 2*a(n-3) + a(n-4)\n");
    assertThat(Cli.line("recurrence 3xn --piece wazir --from 0,0 --to -1,-1").out())
        .contains("to -1,-1", "a(1), a(2), ... = 1, 1, 2, 4, 8,", "a(n) = 2*a(n-1)\n");
  }

  @Test
  void startsWhereTheBoardHasItsEnds() {
    assertThat(Cli.line("recurrence 2xn --piece wazir --from 0,0 --to 0,3").out())
        .contains("a(4), a(5), ... = 1, 1,", "for n >= 5", "P = x^4\n", "a(4)*x^4 + a(5)*x^5");
    // These ends pass each other at n = 100, and the law of the counts changes there.
    assertThat(Cli.line("recurrence 2xn --piece wazir --from 0,49 --to 1,-51").out())
        .contains("a(100), a(101), ... = 0, 0,");
  }

  @Test
  void aFileGivesTheLawOfItsStrip() {
    String strip = "3xn --piece wazir --from 0,0";
    List<String> counted = Cli.line("recurrence " + strip + " --terms 40").lines();
    String table = Cli.line("sweep --rows 3 --cols 1..40 --piece wazir --from 0,0").out();
    for (String file :
        List.of(
            table,
            Cli.feed(table, "table", "-", "--format", "oeis").out(),
            "# By J. King\n" + Cli.feed(table, "table", "-", "--format", "bfile").out())) {
      Cli run = Cli.feed(file, "recurrence", "-");
      assertThat(run.exit()).as(run.err()).isZero();
      assertThat(run.lines().subList(1, counted.size()))
          .isEqualTo(counted.subList(1, counted.size()));
    }
  }

  @Test
  void theFirstIndexMovesTheGeneratingFunction() {
    String terms = "0, 1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233";
    assertThat(Cli.feed(terms, "recurrence", "-", "--offset", "0").out())
        .contains(
            "for n >= 2",
            "a(0) + a(1)*x + ",
            "P = x\n",
            "Q = 1 - x - x^2\n",
            "1.6180339887498948482");
    assertThat(Cli.feed(terms, "recurrence", "-", "--offset", "3").out())
        .contains("for n >= 5", "P = x^4\n", "the first 4 terms");
    assertThat(Cli.feed(terms.replace("144", "145"), "recurrence", "-").exit()).isEqualTo(3);
  }

  @Test
  void aFilesNameStaysTextInLatex(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("six_100%.txt"), "6\n".repeat(12));
    assertThat(Cli.line("recurrence --format latex", file).out()).contains("six\\_100\\%.txt.");
  }

  @Test
  void refusesByNameWhatHasNoMeaning() {
    String[][] cases = {
      {"", "4xn --from all", "--from all"},
      {"", "4xn --to 7,0", "7,0"},
      {"", "4xn --offset 2", "--offset"},
      {"", "4xn --holes 0,0", "--holes"},
      {"", "absent.txt", "absent.txt"},
      {"1 2 3", "- --terms 3", "--terms"},
      {"1 1\n2 2\n4 8\n", "-", "n = 3"},
      {"1 1\n2 2\n2 3\n", "-", "n = 3"},
      {"1 1\n2 2\n", "- --offset 2", "--offset"},
      {"n,count\n1,1\n2,2\n", "- --offset 2", "--offset"},
      {"1, 2, ?, 8", "-", "n = 3"},
      {"1, 2, 1.5E+20", "-", "rounded"},
    };
    for (String[] refused : cases) {
      Cli run = Cli.feed(refused[0], (Object[]) ("recurrence " + refused[1]).split(" "));
      assertThat(run.exit()).as(refused[1]).isEqualTo(2);
      assertThat(run.err()).contains(refused[2]);
    }
  }

  private static long[] denominator(String coefficients) {
    return Arrays.stream(("-1 " + coefficients).split(" "))
        .mapToLong(c -> -Long.parseLong(c))
        .toArray();
  }

  private static long[] remainder(long[] dividend, long[] divisor) {
    for (int at = 0; at + divisor.length <= dividend.length; at++) {
      long times = dividend[at];
      for (int k = 0; k < divisor.length; k++) {
        dividend[at + k] -= times * divisor[k];
      }
    }
    return dividend;
  }

  private static String field(Cli run, String name) {
    return run.out().replaceFirst("(?s).*\"" + name + "\" : ([^\n]*?),?\n.*", "$1");
  }
}
