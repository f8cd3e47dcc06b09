package knights.cli.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The line that names a table's columns. It decides the delimiter, and reads the rows below it: a
 * line there that could be a row is read, or refused.
 *
 * @param titles the names as they were written
 * @param names the same as they are looked up: {@code From Row} is {@code from_row}
 */
public record Header(Line line, Delimiter delimiter, List<String> titles, List<String> names) {
  /** The columns that hold counts. */
  public static final List<String> COUNTS = List.of("undirected", "directed", "count");

  private static final Pattern COMMENT_MARK = Pattern.compile("^\\h*+(?:#|%|//)(?! *+[,;\t|])");
  private static final Pattern WORD_GAP = Pattern.compile("[\\h_-]+");

  /** A number or a board, but no date or time. */
  private static final Pattern FIGURE = Pattern.compile("(?s)(?!.*\\d[-/:]\\d).*\\d.*");

  /** A row that stops short of one of these has been cut off, and not just trimmed. */
  private static final List<String> NEVER_EMPTY = List.of("rows", "cols", "status", "row", "col");

  /** The line as a header, if some delimiter splits it into names that are wanted. */
  public static @Nullable Header of(Line line, Predicate<List<String>> wanted) {
    for (Delimiter delimiter : Delimiter.values()) {
      Header header = of(line, delimiter);
      if (header != null && wanted.test(header.names)) {
        return header;
      }
    }
    return null;
  }

  /** The line as a header of two or more columns with this delimiter, if it can be one. */
  public static @Nullable Header of(Line line, Delimiter delimiter) {
    if (line.text().indexOf(delimiter.mark) < 0 && delimiter != Delimiter.BAR) {
      return null;
    }
    List<String> titles = delimiter.split(COMMENT_MARK.matcher(line.text()).replaceFirst(""));
    return titles == null || titles.size() < 2
        ? null
        : new Header(line, delimiter, titles, titles.stream().map(Header::nameOf).toList());
  }

  /** A title as it is looked up. */
  public static String nameOf(String title) {
    return WORD_GAP.matcher(Cells.strip(title).toLowerCase(Locale.ROOT)).replaceAll("_");
  }

  /** Whether these are the columns of a counts table with both sides, as a sweep needs them. */
  public static boolean namesCounts(List<String> names) {
    return names.contains("rows") && names.contains("cols") && !Collections.disjoint(names, COUNTS);
  }

  /** The same header, with its columns looked up by other names. */
  public Header withNames(List<String> others) {
    return new Header(line, delimiter, titles, others);
  }

  /** Refuses a header that names one of these columns twice. */
  public void requireUnique(Collection<String> used) {
    for (String name : used) {
      if (Collections.frequency(names, name) > 1) {
        throw line.error("two columns are named " + name + "; rename or remove one");
      }
    }
  }

  /** Whether a line has a cell for each column, or stands lined up under them. */
  public boolean fits(Line row) {
    List<String> cells = split(row.text());
    if (cells == null || (delimiter == Delimiter.SPACES && row.text().matches(".*\\d, \\d.*"))) {
      return false;
    } else if (!delimiter.isBlank()) {
      return cells.size() >= names.size() || (cells.size() > 1 && !line.isComment());
    }
    return cells.size() == names.size()
        || (row.text().contains("  ") && delimiter.under(line.text(), row.text()) != null);
  }

  /** Whether a line has a row's cells, with a number among them. */
  public boolean isLikeRow(Line row) {
    return fits(row) && numbers(row) > 0;
  }

  /** How many of a line's cells are numbers. */
  public long numbers(Line row) {
    List<String> cells = split(row.text());
    return cells == null ? 0 : cells.stream().filter(cell -> Numbers.parse(cell) != null).count();
  }

  /** The row that starts on a line, and goes on in the input for as long as a quote is open. */
  public @Nullable Row row(Line first, TextInput input) {
    return row(joined(first, input));
  }

