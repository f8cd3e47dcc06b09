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
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/** A vertex and its neighbours on each line, with or without a colon between them. */
final class NeighbourLists {
  private static final Pattern COLON =
      Pattern.compile(
          "\\h*+(\"[^\"]*+\"|\\([^)]*+\\)|[^:,;\"\t]+?)\\h*+:(?:(?=\\h|\\[|$)|(?<=\\d:)(?=\\d++(?:[ ,]\\h*+\\d++)*+;?$))(.*)");

  private NeighbourLists() {}

  static boolean hasColon(PlainRow row) {
    return row.line().text().contains(":") && COLON.matcher(row.line().text()).matches();
  }

  /** Returns a line's vertex and then its neighbours. */
  private static PlainRow list(PlainRow row) {
    Matcher colon = COLON.matcher(row.line().text());
    if (!colon.matches()) {
      return new PlainRow(
          row.line(), row.cells().stream().filter(it -> !it.equals("->")).toList(), false);
    }
    String rest = Cells.strip(colon.group(2)).replaceFirst("^[\\[{](.*)[\\]}][,;]?$", "$1");
    List<String> cells = new ArrayList<>(List.of(colon.group(1)));
    // Between commas, a name may hold a space.
    PlainRow delimited = PlainRow.of(row.line().withText(rest));
    cells.addAll((rest.contains(",") ? delimited : PlainRow.loosely(row.line(), rest)).cells());
    cells.replaceAll(cell -> cell.replaceFirst("^(['\"])(.*)\\1$", "$2"));
    return new PlainRow(row.line(), cells, false);
  }

  /**
   * Parts the lists into graphs: the next begins where the first vertex comes again, after a gap.
   */
  private static List<List<PlainRow>> blocks(List<PlainRow> rows) {
    boolean colons = hasColon(rows.get(rows.size() - 1)) || hasColon(rows.get(0));
    List<List<PlainRow>> blocks = new ArrayList<>();
    List<PlainRow> block = new ArrayList<>();
    for (int at = 0; at < rows.size(); at++) {
      PlainRow row = rows.get(at);
      if (colons && !hasColon(row)) {
        // A title, or the number of vertices, may stand above each graph.
        boolean above =
            at + 1 < rows.size()
                && hasColon(rows.get(at + 1))
                && (block.isEmpty() || list(rows.get(at + 1)).get(0).equals(block.get(0).get(0)));
        if (above
            && (row.line().text().matches("\\h*\\pL{3}.*\\h.*")
                || (row.size() == 1
                    && row.number(0)
                        == rows.stream()
                            .skip(at + 1L)
                            .takeWhile(NeighbourLists::hasColon)
                            .count()))) {
          continue;
        }
        throw row.error(
            quote(row.line().text())
                + " is no list like the others; write it as '1: 2 3', or put # before a comment");
      }
      PlainRow list = list(row);
      if (!block.isEmpty()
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

  /** Whether lines without colons are lists that name each other back, or give each edge once. */
  static boolean fits(List<PlainRow> rows) {
    return rows.stream().anyMatch(row -> row.size() != 2)
        && rows.stream().anyMatch(row -> row.size() > 1)
        && rows.stream().noneMatch(NeighbourLists::hasColon)
        && blocks(rows).stream().allMatch(block -> areMutual(block) || giveEachEdgeOnce(block));
  }

  private static boolean areMutual(List<PlainRow> lists) {
    Map<String, Set<String>> neighbours = new HashMap<>();
    lists.forEach(list -> neighbours.put(list.get(0), new HashSet<>(list.from(1).cells())));
    return neighbours.size() == lists.size()
        && lists.stream()
            .allMatch(
                list ->
                    list.from(1).cells().stream()
                        .allMatch(
                            other ->
                                !other.equals(list.get(0))
                                    && neighbours
                                        .getOrDefault(other, Set.of())
                                        .contains(list.get(0))));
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

  static List<Consumer<GraphDraft>> graphs(List<PlainRow> rows) {
    List<Consumer<GraphDraft>> graphs = new ArrayList<>();
    for (List<PlainRow> block : blocks(rows)) {
      graphs.add(
          graph ->
              fill(
                  graph,
                  block,
                  giveEachEdgeOnce(block) ? GraphDraft.Tie.EDGE : GraphDraft.Tie.ENTRY));
    }
    return graphs;
  }

  private static void fill(GraphDraft graph, List<PlainRow> lists, GraphDraft.Tie tie) {
    graph.startsAt(lists.get(0).line());
    graph.hasTypedNames();
    Set<String> heads = new HashSet<>();
    for (PlainRow list : lists) {
      if (!heads.add(list.get(0))) {
        throw list.error(
            quote(list.get(0))
                + " has a second list of neighbours; join the two, or put an empty line between two graphs");
      }
      graph.vertex(list.get(0), list.line());
      list.from(1).cells().forEach(other -> graph.add(list.get(0), other, tie, list.line()));
    }
    for (PlainRow list : lists) {
      for (String other : list.cells()) {
        // A number or a plain word may be a vertex with no list, but not a weight or half a name.
        if (!heads.contains(other) && !other.matches("[\\pL\\d_]+")) {
          throw list.error(
              quote(other) + " has no list of its own; give it one, or write names alone");
        }
      }
    }
  }

  /** Puts each list's vertex before it: they count from 0, or from 1 if the lists show that. */
  private static List<PlainRow> headed(List<PlainRow> rows) {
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

  /** Whether these are the neighbours of each vertex in turn, and name each other back. */
  static boolean areMutualInTurn(List<PlainRow> rows) {
    // An empty first list may only hold the place of 0, in lists that count from 1.
    return rows.get(0).size() > 0 && areMutual(headed(rows));
  }

  static void fillInTurn(GraphDraft graph, List<PlainRow> rows, GraphDraft.Tie tie) {
    fill(graph, headed(rows), tie);
    graph.requireDeclared();
  }

  /** Reads plantri's text, such as {@code 3 bc,ca,ab}: a graph on each line, in letters. */
  static GraphReader plantri(GraphLines lines) {
    return graph -> {
      Line line = lines.next();
      if (line == null) {
        return false;
      }
      List<String> cells = line.cells();
      if (Numbers.whole(cells.get(0)) != cells.size() - 1) {
        throw line.error("expected the number of vertices and a list for each, as in '3 bc,ca,ab'");
      }
      graph.startsAt(line);
      for (int at = 1; at < cells.size(); at++) {
        String vertex = Character.toString('a' + at - 1);
        graph.vertex(vertex, line);
        cells
            .get(at)
            .chars()
            .forEach(
                other -> graph.add(vertex, Character.toString(other), GraphDraft.Tie.ENTRY, line));
      }
      graph.requireDeclared();
      return true;
    };
  }
}
