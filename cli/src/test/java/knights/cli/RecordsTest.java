package knights.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** No test can recount 10x10, but every place that gives its count must give the parts' sum. */
class RecordsTest {
  @Test
  void theRecordOf10x10IsTheSumOfItsParts() throws IOException {
    String first = read("results/parts-10x10.csv");
    String second = read("results/parts-10x10-recounted.csv");
    BigInteger sum = sum(first);
    assertThat(sum(second)).isEqualTo(sum);
    // A table refuses two counts of one part.
    assertThat(sum(first + second + read("results/parts-10x10-variant-2.csv"))).isEqualTo(sum);

    assertThat(read("results/records.csv").lines().filter(it -> it.startsWith("knight,10,10,")))
        .isNotEmpty()
        .allMatch(row -> row.contains("," + sum + "," + sum.shiftLeft(1) + ","));
    assertThat(read("docs/records.md")).contains("**" + sum + "**");
    assertThat(read("README.md")).contains(String.format(Locale.ROOT, "**%,d**", sum));
  }

  private static BigInteger sum(String parts) {
    Cli table = Cli.feed(parts, "table", "-", "--format", "bfile");
    assertThat(table.exit()).as(table.err()).isZero();
    return new BigInteger(table.out().strip().split(" ")[1]);
  }

  private static String read(String file) throws IOException {
    return Files.readString(Path.of("..", file));
  }
}
