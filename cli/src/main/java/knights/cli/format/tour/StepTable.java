package knights.cli.format.tour;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import knights.cli.text.Cells;
import knights.cli.text.Line;
import knights.cli.text.TextInput;

/**
 * Reads tours from CSV with the columns row and col, and perhaps tour and step. The rows may come
 * in any order, as after sorting in a spreadsheet, so a table is read whole.
 */
final class StepTable {
  private static final int ABSENT = -1;

  private final int tour;
  private final int step;
  private final int row;
  private final int col;

  StepTable(Line header) {
    List<String> names = names(header);
    tour = column(names, "tour", header);
    step = column(names, "step", header);
    row = column(names, "row", header);
    col = column(names, "col", header);
  }

  /** Tells a header from a title that only speaks of rows and columns. */
  static boolean isHeader(Line line) {
    List<String> names = names(line);
    return !line.isComment()
        && names.contains("row")
        && names.contains("col")
        && (names.contains("step") || names.size() <= 3);
  }

  private static List<String> names(Line header) {
    List<String> names = new ArrayList<>();
    for (String cell : cells(header)) {
      String name = cell.toLowerCase(Locale.ROOT);
      names.add(name.equals("column") ? "col" : name);
    }
    return names;
  }

  private static int column(List<String> names, String name, Line header) {
    if (names.indexOf(name) != names.lastIndexOf(name)) {
      throw header.error("two columns are called " + name + "; keep one");
    }
    return names.indexOf(name);
  }

  /** Splits at commas and semicolons if there are any, so that other columns may hold text. */
  private static List<String> cells(Line line) {
    String text = line.text();
    if (text.indexOf(',') < 0 && text.indexOf(';') < 0) {
      return line.cells();
    }
    List<String> cells = new ArrayList<>();
    boolean quoted = false;
    int from = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || (!quoted && Cells.isSeparator(text.charAt(at)))) {
        cells.add(Cells.strip(text.substring(from, at).replace("\"", "")));
        from = at + 1;
      } else if (text.charAt(at) == '"') {
        quoted = !quoted;
      }
    }
    return cells;
  }

  /** Reads up to the next header, or the end. */
  List<Claim> read(TextInput input) {
    Map<Integer, Claim> claims = new LinkedHashMap<>();
    int paragraph = 0;
    for (Line line = input.peekLine(); line != null; line = input.peekLine()) {
      List<String> cells = cells(line);
      if (line.isBlank() || TourLine.isFence(line)) {
        paragraph++;
      } else if (!line.isComment()) {
        if (!TourLine.isNumber(cells.get(0)) && isHeader(line)) {
          break;
        }
        int name = tour == ABSENT ? paragraph : number(cells, tour, "tour", line);
        Claim claim = claims.get(name);
        if (claim == null) {
          claim = new Claim(Claim.Form.PAIRS, line);
          claims.put(name, claim);
        }
        claim.add(
            step == ABSENT ? claim.size() + 1 : number(cells, step, "step", line),
            number(cells, row, "row", line),
            number(cells, col, "col", line));
      }
      input.nextLine();
    }
    return List.copyOf(claims.values());
  }

  private static int number(List<String> cells, int column, String name, Line line) {
    if (column >= cells.size() || cells.get(column).isEmpty()) {
      throw line.error("the column " + name + " has no value");
    }
    return line.wholeNumber(
        TourLine.withoutPoint(cells.get(column)), name, 0, Paragraph.MAX_NUMBER);
  }
}
