package knights.cli.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import knights.cli.counts.CountsByStart;
import knights.cli.counts.Entry;
import knights.cli.counts.Selection;
import knights.cli.counts.ShownCount;
import knights.cli.counts.TableReader;
import knights.cli.picture.Lettering;
import knights.cli.picture.Picture;
import knights.cli.question.KeyTerm;
import knights.cli.text.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the chart that suits a table. The chart library is loaded from here on, not before.
 *
 * @param asked the chart to draw instead, if any
 * @param faults is told of missing parts, and of counts that cannot be shown exactly
 */
record Charts(
    Selection given,
    @Nullable Chart asked,
    Optional<String> title,
    Consumer<String> messages,
    Consumer<String> faults) {
  /** The values of {@code --chart}. */
  enum Chart {
    GROWTH,
    ROOT,
    HEAT,
    MOVES,
    TIME,
    SPEEDUP,
    JOURNEYS
  }

  Picture draw(TableReader sheet) {
    Lettering.requireFonts();
    String file = sheet.name();
    if (sheet.holdsJourneys() != (asked == Chart.JOURNEYS) && asked != null) {
      String holds = sheet.holdsJourneys() ? "journeys" : "no journeys";
      throw new InputException(file, "it holds " + holds + "; choose another --chart, or none");
    }
    if (sheet.holdsJourneys()) {
      return Histograms.of(sheet, file).titled(title);
    }
    List<Entry> entries = new ArrayList<>(given.pick(sheet));
    if (entries.stream().allMatch(Entry::isGraph)) {
      return ofGraphs(entries, file);
    } else if (entries.removeIf(Entry::isGraph)) {
      messages.accept("left out the rows that count graphs; --graph FILE draws those");
    }
    if (asked == null || asked == Chart.TIME || asked == Chart.SPEEDUP) {
      TimingCharts timings = new TimingCharts(entries);
      if (asked == Chart.TIME || (asked == null && timings.comparesMethods())) {
        if (asked == null && timings.comparesThreads()) {
          messages.accept("drawing time against size; --chart speedup draws the threads");
        }
        return timings.bySize(file).titled(titleOf(entries));
      }
      if (asked == Chart.SPEEDUP || timings.comparesThreads()) {
        return timings.speedUp(file).titled(titleOf(entries));
      }
    }
    return ofCounts(ShownCount.of(entries, given, messages, faults), file);
  }

  /** The user's title, which names any part, since a part must not be taken for the whole count. */
  private Optional<String> titleOf(List<Entry> entries) {
    List<String> parts =
        entries.stream()
            .map(entry -> entry.key().get(KeyTerm.PART))
            .filter(part -> !part.isEmpty())
            .distinct()
            .toList();
    String named = "(part " + String.join(", ", parts) + ")";
    return title.map(text -> parts.isEmpty() ? text : (text + " " + named).strip());
  }

  private Picture ofGraphs(List<Entry> entries, String file) {
    if (asked != null && asked != Chart.GROWTH) {
      throw new InputException(
          file, "it counts graphs, which have only a chart of growth; leave --chart out");
    }
    return GrowthChart.ofGraphs(ShownCount.of(entries, given, messages, faults), given.firstIndex())
        .titled(titleOf(entries));
  }

  /** Whether some of the counts differ only in their start or in a move. */
  private static boolean isBrokenDown(List<ShownCount> data) {
    return data.stream()
            .map(it -> it.entry().key().without(KeyTerm.FROM, KeyTerm.USING))
            .distinct()
            .count()
        < data.stream().map(it -> it.entry().key()).distinct().count();
  }

  private Picture ofCounts(List<ShownCount> data, String file) {
    Optional<String> caption = titleOf(data.stream().map(ShownCount::entry).toList());
    if (data.stream().allMatch(it -> it.board().isBox())) {
      if (asked != Chart.GROWTH && asked != Chart.ROOT && (asked != null || isBrokenDown(data))) {
        throw new InputException(
            file, "the squares and moves of a box cannot be drawn; use knights table");
      }
      return GrowthChart.of(data, asked == Chart.ROOT, messages).titled(caption);
    }
    if ((asked == null || asked == Chart.MOVES) && MovePicture.suits(data)) {
      return new MovePicture(data, caption, messages);
    } else if (asked == Chart.MOVES) {
      throw new InputException(
          file,
          "a picture of moves needs the counts of one question by move; make them with knights count --by move");
    }
    List<CountsByStart> boards = CountsByStart.among(data);
    int others = CountsByStart.outside(data, boards).size();
    if (asked == Chart.GROWTH
        || asked == Chart.ROOT
        || (asked == null && 2 * others > data.size())) {
      return GrowthChart.of(data, asked == Chart.ROOT, messages).titled(caption);
    }
    if (boards.isEmpty()) {
      throw new InputException(
          file, "a heat map needs counts by start square; make them with knights count --from all");
    }
    if (others > 0) {
      messages.accept("left out " + others + " rows that are not by start square");
    }
    return HeatMap.of(boards).titled(caption);
  }
}
