package knights.cli.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 10})
  void journeyReadsWhatIsGenerated(int size) {
    for (int count = 1; count <= 4; count++) {
      assertThat(Boards.results(Boards.generate(size, count, 1)))
          .hasSize(count)
          .allMatch(row -> row.startsWith(size + ",") && row.endsWith(",ok,"));
    }
  }

  @Test
  void aSeedSettlesTheBoards() {
    String boards = Boards.generate(10, 3000, 7);
    assertThat(Cli.line("generate --size 10 --count 3000 --seed 7 --threads 3").out())
        .isEqualTo(boards)
        .startsWith(Boards.generate(10, 2, 7))
        .doesNotContain(Boards.generate(10, 1, 8));
    Cli unseeded = Cli.line("generate --size 5");
    int seed = Integer.parseInt(unseeded.err().replaceAll("\\D", ""));
    assertThat(Boards.generate(5, 1, seed)).isEqualTo(unseeded.out());
  }

  @Test
  void everyOrderIsAboutAsLikely() {
    var tally =
        Arrays.stream(Boards.generate(2, 24_000, 1).split("(?m)^2\n"))
            .skip(1)
            .collect(Collectors.groupingBy(grid -> grid, Collectors.counting()));
    assertThat(tally.values()).hasSize(24).allMatch(times -> times > 870 && times < 1130);
  }

  @Test
  void aFolderGetsAFileForEachBoard(@TempDir Path parent) throws IOException {
    Path folder = parent.resolve("new");
    assertThat(Cli.line("generate --size 3 --count 12 --seed 1 -o", folder + "/").exit()).isZero();
    StringBuilder joined = new StringBuilder();
    try (var files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        joined.append(Files.readString(file));
      }
    }
    assertThat(joined.toString()).isEqualTo(Boards.generate(3, 12, 1));
    assertThat(folder.resolve("board-01.in")).exists();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--count 1", "--size 0", "--size 4001", "--size 3 --count 0", "--size 3 --seed x"})
  void badOptionsAreRefused(String options) {
    Cli run = Cli.line("generate " + options);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1);
    assertThat(run.out()).isEmpty();
  }
}
