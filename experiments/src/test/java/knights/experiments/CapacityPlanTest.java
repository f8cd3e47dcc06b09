package knights.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class CapacityPlanTest {
  @Test
  void theCutsAddUpToTheTotals() throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CapacityPlan.print(new String[] {"9x10:cycles"}, new PrintStream(out));
    List<String[]> rows = out.toString().lines().map(line -> line.split("\\|")).toList();
    var cuts =
        rows.stream().skip(6).mapToDouble(row -> Double.parseDouble(row[2])).summaryStatistics();
    assertThat(cuts.getCount()).isEqualTo(Long.parseLong(rows.get(2)[2].strip()));
    assertThat(cuts.getMax())
        .isPositive()
        .isCloseTo(Double.parseDouble(rows.get(2)[3]), within(0.01));
    assertThat(cuts.getSum()).isCloseTo(Double.parseDouble(rows.get(2)[4]), within(0.1));
  }

  @Test
  void aBoardThatIsTooWideIsRefused() {
    assertThatThrownBy(() -> CapacityPlan.print(new String[] {"40x40:paths"}, System.out))
        .hasMessageContaining("too wide");
  }
}
