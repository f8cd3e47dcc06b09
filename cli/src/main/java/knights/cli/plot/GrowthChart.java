package knights.cli.plot;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import knights.cli.counts.GraphPlace;
import knights.cli.counts.NamedEnds;
import knights.cli.counts.ShownCount;
import knights.cli.counts.Topic;
import knights.cli.counts.WrittenCount;
import knights.cli.picture.Lettering;
import knights.cli.question.KeyTerm;
import knights.cli.text.TextInput;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import org.jfree.chart.JFreeChart;
import org.jfree.data.xy.XYSeries;

/**
 * Counts against length on a log scale: a panel for each topic, and a line for each width of board
 * or file of graphs.
 */
final class GrowthChart {
  /** Which side of the boards is their length. */
  private enum Length {
    COLS,
    ROWS,
    BOTH;

    static Length of(List<ShownCount> data) {
      if (data.stream().allMatch(it -> it.board().rows() == it.board().cols())) {
        return BOTH;
      }
      long heights = data.stream().mapToInt(it -> it.board().rows()).distinct().count();
      long widths = data.stream().mapToInt(it -> it.board().cols()).distinct().count();
      return heights > widths ? ROWS : COLS;
    }

    int length(Board board) {
      return this == ROWS ? board.rows() : board.cols();
    }

    int width(Board board) {
      return this == BOTH ? 0 : this == ROWS ? board.cols() : board.rows();
    }

    String name(Board board) {
      return (this == COLS ? board.rows() : "n") + " \u00d7 " + (this == ROWS ? board.cols() : "n");
    }
  }

  /** A width keeps its colour from chart to chart; knights start at three rows. */
  private static final int FIRST_WIDTH = 3;

  private static final int LOOKS = 35;

  private GrowthChart() {}

  /** Draws the counts, and tells which rows could not be drawn. */
  static ChartSheet of(List<ShownCount> all, Consumer<String> messages) {
    List<ShownCount> data = new ArrayList<>(all);
    if (data.stream().anyMatch(it -> !isOdd(it)) && data.removeIf(GrowthChart::isOdd)) {
      messages.accept("left out " + (all.size() - data.size()) + " rows with holes or fixed ends");
    }
    return ChartSheet.of(byTopic(NamedEnds.unite(data)), GrowthChart::panel);
  }

  /** Draws the counts of graphs against their index, which is given for the first of a file. */
  static ChartSheet ofGraphs(List<ShownCount> data, int firstIndex) {
    return ChartSheet.of(byTopic(data), (topic, rows) -> graphPanel(topic, rows, firstIndex));
  }

  private static Map<Topic, List<ShownCount>> byTopic(List<ShownCount> data) {
    Map<Topic, List<ShownCount>> topics = new LinkedHashMap<>();
    for (ShownCount datum : data) {
      topics
          .computeIfAbsent(datum.topic().without(KeyTerm.GRAPH), key -> new ArrayList<>())
          .add(datum);
    }
    topics.values().removeIf(rows -> rows.stream().noneMatch(GrowthChart::isPositive));
    if (topics.isEmpty()) {
      throw new BadInputException(
          "no count is above 0, so a log scale has nothing to show; use knights table");
    }
    return topics;
  }

  private static boolean isOdd(ShownCount datum) {
    return !datum.board().holes().isEmpty()
        || datum.topic().from() != null
        || datum.topic().to() != null;
  }

  private static boolean isPositive(ShownCount datum) {
    return datum.figure() != null && datum.figure().value().signum() > 0;
  }

  private static JFreeChart panel(Topic topic, List<ShownCount> data) {
    Length side = Length.of(data);
    SortedMap<Integer, XYSeries> widths = new TreeMap<>();
    for (ShownCount datum : data) {
      WrittenCount figure = datum.figure();
      Board board = datum.board();
      if (figure != null && isPositive(datum)) {
        XYSeries line =
            widths.computeIfAbsent(side.width(board), key -> new XYSeries(side.name(board)));
        if (line.indexOf((double) side.length(board)) >= 0) {
          throw datum
              .entry()
              .error(
                  "this size has a second count, and a line can show only one; choose with --board");
        }
        line.add(side.length(board), log10(figure.value()));
      }
    }
    LineChart lines = new LineChart();
    widths.forEach(
        (width, line) ->
            lines.add(line, width == 0 ? 0 : Math.floorMod(width - FIRST_WIDTH, LOOKS)));
    boolean holes = data.stream().anyMatch(it -> !it.board().holes().isEmpty());
    JFreeChart chart =
        lines.logChart(
            topic.caption() + (holes ? ", with holes" : ""),
            side == Length.BOTH ? "Side n" : "Length n",
            "Number of " + topic.tours());
    if (data.stream().anyMatch(it -> it.figure() != null && !isPositive(it))) {
      ChartStyle.footnote(chart, "Boards with no such tour are left out.");
    }
    return chart;
  }

  private static JFreeChart graphPanel(Topic topic, List<ShownCount> data, int firstIndex) {
    List<String> names =
        data.stream().map(it -> GraphPlace.of(it.entry()).file()).distinct().toList();
    boolean shorten = names.stream().map(GrowthChart::shortName).distinct().count() == names.size();
    Map<String, XYSeries> files = new LinkedHashMap<>();
    for (ShownCount datum : data) {
      WrittenCount figure = datum.figure();
      GraphPlace place = GraphPlace.of(datum.entry());
      if (figure != null && isPositive(datum)) {
        files
            .computeIfAbsent(
                place.file(),
                file -> new XYSeries(shorten ? shortName(file) : Lettering.printable(file)))
            .add((double) (firstIndex + place.before()), log10(figure.value()));
      }
    }
    LineChart lines = new LineChart();
    int look = 0;
    for (XYSeries line : files.values()) {
      lines.add(line, look++);
    }
    JFreeChart chart =
        lines.logChart(
            Lettering.printable(topic.caption()), "Index n", "Number of " + topic.tours());
    if (data.stream().anyMatch(it -> it.figure() != null && !isPositive(it))) {
      ChartStyle.footnote(chart, "Graphs with no such tour are left out.");
    }
    return chart;
  }

  /** A file's folders would take the room of the chart. */
  private static String shortName(String file) {
    String name = Lettering.printable(file).replaceFirst(".*[/\\\\]", "");
    return name.equals(TextInput.STANDARD_INPUT) ? "standard input" : name;
  }

  /** The logarithm to base 10 of a positive count, also past the range of a double. */
  private static double log10(BigInteger count) {
    int shift = Math.max(0, count.bitLength() - Long.SIZE);
    return StrictMath.log10(count.shiftRight(shift).doubleValue()) + shift * StrictMath.log10(2);
  }
}