  /**
   * The row on a line. Null for an empty line, a rule, a comment, a title, or the header again, as
   * where two files were joined.
   */
  public @Nullable Row row(Line row) {
    if (row.isBlank() || Markup.isRule(row) || isComment(row)) {
      return null;
    }
    List<String> cells = split(row.text());
    if (cells == null) {
      throw row.error("the quotes do not pair up; inside a quoted cell, write \" as \"\"");
    } else if (isRepeatedBy(cells) || String.join("", cells).isEmpty() || isTitle(row, cells)) {
      return null;
    }
    return new Row(row, names, fit(row, cells));
  }

  /** A line with those that follow it, up to the end of a quoted cell that it leaves open. */
  public Line joined(Line first, TextInput input) {
    return joined(first, input::nextLine);
  }

  /** The same, for lines that end in null. */
  public Line joined(Line first, Supplier<@Nullable Line> rest) {
    if (!first.hasOddQuotes() || split(first.text()) != null || isComment(first)) {
      return first;
    }
    StringBuilder text = new StringBuilder(first.text());
    for (Line more = rest.get(); more != null; more = rest.get()) {
      text.append('\n').append(more.text());
      if (more.hasOddQuotes() || text.length() > TextInput.MAX_LINE_BYTES) {
        break;
      }
    }
    return first.withText(text.toString());
  }

  private @Nullable List<String> split(String text) {
    List<String> cells = delimiter.split(text);
    boolean tight = delimiter == Delimiter.GAPS && cells != null && cells.size() < names.size();
    return tight ? Delimiter.SPACES.split(text) : cells;
  }

  /** A cell such as {@code #2} starts like a comment, but no space follows its mark. */
  private boolean isComment(Line row) {
    return row.isComment()
        && !row.text().matches("#++[,;].*\\d.*")
        && (row.hasSpacedMark() || !isLikeRow(row));
  }

  /** Whether a line among the rows is words with one figure at most, and has no row's cells. */
  private boolean isTitle(Line row, List<String> cells) {
    boolean sentence =
        delimiter.isBlank()
            ? cells.size() != names.size() || !Numbers.hasDigit(row.text())
            : cells.stream().filter(cell -> !cell.isEmpty()).count() == 1
                || (cells.get(0).contains(" ") && !isLikeRow(row));
    return sentence
        && row.text().matches("(?s)[^\\pL\\d]*+\\pL.*")
        && row.isProse()
        && row.cells().stream().filter(FIGURE.asMatchPredicate()).count() < 2;
  }

  private boolean isRepeatedBy(List<String> cells) {
    for (int at = 0; at < titles.size(); at++) {
      if (at == cells.size() || !titles.get(at).equalsIgnoreCase(cells.get(at))) {
        return false;
      }
    }
    return true;
  }

  /** Makes one cell for each column, or says why that cannot be done safely. */
  private List<String> fit(Line row, List<String> cells) {
    int width = names.size();
    boolean spaced = delimiter.isBlank();
    if (spaced && (cells.size() == 1 || row.text().contains("  "))) {
      List<String> aligned = delimiter.under(line.text(), row.text());
      if (aligned != null) {
        return aligned;
      }
    }
    // A printed data frame numbers its rows to the left of the header.
    int indent = line.text().length() - line.text().stripLeading().length();
    if (cells.size() == width) {
      return cells;
    } else if (spaced
        && cells.size() == width + 1
        && row.text().matches("\\d{1," + Math.max(1, indent) + "} .*")
        && indent > 1) {
      return cells.subList(1, cells.size());
    } else if (cells.size() > width) {
      if (String.join("", cells.subList(width, cells.size())).isEmpty()) {
        return cells.subList(0, width);
      }
    } else if (!spaced && Collections.disjoint(names.subList(cells.size(), width), NEVER_EMPTY)) {
      List<String> padded = new ArrayList<>(cells);
      padded.addAll(Collections.nCopies(width - cells.size(), ""));
      return padded;
    }
    String shield =
        switch (delimiter) {
          case AMPERSAND -> "give each row a line of its own, write & in a cell as \\&";
          case BAR -> "write | in a cell as \\|";
          default -> "put quotes round a cell that holds '" + delimiter.mark + "'";
        };
    String fill = spaced ? "write - in an empty cell" : "keep the empty cells";
    throw row.error(
        "the header has %s cells, and this row %s; %s, or put '# ' before a remark"
            .formatted(width, cells.size(), cells.size() > width ? shield : fill));
  }
}
