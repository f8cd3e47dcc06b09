package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.Cells;

/** A vertex and its neighbours on each line, perhaps with a colon or an arrow between them. */
final class NeighbourLists {
  private static final Pattern COLON =
      Pattern.compile(
          "\\h*+(\"[^\"]*+\"|\\([^)]*+\\)|[^:,;\"\t]+?)\\h*+:(?:(?=\\h|\\[|$)|(?<=\\d:)(?=\\d++(?:[ ,]\\h*+\\d++)*+;?$))(.*)");

  private NeighbourLists() {}

  static boolean hasColon(PlainRow row) {
    return row.line().text().contains(":") && COLON.matcher(row.line().text()).matches();
  }

  /** Whether a line is like {@code 0 -> 1, 2}. */
  static boolean hasArrow(PlainRow row) {
    return row.line().text().matches("\\h*+\\w++ -> \\w++(?:, ?\\w++)++\\h*+");
  }

  /** Returns a line's vertex and then its neighbours. */
  private static PlainRow list(PlainRow row) {
    String text = row.line().text();
    boolean arrow = text.contains(" ->") && !hasColon(row);
    Matcher colon = COLON.matcher(arrow ? text.replaceFirst(" ->", ": ").replace("->", "") : text);
    if (!colon.matches()) {
      return row;
    }
    String rest = Cells.strip(colon.group(2)).replaceFirst("^[\\[{](.*)[\\]}][,;]?$", "$1");
    List<String> cells = new ArrayList<>(List.of(colon.group(1)));
    // Between commas, a name may hold a space.
    cells.addAll(
        rest.contains(",")
            ? PlainRow.of(row.line().withText(rest)).cells()
            : PlainRow.loosely(row.line(), rest).cells());
    cells.replaceAll(NeighbourLists::unquoted);
    return new PlainRow(row.line(), cells, false);
  }

  private static String unquoted(String name) {
    boolean quoted = name.length() > 1 && "'\"".indexOf(name.charAt(0)) >= 0;
    return quoted && name.endsWith(name.substring(0, 1))
        ? name.substring(1, name.length() - 1)
        : name;
  }

  /**
   * Parts the lists into graphs: the next begins where the first vertex comes again after a gap.
   */
  private static List<List<PlainRow>> blocks(List<PlainRow> rows) {
    boolean colons = hasColon(rows.get(rows.size() - 1)) || hasColon(rows.get(0));
    List<List<PlainRow>> blocks = new ArrayList<>();
    List<PlainRow> block = new ArrayList<>();
    for (int at = 0; at < rows.size(); at++) {
      PlainRow list = list(rows.get(at));
      if (colons && !hasColon(list)) {
        requireHeading(list, rows.subList(at + 1, rows.size()), block);
        continue;
      } else if (!block.isEmpty()
          && list.get(0).equals(block.get(0).get(0))
          && list.isApartFrom(block.get(block.size() - 1))) {
        blocks.add(block);
        block = new ArrayList<>();
      }
      block.add(list);
    }
    blocks.add(block);
    return blocks;
  }

  /** A title, or the number of vertices, may stand above each graph. */
  private static void requireHeading(PlainRow row, List<PlainRow> below, List<PlainRow> above) {
    long lists = below.stream().takeWhile(NeighbourLists::hasColon).count();
    boolean first =
        lists > 0 && (above.isEmpty() || list(below.get(0)).get(0).equals(above.get(0).get(0)));
    boolean size = row.size() == 1 && row.number(0) == lists;
    if (!first || !(size || row.line().text().matches("\\h*\\pL{3}.*\\h.*"))) {
      throw row.error(
          quote(row.line().text())
              + " is no list of neighbours; write it as '1: 2 3', or put # before a title");
    }
  }

  /** Whether lines without colons are lists that name each other back, or give each edge once. */
  static boolean fits(List<PlainRow> rows) {
    return rows.stream().anyMatch(row -> row.size() != 2)
        && rows.stream().anyMatch(row -> row.size() > 1)
        && rows.stream().noneMatch(NeighbourLists::hasColon)
        && blocks(rows).stream().allMatch(block -> areMutual(block) || giveEachEdgeOnce(block));
  }

  /** Whether each vertex has one list, and its neighbours name it back. */
  static boolean areMutual(List<PlainRow> lists) {
    Map<String, Set<String>> neighbours = new HashMap<>();
    for (PlainRow list : lists) {
      Set<String> others = new HashSet<>(list.from(1).cells());
      if (others.contains(list.get(0)) || neighbours.put(list.get(0), others) != null) {
        return false;
      }
    }
    return neighbours.entrySet().stream()
        .allMatch(
            list ->
                list.getValue().stream()
                    .allMatch(it -> neighbours.getOrDefault(it, Set.of()).contains(list.getKey())));
  }

  /** NetworkX gives each vertex a line, and each edge on the line of its earlier end. */
  private static boolean giveEachEdgeOnce(List<PlainRow> lists) {
    Set<String> later = new HashSet<>();
    for (int at = lists.size() - 1; at >= 0; at--) {
      PlainRow list = lists.get(at);
      if (hasColon(list)
          || list.line().text().contains("->")
          || !later.add(list.get(0))
          || !later.containsAll(list.cells())) {
        return false;
      }
    }
    return true;
  }

  static GraphReader reader(List<PlainRow> rows) {
    List<Consumer<GraphDraft>> graphs = new ArrayList<>();
    for (List<PlainRow> block : blocks(rows)) {
      GraphDraft.Tie tie = giveEachEdgeOnce(block) ? GraphDraft.Tie.EDGE : GraphDraft.Tie.ENTRY;
      graphs.add(graph -> fill(graph, block, tie));
    }
    return GraphReader.of(graphs);
  }

  /** Adds lists that each begin with their vertex. */
  static void fill(GraphDraft graph, List<PlainRow> lists, GraphDraft.Tie tie) {
    graph.startsAt(lists.get(0).line());
    graph.hasTypedNames();
    Set<String> heads = new HashSet<>();
    for (PlainRow list : lists) {
      if (!heads.add(list.get(0))) {
        throw list.error(
            quote(list.get(0))
                + " has a second list of neighbours; join the two, or put an empty line between"
                + " two graphs");
      }
      graph.vertex(list.get(0), list.line());
    }
    for (PlainRow list : lists) {
      for (String other : list.from(1).cells()) {
        // A number or a plain word may be a vertex with no list, but not a weight or half a name.
        if (!heads.contains(other) && !other.matches("[\\pL\\d_]+")) {
          throw list.error(
              quote(other) + " has no list of its own; give it one, or write names alone");
        }
        graph.add(list.get(0), other, tie, list.line());
      }
    }
  }

  /** Puts each list's vertex before it: they count from 0, or from 1 if the lists show that. */
  static List<PlainRow> headed(List<PlainRow> rows) {
    String last = Integer.toString(rows.size());
    int first = rows.stream().anyMatch(row -> row.cells().contains(last)) ? 1 : 0;
    List<PlainRow> lists = new ArrayList<>();
    for (PlainRow row : rows) {
      List<String> cells = new ArrayList<>(List.of(Integer.toString(first + lists.size())));
      cells.addAll(row.cells());
      lists.add(new PlainRow(row.line(), cells, false));
    }
    return lists;
  }
}
