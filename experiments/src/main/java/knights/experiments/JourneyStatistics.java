package knights.experiments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Sums up the times and swaps of journeys, with a row for each size of board. */
final class JourneyStatistics {
  private JourneyStatistics() {}

  /** The summary as CSV, from a table of journeys with no invalid or quoted row. */
  static String of(Path journeys) throws IOException {
    List<List<String>> lines =
        Files.readAllLines(journeys).stream().map(line -> List.of(line.split(",", -1))).toList();
    List<String> header = lines.get(0);
    Map<Integer, List<List<String>>> sizes =
        lines.stream()
            .skip(1)
            .collect(
                Collectors.groupingBy(
                    row -> Integer.parseInt(row.get(header.indexOf("size"))),
                    TreeMap::new,
                    Collectors.toList()));
    StringBuilder csv = new StringBuilder("size,boards,time_min,time_mean,time_sd,time_max");
    csv.append(",swaps_min,swaps_mean,swaps_sd,swaps_max\n");
    sizes.forEach(
        (size, rows) -> {
          csv.append(size).append(',').append(rows.size());
          csv.append(summary(rows, header.indexOf("time")));
          csv.append(summary(rows, header.indexOf("swaps"))).append('\n');
        });
    return csv.toString();
  }

  private static String summary(List<List<String>> rows, int column) {
    int[] values = rows.stream().mapToInt(row -> Integer.parseInt(row.get(column))).toArray();
    IntSummaryStatistics all = Arrays.stream(values).summaryStatistics();
    double mean = all.getAverage();
    double squares = Arrays.stream(values).mapToDouble(it -> (it - mean) * (it - mean)).sum();
    double deviation = Math.sqrt(squares / (values.length - 1));
    return String.format(
        Locale.ROOT, ",%d,%.2f,%.2f,%d", all.getMin(), mean, deviation, all.getMax());
  }
}
