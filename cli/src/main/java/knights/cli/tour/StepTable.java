package knights.cli.tour;

import static knights.cli.tour.WrittenTour.MAX_NUMBER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import knights.cli.text.Header;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Row;
import knights.cli.text.TextInput;
import knights.cli.tour.WrittenTour.SquareNotation;
import knights.engine.board.Board;
import knights.engine.board.NamedGraph;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * Reads tours from a table with the columns row, col and in a box layer, or vertex, and perhaps
 * tour and step. The rows may come in any order, as after sorting in a spreadsheet, so a table is
 * read whole.
 */
final class StepTable {
  private StepTable() {}

  /** Tells a header from a title that only speaks of rows and columns. */
  static @Nullable Header header(Line line, @Nullable NamedGraph graph) {
    List<String> place = graph == null ? List.of("row", "col") : List.of("vertex");
    Header header =
        Header.of(
            line,
            names ->
                spelt(names).containsAll(place) && (names.contains("step") || names.size() <= 3));
    return header == null || line.isComment() ? null : header.withNames(spelt(header.names()));
  }

  private static List<String> spelt(List<String> names) {
    return names.stream().map(name -> name.equals("column") ? "col" : name).toList();
  }

  /** Reads up to the next header, or the end. */
  static Collection<WrittenTour> read(
      Header header, TextInput input, @Nullable NamedGraph graph, @Nullable Board box) {
    header.requireUnique(List.of("tour", "step", "row", "col", "layer", "vertex"));
    Map<Integer, WrittenTour> tours = new LinkedHashMap<>();
    Map<Integer, List<BoxTours.Step>> layered = new LinkedHashMap<>();
    boolean hasLayers = graph == null && header.names().contains("layer");
    // Without a column for the tour, a new one repeats a step or a square after an empty line.
    Set<Object> seen = new HashSet<>();
    boolean numbered = header.names().contains("tour");
    boolean apart = false;
    int count = 0;
    for (Line line = input.peekLine(); line != null; line = input.peekLine()) {
      if (line.text().chars().noneMatch(Character::isDigit) && header(line, graph) != null) {
        break;
      }
      input.nextLine();
      apart |= line.isBlank();
      Row row = header.row(line, input);
      if (row != null) {
        SquareNotation notation = graph == null ? SquareNotation.PAIRS : SquareNotation.INDICES;
        Square square =
            graph == null
                ? new Square(number(row, "row", 0), number(row, "col", 0))
                : vertex(graph, row);
        Object entry =
            row.names().contains("step") ? row.get("step") : List.of(square, row.get("layer"));
        if (!numbered && !seen.add(entry) && apart) {
          seen.retainAll(Set.of(entry));
          count++;
        }
        apart = false;
        if (hasLayers) {
          var steps = layered.computeIfAbsent(number(row, "tour", count), it -> new ArrayList<>());
          steps.add(
              new BoxTours.Step(
                  row.line(), number(row, "step", steps.size() + 1), place(square, row)));
          continue;
        }
        WrittenTour tour =
            tours.computeIfAbsent(
                number(row, "tour", count), name -> new WrittenTour(notation, row.line()));
        tour.add(number(row, "step", tour.size() + 1), square.row(), square.col());
      }
    }
    layered.forEach((number, steps) -> tours.put(number, BoxTours.of(steps, box)));
    return tours.values();
  }

  /** The column layer holds all the coordinates after the second. */
  private static int[] place(Square square, Row row) {
    IntStream further =
        Arrays.stream(row.get("layer").split(",", -1))
            .mapToInt(it -> row.line().wholeNumber(it.strip(), "layer", 0, MAX_NUMBER));
    return IntStream.concat(IntStream.of(square.row(), square.col()), further).toArray();
  }

  private static int number(Row row, String name, int ifNoColumn) {
    if (!row.names().contains(name)) {
      return ifNoColumn;
    } else if (row.get(name).isEmpty()) {
      throw row.line().error("the column " + name + " has no value");
    }
    return row.line().wholeNumber(row.get(name), name, 0, MAX_NUMBER);
  }

  private static Square vertex(NamedGraph graph, Row row) {
    String name = row.cells().get(row.names().indexOf("vertex"));
    Square vertex = vertex(graph, name);
    if (vertex == null) {
      throw row.line().error(InputException.quote(name) + " is not a vertex of " + graph);
    }
    return vertex;
  }

  /** Returns the vertex that a cell names, perhaps behind the ' that keeps it text. */
  static @Nullable Square vertex(NamedGraph graph, String cell) {
    try {
      return graph.vertex(cell);
    } catch (IllegalArgumentException e) {
      return cell.startsWith("'") ? vertex(graph, cell.replaceAll("^'+|'$", "")) : null;
    }
  }
}
