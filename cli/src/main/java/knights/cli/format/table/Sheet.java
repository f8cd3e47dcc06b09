package knights.cli.format.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * A table with named columns, read a row at a time. It finds the header under any titles, takes the
 * delimiter from it, and passes over comments, empty rows and repeats of the header.
 */
public final class Sheet {
  private static final int MAX_LINES_ABOVE_DATA = 1000;

  /** A line with this many numbers is a row: two sides and a count, or a size, time and swaps. */
  private static final int NUMBERS_OF_A_ROW = 3;

  /** The line under a Markdown or a typed header, or the fence round a pasted table. */
  private static final Pattern RULE = Pattern.compile("[\\h|:+]*+[-=]{2}[-=\\h|:+]*+|```\\w*+");

  private static final List<String> LOOSE_SIDES =
      List.of(
          "board", "size", "m", "width", "height", "length", "w", "h", "r", "c", "x", "y", "row",
          "col");

  private final TextInput input;
  private final Deque<Line> unread = new ArrayDeque<>();
  private @Nullable Header header;

  /** Reads as far as the first row, to find the header of a table of counts or of journeys. */
  public Sheet(TextInput input) {
    this.input = input;
    Predicate<List<String>> known = names -> isCounts(names) || isJourneys(names);
    // A title may name the columns too, so the last header above the first row is the true one.
    for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
      Header found = Header.of(line, known);
      if (found == null) {
        Header loose = Header.of(line, Sheet::hasLooseSides);
        found = loose == null || loose.mayBeProse() ? null : loose;
      }
      if (found != null && (header == null || header.line().isComment() || !line.isComment())) {
        refuseRowsAboveHeader();
        header = found;
        unread.clear();
      } else if (!line.isBlank() && (header != null || !line.isComment())) {
        unread.add(line);
        boolean begun = header != null && !line.isComment() && isRow(line);
        if (begun || unread.size() == MAX_LINES_ABOVE_DATA) {
          break;
        }
      }
    }
  }

  private static boolean isCounts(List<String> names) {
    return names.stream().anyMatch(Value::isColumn)
        && (names.contains("rows") || names.contains("cols") || names.contains("n"));
  }

  /** Counts whose boards go by other names: these are read, or refused with the right advice. */
  private static boolean hasLooseSides(List<String> names) {
    return names.stream().anyMatch(Value::isColumn) && !Collections.disjoint(names, LOOSE_SIDES);
  }

  private static boolean isJourneys(List<String> names) {
    return names.contains("time") && names.contains("swaps");
  }

  private static boolean isRow(Line line) {
    String text = line.text().replace('|', ' ');
    return new Line(line.file(), line.number(), text)
            .cells().stream().filter(Numbers::looksNumeric).count()
        >= NUMBERS_OF_A_ROW;
  }

  private void refuseRowsAboveHeader() {
    for (Line line : unread) {
      if (isRow(line) && !line.isTitle() && !line.isComment()) {
        throw line.error("this row stands above the header; put the header first, or # before it");
      }
    }
  }

  /** Whether the columns are those that {@code journey} writes. */
  public boolean holdsJourneys() {
    return isJourneys(names()) && !isCounts(names());
  }

  /** What messages call the file. */
  public String name() {
    return input.name();
  }

  /** The names of the columns as they were written; none if there is no header. */
  List<String> titles() {
    return header == null ? List.of() : header.titles();
  }

  /** The names of the columns as we spell them; none if there is no header. */
  List<String> names() {
    return header == null ? List.of() : header.names();
  }

  /** Refuses a header that names one of these columns twice. */
  public void requireUnique(List<String> used) {
    for (String name : used) {
      if (header != null && Collections.frequency(header.names(), name) > 1) {
        throw header.line().error("two columns are named " + name + "; rename or remove one");
      }
    }
  }

  /** The next line that is not empty, or null at the end. */
  @Nullable Line nextLine() {
    Line line = take();
    while (line != null && (line.isBlank() || RULE.matcher(line.text()).matches())) {
      line = take();
    }
    return line;
  }

  private @Nullable Line take() {
    return unread.isEmpty() ? input.nextLine() : unread.remove();
  }

  /** The next row under the header, or null at the end. */
  public @Nullable Row nextRow() {
    for (Line line = nextLine(); line != null && header != null; line = nextLine()) {
      if (!line.isComment() || isJourneyRow(header, line)) {
        List<String> cells = split(header.delimiter(), line);
        if (!header.isRepeatedBy(cells) && !cells.stream().allMatch(String::isEmpty)) {
          return new Row(line, header.names(), fit(header, line, cells));
        }
      }
    }
    return null;
  }

  /** A journey's row starts with a file's name, and that may start like a comment. */
  private boolean isJourneyRow(Header header, Line line) {
    List<String> cells = header.delimiter().split(line.text());
    return holdsJourneys() && cells != null && cells.size() == header.names().size();
  }

  /** Splits a row, which goes on in the next lines for as long as a quote is open. */
  private List<String> split(Delimiter delimiter, Line first) {
    List<String> cells = delimiter.split(first.text());
    if (cells == null && hasOddQuotes(first)) {
      StringBuilder text = new StringBuilder(first.text());
      for (Line more = take(); more != null; more = take()) {
        text.append('\n').append(more.text());
        if (hasOddQuotes(more) || text.length() > TextInput.MAX_LINE_BYTES) {
          break;
        }
      }
      cells = delimiter.split(text.toString());
    }
    if (cells == null) {
      throw first.error("the quotes do not pair up; inside a quoted cell, write \" as \"\"");
    }
    return cells;
  }

  private static boolean hasOddQuotes(Line line) {
    return line.text().chars().filter(c -> c == '"').count() % 2 == 1;
  }

  /** Makes one cell for each column, or says why that cannot be done safely. */
  private static List<String> fit(Header header, Line line, List<String> cells) {
    List<String> names = header.names();
    int width = names.size();
    Delimiter delimiter = header.delimiter();
    boolean spaced = delimiter == Delimiter.SPACES;
    if (spaced && line.text().contains("  ")) {
      List<String> aligned = Delimiter.underHeader(header.line().text(), line.text());
      if (aligned != null) {
        return aligned;
      }
    }
    if (cells.size() == width) {
      return cells;
    }
    if (cells.size() > width) {
      List<List<String>> readings =
          spaced || delimiter == Delimiter.COMMA ? Regrouping.readings(names, cells) : List.of();
      if (readings.size() == 1) {
        return readings.get(0);
      }
      if (readings.isEmpty() && String.join("", cells.subList(width, cells.size())).isEmpty()) {
        return cells.subList(0, width);
      }
    } else if (!spaced && names.subList(cells.size(), width).stream().noneMatch(Sheet::isNeeded)) {
      List<String> padded = new ArrayList<>(cells);
      padded.addAll(Collections.nCopies(width - cells.size(), ""));
      return padded;
    }
    String mend =
        cells.size() > width
            ? "put quotes round a cell that holds '" + delimiter.mark + "'"
            : spaced
                ? "write - in an empty cell"
                : "keep the empty cells, or put # before a remark";
    throw line.error(
        "the header has " + width + " cells, and this row " + cells.size() + "; " + mend);
  }

  /** Whether a row that stops short of this column may have been cut off, rather than trimmed. */
  private static boolean isNeeded(String name) {
    return name.equals("rows") || name.equals("cols") || name.equals("status");
  }
}
