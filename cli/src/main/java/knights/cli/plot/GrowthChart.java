package knights.cli.plot;

import static java.util.stream.Collectors.groupingBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import knights.cli.counts.GraphPlace;
import knights.cli.counts.NamedEnds;
import knights.cli.counts.ShownCount;
import knights.cli.counts.Topic;
import knights.cli.counts.WrittenCount;
import knights.cli.picture.Lettering;
import knights.cli.question.Family;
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
  /** A width keeps its colour from chart to chart; knights start at three rows. */
  private static final int FIRST_WIDTH = 3;

  private static final int LOOKS = 35;

  /** The counts of a family or a file, and its sampled values, which are drawn apart. */
  private record Lines(XYSeries exact, XYSeries sampled) {
    Lines(String name) {
      this(new XYSeries(name), new XYSeries(name + ", sampled"));
    }

    XYSeries of(ShownCount datum) {
      return datum.figure() == null ? sampled : exact;
    }

    void addTo(LineChart chart, int look) {
      if (!exact.isEmpty()) {
        chart.add(exact, look);
      }
      if (!sampled.isEmpty()) {
        chart.addHollow(sampled, look);
      }
    }
  }

  private GrowthChart() {}

  /**
   * Draws the counts, and tells which rows could not be drawn.
   *
   * @param roots whether to draw the growth for each square: of N squares, the count's Nth root
   */
  static ChartSheet of(List<ShownCount> all, boolean roots, Consumer<String> messages) {
    List<ShownCount> data = new ArrayList<>(all);
    if (data.stream().anyMatch(it -> !isOdd(it)) && data.removeIf(GrowthChart::isOdd)) {
      messages.accept("left out " + (all.size() - data.size()) + " rows with holes or fixed ends");
    }
    return ChartSheet.of(
        byTopic(NamedEnds.unite(data)), (topic, rows) -> panel(topic, rows, roots));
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
    return number(datum).signum() > 0;
  }

  /** The count, else the sampled value, else 0. */
  private static BigDecimal number(ShownCount datum) {
    WrittenCount figure = datum.figure();
    return figure != null
        ? new BigDecimal(figure.value())
        : Objects.requireNonNullElse(datum.sampled(), BigDecimal.ZERO);
  }

  /**
   * The family of each board. Among boards with as many sides, n is every side if all are equal,
   * and else the last of the sides that have the most lengths.
   */
  private static Map<Board, Family> families(List<Board> boards) {
    Map<Board, Family> families = new HashMap<>();
    for (List<Board> alike :
        boards.stream().collect(groupingBy(it -> it.sides().size())).values()) {
      Family cubes = Family.cubesLike(alike.get(0));
      boolean equal = alike.stream().allMatch(it -> cubes.indexOf(it).isPresent());
      int longest = 0;
      for (int axis = 1; axis < cubes.sides().size(); axis++) {
        longest = lengths(alike, axis) >= lengths(alike, longest) ? axis : longest;
      }
      for (Board board : alike) {
        families.put(board, equal ? cubes : Family.along(board, longest));
      }
    }
    return families;
  }

  private static long lengths(List<Board> boards, int axis) {
    return boards.stream().map(it -> it.sides().get(axis)).distinct().count();
  }

  /** The squares across a family's boards; 0 if all their sides grow. */
  private static long width(Family family) {
    return family.sides().stream()
        .filter(side -> side.step() == 0)
        .mapToLong(Family.Side::offset)
        .reduce((one, other) -> one * other)
        .orElse(0);
  }

  /** A size as a legend writes it. */
  static String spaced(String size) {
    return size.replace("x", " \u00d7 ");
  }

  private static JFreeChart panel(Topic topic, List<ShownCount> data, boolean roots) {
    Map<Board, Family> families = families(data.stream().map(ShownCount::board).toList());
    Map<Family, Lines> widths =
        new TreeMap<>(Comparator.comparingLong(GrowthChart::width).thenComparing(Family::toString));
    for (ShownCount datum : data) {
      if (isPositive(datum)) {
        Family family = Objects.requireNonNull(families.get(datum.board()));
        double length = (double) family.indexOf(datum.board()).orElseThrow();
        XYSeries line =
            widths.computeIfAbsent(family, key -> new Lines(spaced(key.toString()))).of(datum);
        if (line.indexOf(length) >= 0) {
          throw datum
              .entry()
              .error(
                  "this size has a second count, and a line can show only one; choose with --board");
        }
        double log = log10(number(datum));
        line.add(length, roots ? StrictMath.pow(10, log / datum.board().squareCount()) : log);
      }
    }
    LineChart lines = new LineChart();
    Set<Integer> looks = new HashSet<>();
    widths.forEach(
        (family, both) -> {
          int look = width(family) == 0 ? 0 : Math.floorMod(width(family) - FIRST_WIDTH, LOOKS);
          while (!looks.add(look) && looks.size() < LOOKS) {
            look = (look + 1) % LOOKS;
          }
          both.addTo(lines, look);
        });
    boolean holes = data.stream().anyMatch(it -> !it.board().holes().isEmpty());
    String title = topic.caption() + (holes ? ", with holes" : "");
    String across = widths.keySet().stream().allMatch(it -> width(it) == 0) ? "Side n" : "Length n";
    JFreeChart chart =
        roots
            ? lines.chart(
                title, across, ChartStyle.axis("Nth root of the count on N squares", false))
            : lines.logChart(title, across, "Number of " + topic.tours());
    if (data.stream().anyMatch(it -> it.figure() != null && !isPositive(it))) {
      ChartStyle.footnote(chart, "Boards with no such tour are left out.");
    }
    return chart;
  }

  private static JFreeChart graphPanel(Topic topic, List<ShownCount> data, int firstIndex) {
    List<String> names =
        data.stream().map(it -> GraphPlace.of(it.entry()).file()).distinct().toList();
    boolean shorten = names.stream().map(GrowthChart::shortName).distinct().count() == names.size();
    Map<String, Lines> files = new LinkedHashMap<>();
    for (ShownCount datum : data) {
      GraphPlace place = GraphPlace.of(datum.entry());
      if (isPositive(datum)) {
        files
            .computeIfAbsent(
                place.file(),
                file -> new Lines(shorten ? shortName(file) : Lettering.printable(file)))
            .of(datum)
            .add((double) (firstIndex + place.before()), log10(number(datum)));
      }
    }
    LineChart lines = new LineChart();
    int look = 0;
    for (Lines both : files.values()) {
      both.addTo(lines, look++);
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
  private static double log10(BigDecimal number) {
    BigInteger count = number.unscaledValue();
    int shift = Math.max(0, count.bitLength() - Long.SIZE);
    return StrictMath.log10(count.shiftRight(shift).doubleValue())
        + shift * StrictMath.log10(2)
        - number.scale();
  }
}
