package knights.cli.plot;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import knights.cli.counts.TableReader;
import knights.cli.text.InputException;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;

/** How times and swaps are spread over a table of journeys, with a colour for each size. */
final class Histograms {
  private static final int MAX_BARS = 120;

  /** As many as there are colours; more sizes are drawn as one. */
  private static final int MAX_SIZES = 7;

  private static final int NO_SIZE = 0;

  /** The fraction of a bin that several bars fill; the rest sets them off from the next bin's. */
  private static final double FILL = 0.84;

  /** The number of boards, by size and then by value. */
  private final NavigableMap<Integer, NavigableMap<Integer, Long>> tallies = new TreeMap<>();

  private Histograms() {}

  /** Reads the solved boards of a table, in memory that does not grow with their number. */
  static ChartSheet of(TableReader sheet, String file) {
    Histograms times = new Histograms();
    Histograms swaps = new Histograms();
    sheet.readJourneys(
        row -> {
          if (!row.get("time").isEmpty()) {
            int size = row.get("size").isEmpty() ? NO_SIZE : row.wholeNumber("size", 1);
            times.add(size, row.wholeNumber("time", 0));
            swaps.add(size, row.wholeNumber("swaps", 0));
          }
        });
    long boards =
        times.tallies.values().stream().flatMap(it -> it.values().stream()).reduce(0L, Long::sum);
    if (boards == 0) {
      throw new InputException(file, "no journey in it was solved, so there is nothing to draw");
    }
    String of =
        " of " + ChartStyle.numbers("#,##0").format(boards) + " journey" + (boards > 1 ? "s" : "");
    return ChartSheet.of(
        List.of(
            times.chart("Least time" + of, "Time (seconds)"),
            swaps.chart("Fewest swaps" + of, "Swaps of the piece")));
  }

  private void add(int size, int value) {
    tallies.computeIfAbsent(size, key -> new TreeMap<>()).merge(value, 1L, Long::sum);
  }

  private JFreeChart chart(String title, String across) {
    int least = tallies.values().stream().mapToInt(NavigableMap::firstKey).min().orElseThrow();
    int most = tallies.values().stream().mapToInt(NavigableMap::lastKey).max().orElseThrow();
    int width = (most - least) / MAX_BARS + 1;
    boolean bySize = tallies.size() <= MAX_SIZES && !tallies.containsKey(NO_SIZE);
    Histograms bins = new Histograms();
    tallies.forEach(
        (size, tally) -> {
          NavigableMap<Integer, Long> bars =
              bins.tallies.computeIfAbsent(bySize ? size : NO_SIZE, key -> new TreeMap<>());
          tally.forEach((value, boards) -> bars.merge(value / width * width, boards, Long::sum));
        });
    List<Integer> filled =
        bins.tallies.values().stream().flatMap(it -> it.keySet().stream()).toList();
    boolean crowded = filled.stream().distinct().count() < filled.size();
    XYIntervalSeriesCollection data = new XYIntervalSeriesCollection();
    XYBarRenderer renderer = new XYBarRenderer();
    renderer.setBarPainter(new StandardXYBarPainter());
    renderer.setShadowVisible(false);
    for (Map.Entry<Integer, NavigableMap<Integer, Long>> size : bins.tallies.entrySet()) {
      XYIntervalSeries bars = new XYIntervalSeries("N = " + size.getKey());
      // Sizes that fall in one bin stand side by side in it.
      double bar = crowded ? width * FILL / bins.tallies.size() : width;
      double offset = crowded ? width * (1 - FILL) / 2 + data.getSeriesCount() * bar - 0.5 : -0.5;
      size.getValue()
          .forEach(
              (bin, count) -> bars.add(bin, bin + offset, bin + offset + bar, count, 0, count));
      renderer.setSeriesPaint(data.getSeriesCount(), ChartStyle.colour(data.getSeriesCount()));
      data.addSeries(bars);
    }
    NumberAxis up = ChartStyle.axis(width == 1 ? "Boards" : "Boards, in bins of " + width, true);
    up.setAutoRangeIncludesZero(true);
    XYPlot plot = new XYPlot(data, ChartStyle.axis(across, true), up, renderer);
    // The library's own margins would reach a tick below 0.
    plot.getDomainAxis().setRange(least - least % width - 0.9, most - most % width + width - 0.1);
    plot.setDomainGridlinesVisible(false);
    return ChartStyle.chart(title, plot, bySize);
  }
}
