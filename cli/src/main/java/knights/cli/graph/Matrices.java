package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import knights.cli.text.Line;
import knights.cli.text.Numbers;

/** Adjacency matrices, each perhaps under its size or its vertices' names. A 0 is no edge. */
final class Matrices {
  private Matrices() {}

  /** Returns a cell's value, or NaN if it has none. */
  static double value(String cell) {
    if (cell.equals("0") || cell.equalsIgnoreCase("false")) {
      return 0;
    } else if (cell.equals("1") || cell.equalsIgnoreCase("true")) {
      return 1;
    }
    try {
      return Numbers.looksNumeric(cell) ? Double.parseDouble(cell.replace(',', '.')) : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  /** Returns an entry's value. A negative one may be a weight, or may stand for no edge. */
  static double entry(String cell, Line place) {
    double value = value(cell);
    if (Double.isNaN(value) || value < 0) {
      throw place.error(
          quote(cell) + " is no entry of a matrix; write 1 for an edge and 0 for none");
    }
    return value;
  }

  static boolean isBinary(List<PlainRow> rows) {
    return rows.stream()
        .flatMap(row -> row.cells().stream())
        .allMatch(it -> value(it) == 0 || value(it) == 1);
  }

  /** Whether rows are a square, over 2 wide, of only 0 and 1 or with 0 on its diagonal. */
  static boolean fits(List<PlainRow> rows) {
    int size = rows.size();
    return size > 2
        && rows.stream().allMatch(row -> row.size() == size)
        && (IntStream.range(0, size).allMatch(at -> value(rows.get(at).get(at)) == 0)
            || isBinary(rows));
  }

  /** Whether the top is that of a matrix: names after an empty corner, or a wide row of 0 and 1. */
  static boolean begins(List<PlainRow> rows) {
    PlainRow top = rows.get(0);
    return (top.size() > 3
            && top.size() == rows.size()
            && top.get(0).isEmpty()
            && rows.get(1).get(0).equals(top.get(1)))
        || rows.stream()
            .dropWhile(PlainRow::isProse)
            .limit(2)
            .anyMatch(row -> row.size() > 3 && isBinary(List.of(row)));
  }

  static GraphReader reader(List<PlainRow> all, boolean named) {
    List<PlainRow> rows = all.stream().map(Matrices::spread).toList();
    List<Consumer<GraphDraft>> graphs = new ArrayList<>();
    for (int at = 0; at < rows.size(); ) {
      PlainRow top = rows.get(at);
      PlainRow next = rows.get(Math.min(at + 1, rows.size() - 1));
      boolean sized =
          top.size() <= 2
              && top.number(0) == next.size()
              && top.number(top.size() - 1) == next.size()
              && top.size() != next.size();
      List<String> names = sized ? List.of() : columnNames(rows, at);
      if (!sized
          && names.isEmpty()
          && top.isProse()
          && !isBinary(List.of(top))
          && at + 1 < rows.size()) {
        at++;
        continue;
      } else if (!graphs.isEmpty()
          && !sized
          && names.isEmpty()
          && !top.isApartFrom(rows.get(at - 1))
          && !rows.get(at - 1).isProse()) {
        throw top.error(
            "the matrix above is square without this row; correct it, or put an empty line between two matrices");
      }
      at += sized || !names.isEmpty() ? 1 : 0;
      int size = names.isEmpty() ? rows.get(at).size() : names.size();
      List<PlainRow> square = new ArrayList<>();
      for (PlainRow row : rows.subList(at, Math.min(at + size, rows.size()))) {
        boolean labelled = !names.isEmpty() && Math.max(top.size(), next.size()) > size;
        if (labelled && !isLabel(row.get(0), names, square.size())) {
          throw row.error("this row's name is not that of its column; give both in one order");
        }
        square.add(labelled ? row.from(1) : row);
      }
      requireSquare(square, size);
      if (!named && !fits(square) && !(sized && isBinary(square))) {
        throw top.error("this may be no adjacency matrix; add --graph-format matrix if it is one");
      }
      at += size;
      graphs.add(graph -> fill(graph, square, names, 0, GraphDraft.Tie.ENTRY));
    }
    return GraphReader.of(graphs);
  }

  /** A row may be written without blanks, as 0110. */
  private static PlainRow spread(PlainRow row) {
    return row.size() == 1 && row.get(0).length() > 2 && row.get(0).matches("[01]+")
        ? new PlainRow(row.line(), List.of(row.get(0).split("(?<=.)(?=.)", -1)), false)
        : row;
  }

  /** Returns the names in a row above a matrix; or none, if it is no such row. */
  private static List<String> columnNames(List<PlainRow> rows, int at) {
    PlainRow top = rows.get(at);
    if (at + 1 == rows.size() || top.size() < 3) {
      return List.of();
    }
    PlainRow next = rows.get(at + 1);
    boolean corner =
        top.get(0).isEmpty()
            || (top.size() == next.size() && top.get(1).equals(next.get(0)) && !top.isNumeric());
    List<String> names = top.from(corner ? 1 : 0).cells();
    boolean counted =
        IntStream.range(0, names.size()).allMatch(col -> top.number(col) == top.number(0) + col)
            && rows.size() - at == names.size() + 1;
    boolean words = names.stream().noneMatch(Numbers::looksNumeric);
    boolean header =
        corner
            || next.size() == names.size() + 1
            || (next.size() == names.size() && (words || counted));
    return header && new HashSet<>(names).size() == names.size()
        ? names.stream().map(name -> name.replaceFirst("^\\[,(\\d+)]$", "$1")).toList()
        : List.of();
  }

  /** A row has its column's name or, where the columns are words, its own number. */
  private static boolean isLabel(String label, List<String> names, int row) {
    long number = Numbers.whole(label.replaceFirst("^\\[(\\d+),]$", "$1"));
    return label.equals(names.get(row))
        || (!names.contains(label) && (number == row || number == row + 1));
  }

  private static void requireSquare(List<PlainRow> rows, int size) {
    for (PlainRow row : rows) {
      if (row.size() != size || rows.size() != size) {
        throw row.error(
            "this row has %s entries in a matrix of %s rows; make it square, with 0 for no edge"
                .formatted(row.size(), rows.size()));
      }
    }
  }

  /**
   * Adds a matrix whose vertices have these names or, with none, are numbered from {@code first}.
   */
  static void fill(
      GraphDraft graph, List<PlainRow> rows, List<String> given, int first, GraphDraft.Tie tie) {
    int size = rows.size();
    requireSquare(rows, size);
    Line top = rows.get(0).line();
    graph.startsAt(top);
    List<String> names =
        given.isEmpty()
            ? IntStream.range(first, first + size).mapToObj(Integer::toString).toList()
            : given;
    names.forEach(name -> graph.vertex(name, top));
    Set<Double> weights = new HashSet<>();
    for (int row = 0; row < size; row++) {
      Line line = rows.get(row).line();
      for (int col = 0; col < size; col++) {
        double value = entry(rows.get(row).get(col), line);
        if (value != 0) {
          graph.add(names.get(row), names.get(col), tie, line);
        }
        if (row != col) {
          weights.add(value);
        }
      }
    }
    if (weights.size() > 1 && !weights.contains(0.0)) {
      throw top.error(
          "this matrix has no 0, so a large number may stand for no edge; write 1 for an edge and 0 for none");
    }
  }
}
