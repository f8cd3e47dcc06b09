package knights.cli.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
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
  /** The columns that hold counts, whose digits may be in groups. */
  public static final List<String> COUNTS = List.of("undirected", "directed", "count");

  private static final Pattern COMMENT_MARK = Pattern.compile("^\\h*+(?:#|%|//)(?! *+[,;\t|])");
  private static final Pattern WORD_GAP = Pattern.compile("[\\h_-]+");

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
        || (row.text().contains("  ") && delimiter.under(line.text(), row.text()) != null)
        || !Regrouping.readings(names, cells).isEmpty();
  }

  /**
   * The row that starts on a line, and goes on in the input for as long as a quote is open. Null
   * for an empty line, a rule, a remark, or the header again, as where two files were joined.
   */
  public @Nullable Row row(Line first, TextInput input) {
    if (first.isBlank() || Markup.isRule(first) || isComment(first, input)) {
      return null;
    }
    Line whole = joined(first, input);
    List<String> cells = split(whole.text());
    if (cells == null) {
      throw first.error("the quotes do not pair up; inside a quoted cell, write \" as \"\"");
    } else if (isRepeatedBy(cells) || String.join("", cells).isEmpty()) {
      return null;
    } else if (isProse(whole, cells)) {
      input.skip(whole);
      return null;
    }
    return new Row(whole, names, fit(whole, cells));
  }

  /** A line with those that follow it, up to the end of a quoted cell that it leaves open. */
  public Line joined(Line first, TextInput input) {
    if (!first.hasOddQuotes() || split(first.text()) != null) {
      return first;
    }
    StringBuilder text = new StringBuilder(first.text());
    for (Line more = input.nextLine(); more != null; more = input.nextLine()) {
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

  /**
   * A cell such as {@code #2} or {@code #N/A} starts like a comment. So a line with a row's cells
   * is a comment only if a space follows its mark, and is named even then.
   */
  private boolean isComment(Line line, TextInput input) {
    if (!line.isComment()) {
      return false;
    }
    List<String> cells = split(line.text());
    long numbers = cells == null ? 0 : cells.stream().filter(Header::startsWithDigit).count();
    boolean full = cells != null && cells.size() == names.size() && numbers > 0;
    if (!line.hasSpacedMark() && (full || numbers > 1)) {
      return false;
    } else if (full && !delimiter.isBlank()) {
      input.tell(line, "skipped as a comment, though it has the cells of a row");
    } else {
      input.skipComment(line);
    }
    return true;
  }

  private static boolean startsWithDigit(String cell) {
    return !cell.isEmpty() && Character.isDigit(cell.charAt(0));
  }

  /** Whether a line is a sentence: words that neither start like a row nor have its cells. */
  private boolean isProse(Line line, List<String> cells) {
    List<String> filled = new ArrayList<>(cells);
    filled.removeIf(String::isEmpty);
    boolean sentence =
        delimiter.isBlank()
            ? cells.size() != names.size() || line.isPlainlyWords()
            : filled.size() == 1 || (cells.size() != names.size() && cells.get(0).contains(" "));
    return sentence
        && Character.isLetter(Markup.plain(filled.get(0) + " .").charAt(0))
        && line.isTitle()
        && line.cells().stream().filter(Numbers::looksNumeric).count() < 2;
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
      List<List<String>> readings =
          spaced || delimiter == Delimiter.COMMA ? Regrouping.readings(names, cells) : List.of();
      if (readings.size() == 1) {
        return readings.get(0);
      } else if (readings.isEmpty()
          && String.join("", cells.subList(width, cells.size())).isEmpty()) {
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
