package knights.cli.plot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import knights.cli.counts.Entry;
import knights.cli.counts.NamedEnds;
import knights.cli.counts.ShownCount;
import knights.cli.counts.Topic;
import knights.cli.counts.Value;
import knights.cli.picture.Lettering;
import knights.cli.question.Family;
import knights.cli.terminal.Spelling;
import knights.cli.text.InputException;
import knights.cli.text.Row;
import knights.engine.board.Board;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.data.xy.XYSeries;

/** The times in a counts table: against size by method, and as speed-up against threads. */
final class TimingCharts {
  /** A legend of more speed-ups is unreadable, and the longest runs say the most. */
  private static final int MAX_SPEEDUPS = 7;

  private record Workload(Topic topic, Board board) {}

  private record TimedCount(Workload job, String method, int threads, double seconds) {}

  private final List<TimedCount> runs = new ArrayList<>();

  /** Takes the rows that a method counted, and that have a time. */
  TimingCharts(List<Entry> entries) {
    List<ShownCount> timed =
        entries.stream()
            .filter(entry -> wasCounted(entry) && seconds(entry.row()) > 0)
            .map(entry -> new ShownCount(entry, Topic.of(entry, Value.COUNT), null))
            .toList();
    for (ShownCount datum : NamedEnds.unite(timed)) {
      Row row = datum.entry().row();
      int threads = row.get("threads").isEmpty() ? 1 : row.wholeNumber("threads", 1);
      Workload job = new Workload(datum.topic(), datum.board());
      runs.add(new TimedCount(job, Lettering.printable(row.get("method")), threads, seconds(row)));
    }
  }

  /**
   * The time of a short argument says nothing of a method. Its row has no method or, where a sweep
   * was given one, a 0 with a note.
   */
  private static boolean wasCounted(Entry entry) {
    Row row = entry.row();
    boolean noMethod = row.names().contains("method") && row.get("method").isEmpty();
    boolean zero = entry.figures().values().stream().allMatch(it -> it.value().signum() == 0);
    return !entry.figures().isEmpty() && !noMethod && !(zero && !row.get("note").isEmpty());
  }

  private static double seconds(Row row) {
    try {
      double seconds = Double.parseDouble(row.get("seconds").replace(',', '.'));
      return Double.isFinite(seconds) ? seconds : 0;
    } catch (NumberFormatException e) {
      return 0;
    }
  }

  /** Whether some question was timed with several methods. */
  boolean comparesMethods() {
    return varies(TimedCount::method);
  }

  /** Whether some question was timed with several numbers of threads. */
  boolean comparesThreads() {
    return varies(TimedCount::threads);
  }

  private boolean varies(Function<TimedCount, Object> setting) {
    Map<Workload, Set<Object>> seen = new HashMap<>();
    runs.forEach(it -> seen.computeIfAbsent(it.job, key -> new HashSet<>()).add(setting.apply(it)));
    return seen.values().stream().anyMatch(settings -> settings.size() > 1);
  }

  /** Seconds against squares: a panel for each topic, a line for each method and width. */
  ChartSheet bySize(String file) {
    Map<Topic, List<TimedCount>> topics = new LinkedHashMap<>();
    runs.forEach(run -> topics.computeIfAbsent(run.job.topic, key -> new ArrayList<>()).add(run));
    if (topics.isEmpty()) {
      throw new InputException(
          file, "no row has a time in a column named seconds; make the table with knights sweep");
    }
    return ChartSheet.of(topics, TimingCharts::sizePanel);
  }

  private static JFreeChart sizePanel(Topic topic, List<TimedCount> all) {
    int threads = all.stream().mapToInt(TimedCount::threads).max().orElseThrow();
    List<TimedCount> timed = all.stream().filter(run -> run.threads == threads).toList();
    boolean square = timed.stream().allMatch(it -> Set.copyOf(it.job.board.sides()).size() == 1);
    SortedMap<String, XYSeries> named = new TreeMap<>();
    for (TimedCount run : timed) {
      Board board = run.job.board;
      Family family =
          square ? Family.cubesLike(board) : Family.along(board, board.sides().size() - 1);
      String name = GrowthChart.spaced(family.toString()) + " " + run.method;
      named
          .computeIfAbsent(name, XYSeries::new)
          .add((double) run.job.board.squareCount(), StrictMath.log10(run.seconds));
    }
    LineChart lines = new LineChart();
    int look = 0;
    for (XYSeries series : named.values()) {
      lines.add(series, look++);
      if (series.getKey().toString().endsWith("backtrack")) {
        lines.dashLast();
      }
    }
    String on = ", " + Spelling.some(threads, "thread");
    return lines.logChart(topic.caption() + on, "Squares of the board", "Wall time (seconds)");
  }

  /** The time on the fewest threads over the time on more: a line for each question and method. */
  ChartSheet speedUp(String file) {
    Map<TimedCount, SortedMap<Integer, Double>> studies = new LinkedHashMap<>();
    int fewest = runs.stream().mapToInt(TimedCount::threads).min().orElse(1);
    for (TimedCount run : runs) {
      studies
          .computeIfAbsent(new TimedCount(run.job, run.method, 0, 0), key -> new TreeMap<>())
          .merge(run.threads, run.seconds, Math::min);
    }
    studies.values().removeIf(times -> times.size() < 2 || !times.containsKey(fewest));
    if (studies.isEmpty()) {
      throw new InputException(
          file, "no question has times for two numbers of threads; sweep with --threads 1,2");
    }
    List<Map.Entry<TimedCount, SortedMap<Integer, Double>>> longest =
        new ArrayList<>(studies.entrySet());
    longest.sort(Comparator.comparingDouble(it -> -it.getValue().getOrDefault(fewest, 0.0)));
    boolean oneTopic = studies.keySet().stream().map(it -> it.job.topic).distinct().count() == 1;
    LineChart lines = new LineChart();
    Set<String> names = new HashSet<>();
    for (var study : longest.subList(0, Math.min(MAX_SPEEDUPS, longest.size()))) {
      Workload job = study.getKey().job;
      String name = GrowthChart.spaced(job.board.size()) + " ";
      name += (oneTopic ? "" : job.topic.tours() + ", ") + study.getKey().method;
      XYSeries series = new XYSeries(names.contains(name) ? name + " " + names.size() : name);
      double base = study.getValue().getOrDefault(fewest, 0.0);
      study.getValue().forEach((threads, seconds) -> series.add((double) threads, base / seconds));
      lines.add(series, names.size());
      names.add(series.getKey().toString());
    }
    int most = runs.stream().mapToInt(TimedCount::threads).max().orElse(1);
    XYSeries ideal = new XYSeries("ideal");
    ideal.add(fewest, 1);
    ideal.add(most, (double) most / fewest);
    lines.addGuide(ideal);
    NumberAxis up = ChartStyle.axis("Speed-up over " + Spelling.some(fewest, "thread"), false);
    up.setAutoRangeIncludesZero(true);
    String title = oneTopic ? longest.get(0).getKey().job.topic.caption() : "Speed-up";
    JFreeChart chart = lines.chart(title, "Threads", up);
    chart.getXYPlot().getDomainAxis().setRange(fewest - 0.1, most + 0.1);
    if (longest.size() > MAX_SPEEDUPS) {
      ChartStyle.footnote(
          chart, "The " + MAX_SPEEDUPS + " longest of " + longest.size() + " counts.");
    }
    return ChartSheet.of(List.of(chart));
  }
}
