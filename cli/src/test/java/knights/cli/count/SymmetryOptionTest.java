package knights.cli.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SymmetryOptionTest {
  @Test
  void smallPublishedCountsAgree(@TempDir Path folder) throws IOException {
    List<String> lines = Files.readAllLines(Path.of("../results/published-symmetric.csv"));
    List<String> small = lines.stream().filter(SymmetryOptionTest::isSmall).toList();
    Cli run = Cli.run("verify", Files.write(folder.resolve("small.csv"), small));
    assertThat(run.out()).contains("rows: " + (small.size() - 1) + " agree");
    assertThat(small).hasSizeGreaterThan(50);
  }

  private static boolean isSmall(String line) {
    String[] cells = line.split(",", -1);
    return cells[0].equals("piece")
        || Integer.parseInt(cells[1]) * Integer.parseInt(cells[2]) <= 63;
  }

  @Test
  void theTextForClassesShowsBurnsidesSum() {
    assertThat(Cli.line("count 6x6 --symmetry classes").out())
        .contains("1245 classes", "9862  identity", "78  half-turn", "10  quarter-turn back")
        .contains("9960  in all, to divide by 8");
  }

  @Test
  void classesHaveNoDirectedCountAndASweepSharesTheirTerms() {
    assertThat(Cli.line("sweep --rows 3 --cols 10,12,18 --symmetry classes").out())
        .contains(",6,,ok,", ",44,,ok,", ",37070,,ok,");
  }

  @Test
  void aSymmetryThatTheBoardLacksKeepsNoTour() {
    assertThat(Cli.line("count 5x6 --symmetry quarter-turn").out())
        .contains(" 0 undirected", "no quarter-turn symmetry");
  }

  @Test
  void whatDoesNotGoWithASymmetryIsRefusedByName() {
    for (String clash : List.of("--from a1", "--from all", "--shape torus", "--kind unclosable")) {
      Cli run = Cli.line("count 6x6 --symmetry half-turn " + clash);
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("symmetry", "not supported");
    }
  }

  @Test
  void symmetricCountsHaveRecurrencesToo() {
    assertThat(Cli.line("recurrence 3x2n --piece wazir --symmetry left-right --terms 20").out())
        .contains("= 1, 2, 2, 4, 4, 8, 8, ", "a(n) = 2*a(n-2)\n");
  }
}
