package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import knights.cli.text.InputException;
import knights.cli.text.Numbers;

/**
 * Contest inputs: the number of vertices, perhaps that of the edges, and then the edges. Several
 * may follow one another, perhaps under their number.
 */
final class Contests {
  private final List<PlainRow> rows;
  private final boolean named;
  private int at;
  private boolean sparse;
  private boolean uncounted;

  Contests(List<PlainRow> all, boolean named) {
    List<PlainRow> untitled = all.stream().dropWhile(PlainRow::isProse).toList();
    rows = untitled.isEmpty() ? all : untitled;
    this.named = named;
  }

  /** Whether the first row is a lone number, or would be a strange edge: one past all others. */
  static boolean begins(List<PlainRow> rows) {
    if (rows.size() < 2 || rows.get(0).size() > 3 || !rows.get(0).isNumeric()) {
      return false;
    }
    long size = rows.get(0).number(0);
    long edges = rows.get(0).number(1);
    if (rows.get(0).size() == 1) {
      return size > 0;
    }
    Set<Long> ends = new HashSet<>();
    rows.stream()
        .skip(1)
        .limit(Math.max(edges, 0))
        .forEach(row -> ends.addAll(List.of(row.number(0), row.number(1))));
    return size > 2
        && (edges >= size || rows.get(0).size() < rows.get(1).size())
        && 2L * ends.size() > size
        && ends.stream().allMatch(end -> end <= (ends.contains(0L) ? size - 1 : size));
  }

  /** With fewer edges than vertices, the two numbers would be an edge like any other. */
  boolean mayBeEdges() {
    return sparse && rows.stream().allMatch(row -> row.size() == 2);
  }

  GraphReader reader() {
    if (rows.size() > 1 && rows.get(0).size() == 1) {
      try {
        List<Consumer<GraphDraft>> cases = from(1);
        if (cases.size() == rows.get(0).number(0) && !uncounted) {
          return GraphReader.of(cases);
        }
      } catch (InputException notCases) {
        return GraphReader.of(from(0));
      }
    }
    return GraphReader.of(from(0));
  }

  private List<Consumer<GraphDraft>> from(int start) {
    List<Consumer<GraphDraft>> graphs = new ArrayList<>();
    for (at = start; at < rows.size(); ) {
      PlainRow header = rows.get(at++);
      boolean last = at == rows.size() && !graphs.isEmpty();
      if (last && header.cells().stream().allMatch("0"::equals)) {
        break;
      } else if (last && header.number(1) != 0) {
        throw misfit(
            header,
            "this line follows the edges that were promised; delete it, or correct their number");
      }
      graphs.add(input(header));
    }
    return graphs;
  }

  private Consumer<GraphDraft> input(PlainRow header) {
    if (header.size() > 2 || header.number(0) < 1 || header.number(0) > Integer.MAX_VALUE) {
      throw misfit(header, "expected just the numbers of vertices and edges; delete anything else");
    }
    int size = (int) header.number(0);
    boolean below = header.size() == 1 && at < rows.size() && rows.get(at).size() == 1;
    PlainRow counts = below ? rows.get(at++) : header;
    boolean counted = below || header.size() == 2;
    long promised =
        counted
            ? counts.number(counts.size() - 1)
            : rows.subList(at, rows.size()).stream().takeWhile(row -> row.size() > 1).count();
    if (promised < 0 || promised > rows.size() - at) {
      throw misfit(
          counts,
          "this line promises %s edges, and %s follow; if none is lost, correct it"
              .formatted(counts.get(counts.size() - 1), rows.size() - at));
    }
    List<PlainRow> edges = rows.subList(at, at + (int) promised);
    at += edges.size();
    int names = names(edges, size);
    if (!counted && at < rows.size() && !rows.get(at).isApartFrom(rows.get(at - 1))) {
      throw rows.get(at)
          .error("a lone number is no edge; put an empty line above it if it starts a graph");
    } else if (!counted && !named && names < size && (size == promised || size > 2 * names)) {
      throw header.error(
          "this may not be the number of vertices, as the edges name fewer; add --graph-format"
              + " contest if it is, or else delete it");
    }
    sparse |= promised < size;
    uncounted |= !counted;
    return graph -> {
      graph.startsAt(header.line());
      graph.hasTypedNames();
      edges.forEach(row -> graph.add(row.get(0), row.get(1), GraphDraft.Tie.EDGE, row.line()));
      graph.declareNumbered(size, header.line());
    };
  }

  /** Counts the names in the edges: numbers from 0 or from 1, or else a word for each vertex. */
  private int names(List<PlainRow> edges, int size) {
    Set<String> names = new HashSet<>();
    boolean words = edges.stream().allMatch(row -> row.number(0) == Numbers.NONE);
    int least = edges.stream().anyMatch(row -> row.number(0) == 0 || row.number(1) == 0) ? 0 : 1;
    for (PlainRow row : edges) {
      if (!row.couldBeEdge() || row.size() > 3 || row.size() != edges.get(0).size()) {
        throw row.error(
            quote(row.line().text())
                + " is no edge like the others; write two vertices, and a weight on all or none");
      }
      for (int end = 0; end < 2; end++) {
        names.add(row.get(end));
        long number = row.number(end);
        if (words ? names.size() > size : number < least || number - least >= size) {
          String cause = "%s is not among the %s vertices that were promised; correct it";
          throw misfit(row, cause.formatted(quote(row.get(end)), size));
        }
      }
    }
    return names.size();
  }

  private InputException misfit(PlainRow row, String cause) {
    boolean choice = !named && rows.get(0).size() > 1;
    return row.error(
        cause + (choice ? ", or add --graph-format edges if every line is an edge" : ""));
  }
}
