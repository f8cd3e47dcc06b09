package knights.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JourneyStatisticsTest {
  @Test
  void aRowForEachSizeInOrder(@TempDir Path folder) throws IOException {
    String rows = "size,time,swaps,note\n10,200,9,\n3,10,0,\n3,12,1,\n3,14,5,\n10,200,9,\n";
    assertThat(
            JourneyStatistics.of(Files.writeString(folder.resolve("j.csv"), rows)).lines().skip(1))
        .containsExactly(
            "3,3,10,12.00,2.00,14,0,2.00,2.65,5", "10,2,200,200.00,0.00,200,9,9.00,0.00,9");
  }
}
