package knights.cli.format.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * Reads counts that have no header: an index or a board, and its count, on each line, as in an OEIS
 * b-file; or just the terms. The first line of numbers decides which.
 */
final class SequenceReader {
  static final List<String> BY_INDEX = List.of("n", "count");
  private static final List<String> BY_BOARD = List.of("board", "count");

  private static final Pattern PAIR =
      Pattern.compile(
          "[\\h,;|]*+(?:a\\(|n ?= ?)?\"?(\\d++(?:\\.0++)?(?: ?[xX\u00d7] ?\\d++)?)[\")]?"
              + "(?:\\h*+[,;:=|]|\\h)\\h*+\"?([^#\"|]*?)\"?[\\h,;|]*+(?:#.*)?");

  private static final Pattern OFFSET =
      Pattern.compile("(?i)[#%\\h]*+(?:offset|O A\\d{6})[:=\\h]*+(\\d{1,9})(?:,\\d++)?[\\h,;]*+");

  /** What may stand round a list: a name, brackets, dots, a remark. */
  private static final Pattern OPENING =
      Pattern.compile("^(?:\\h*+\\pL[^:=]*+[:=])?[\\h\\[{(,;]*+");

  private static final Pattern CLOSING =
      Pattern.compile("(?:\\h# .*|\\(\\pL[^)]*+\\)|[\\h\\]})\u2026.])++$");

  private SequenceReader() {}

  /** A row for each count of the lines, which are a whole file but for the empty ones. */
  static List<Row> rows(List<Line> all, TextInput input, Selection given) {
    List<Line> lines = new ArrayList<>();
    Integer offset = given.offset();
    for (Line saved : all) {
      Line line = saved.withText(saved.text().replaceFirst("^%[STU] A\\d{6} ", ""));
      Matcher stated = OFFSET.matcher(line.text());
      if (line.text().matches("[\\h\\[\\]{}().\u2026]++")) {
        continue; // Brackets or dots alone.
      }
      if (stated.matches()) {
        offset = offset == null ? Integer.valueOf(stated.group(1)) : offset;
      } else if (line.isComment() && !line.startsWithErrorCell()) {
        input.skipComment(line);
      } else if (isRemark(line, !lines.isEmpty())) {
        input.skip(line);
      } else {
        lines.add(line);
      }
    }
    boolean twoTerms = given.offset() != null && lines.size() == 1;
    if (lines.isEmpty() || (isPair(lines.get(0)) && !twoTerms) || !isData(lines.get(0))) {
      given.refuseOffset(input.name());
      return lines.stream().map(line -> pair(line, line.equals(lines.get(0)))).toList();
    }
    return list(lines, offset == null ? 1 : offset);
  }

  private static String unframed(Line line) {
    return OPENING.matcher(CLOSING.matcher(line.text()).replaceFirst("")).replaceFirst("");
  }

  /** Once the numbers have begun, only a sentence is a remark: a lone word may be a spoilt term. */
  private static boolean isRemark(Line line, boolean begun) {
    return begun
        ? line.isPlainlyWords() && line.cells().size() > 1
        : line.isTitle() && !isData(line);
  }

  private static boolean isData(Line line) {
    List<String> terms = terms(line);
    long numbers = terms.stream().filter(it -> Numbers.parse(it) != null).count();
    // A name before a list may make it look like a title.
    return isPair(line) || (line.isTitle() ? numbers > 2 && numbers == terms.size() : numbers > 0);
  }

  /** A quoted count may hold a comma; {@code 3, 9, 862} is three terms. */
  private static boolean isPair(Line line) {
    Matcher pair = PAIR.matcher(line.text());
    return pair.matches()
        && (Numbers.parse(pair.group(2)) != null
            || (line.cells().size() == 2 && !line.isTitle() && !pair.group(2).isEmpty()));
  }

  private static Row pair(Line line, boolean first) {
    Matcher pair = PAIR.matcher(line.text());
    if (!pair.matches()) {
      throw line.error(
          "expected "
              + (first ? "a header with rows, cols and count, or " : "")
              + "a b-file's index and count, not "
              + InputException.quote(line.text())
              + "; write a row as in '5 16' or '5x6: 8', and put # before a remark");
    }
    List<String> names = Numbers.looksNumeric(pair.group(1)) ? BY_INDEX : BY_BOARD;
    return new Row(line, names, List.of(pair.group(1), pair.group(2)));
  }

  /** A list has a term on each line, or goes on after a comma: anything else may be a table. */
  private static List<Row> list(List<Line> lines, int offset) {
    List<Row> rows = new ArrayList<>();
    boolean column = terms(lines.get(0)).size() == 1;
    @Nullable Line before = null;
    for (Line line : lines) {
      String whole = unframed(line).replaceAll("^\"|\"?[,;]*+$", "");
      List<String> terms = column && !whole.matches(".*[ \t].*") ? List.of(whole) : terms(line);
      boolean goesOn = before == null || before.text().matches(".*\\d\"?[,;]\\h*+");
      if (!goesOn && !(column && terms.size() == 1)) {
        throw line.error(
            "these numbers have no header: put one above them, such as rows,cols,count or a"
                + " grid's rising lengths; or, in a list of terms, end the line before with a comma");
      }
      for (String term : terms) {
        rows.add(
            new Row(line, BY_INDEX, List.of(Long.toString((long) offset + rows.size()), term)));
      }
      before = line;
    }
    return rows;
  }

  /** Beside a wider gap, such as a comma and a space, a bare comma groups digits. */
  private static List<String> terms(Line line) {
    String text = unframed(line).replaceAll("[\\h,;]++$", "");
    if (text.contains("\"") || !text.matches(".*\\d,\\d{3}(\\D.*)?")) {
      return Cells.split(text);
    }
    String gap = text.matches(".*[\\h;].*") ? "\\h*+[,;]\\h++|;|\\h++" : ",";
    return Stream.of(text.split(gap, -1)).toList();
  }
}
