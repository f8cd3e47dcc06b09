package knights.cli.format.table;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import org.jspecify.annotations.Nullable;

/** Reads an OEIS b-file, a line {@code n a(n)} for each term, as a table of two columns. */
final class BFile {
  static final List<String> COLUMNS = List.of("n", "count");

  private static final Pattern TERM =
      Pattern.compile("\\h*+\"?(\\d++)\"?(?:\\h*+[,;]|\\h)\\h*+([^#]*+)(?:#.*)?");

  private static final Pattern JSON = Pattern.compile("\\h*+(\\[\\h*+|\\[?\\h*+\\{\\h*+(\".*)?)");

  private final Sheet sheet;
  private boolean begun;

  /** Reads the lines of a sheet that has no header. */
  BFile(Sheet sheet) {
    this.sheet = sheet;
  }

  /** The next term, or null at the end. */
  @Nullable Row nextRow() {
    for (Line line = sheet.nextLine(); line != null; line = sheet.nextLine()) {
      if (!begun && JSON.matcher(line.text()).matches()) {
        throw line.error("JSON is not read; write the counts as CSV");
      }
      if (line.isComment() || (!begun && line.isTitle())) {
        refuseHalfAHeader(line);
        continue;
      }
      Matcher term = TERM.matcher(line.text());
      if (!term.matches()) {
        throw line.error(
            "expected "
                + (begun ? "" : "a header with rows, cols and count, or ")
                + "a b-file's index and count, not "
                + InputException.quote(line.text()));
      }
      begun = true;
      return new Row(line, COLUMNS, List.of(term.group(1), count(term.group(2))));
    }
    return null;
  }

  private static void refuseHalfAHeader(Line line) {
    List<String> names = Header.namesOf(line.cells());
    if (!line.isComment() && names.contains("rows") && names.contains("cols")) {
      throw line.error("the header needs a column named undirected, directed or count");
    }
  }

  /** The rest of a line, without the empty cells that a spreadsheet puts after it. */
  private static String count(String rest) {
    int end = rest.length();
    while (end > 0
        && (Cells.isBlank(rest.charAt(end - 1)) || Cells.isSeparator(rest.charAt(end - 1)))) {
      end--;
    }
    return Delimiter.unquote(rest.substring(0, end));
  }
}
