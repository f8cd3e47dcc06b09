package knights.cli.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/** A file that has no format's mark, as rows of cells below its titles. */
final class PlainFile {
  final List<Line> lines;
  final List<PlainRow> rows = new ArrayList<>();
  private final Map<String, Integer> mentions = new HashMap<>();

  PlainFile(List<Line> lines) {
    this.lines = lines;
    for (Line line : lines) {
      // Excel's hint of its delimiter is no row, and nor is the rule under a Markdown header.
      String text = line.text();
      boolean rule = text.contains("---") && text.matches("[-|: ]*");
      if (GraphLines.isData(line) && !text.startsWith("sep=") && !rule) {
        rows.add(PlainRow.of(line));
      }
    }
    rows.removeIf(row -> row.size() == 0);
    if (rows.stream().allMatch(row -> row.filled().size() == 2)) {
      rows.replaceAll(PlainRow::filled);
    }
    rows.forEach(row -> row.cells().forEach(cell -> mentions.merge(cell, 1, Integer::sum)));
    int titles = 0;
    while (titles + 1 < rows.size() && isTitle(rows.get(titles), rows.get(titles + 1))) {
      titles++;
    }
    rows.subList(0, titles).forEach(title -> title.cells().forEach(this::forget));
    rows.subList(0, titles).clear();
  }

  private void forget(String cell) {
    mentions.computeIfPresent(cell, (it, times) -> times == 1 ? null : times - 1);
  }

  /** Words that are no edge, no header and no list of neighbours, since they come nowhere else. */
  private boolean isTitle(PlainRow row, PlainRow next) {
    PlainRow last = rows.get(rows.size() - 1);
    boolean words = row.line().text().matches(".*\\pL{3}.*") && row.isProse();
    if (!words || row.attributed() || EdgeHeader.named(row) != null) {
      return false;
    } else if (NeighbourLists.hasColon(last)) {
      return !NeighbourLists.hasColon(row) || Character.isDigit(last.get(0).charAt(0));
    }
    PlainRow phrase = PlainRow.loosely(row.line(), row.line().text());
    boolean likeData =
        row.size() == 1
            ? phrase.size() <= 1 && !last.isNumeric()
            : phrase.couldBeEdge()
                || List.of(next.size(), last.size(), last.size() - 1).contains(row.size());
    return !likeData
        && row.cells().stream().allMatch(it -> Numbers.looksNumeric(it) || mentions(it) == 1);
  }

  /** Returns the different cells of the file. */
  Set<String> cells() {
    return mentions.keySet();
  }

  int mentions(String cell) {
    return mentions.getOrDefault(cell, 0);
  }

  /** Whether the first two cells of a row come nowhere else. */
  boolean isLoose(PlainRow row) {
    return row.cells().stream().limit(2).allMatch(cell -> mentions(cell) == 1);
  }

  boolean repeatsNoCell() {
    return mentions.values().stream().allMatch(times -> times == 1);
  }

  boolean hasWidth(int cells) {
    return rows.stream().allMatch(row -> row.size() == cells);
  }

  /** Returns what the names of a series share, such as a and b, or v1 and v2. */
  static String shape(String name) {
    return name.length() == 1 && !Numbers.isDigits(name) ? "" : name.replaceAll("\\d+", "0");
  }
}
