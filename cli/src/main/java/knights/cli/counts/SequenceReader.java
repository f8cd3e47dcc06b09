package knights.cli.counts;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.question.KeyTerm;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import org.jspecify.annotations.Nullable;

/**
 * Reads counts that have no header: an index or a board, and its count, on each line, as in an OEIS
 * b-file; or just the terms.
 */
final class SequenceReader {
  static final List<String> BY_INDEX = List.of("n", "count");
  private static final List<String> BY_BOARD = List.of("board", "count");

  private static final Pattern PAIR =
      Pattern.compile(
          "[\\h,;|]*+(?:a\\(|n ?= ?)?\"?(?<key>\\d++(?:\\.0++)?(?: ?[xX\u00d7] ?\\d++)*+)[\")]?"
              + "(?<gap>\\h*+[,;:=|]|\\h)\\h*+(?<quote>\"?)(?<count>[^#\"|]+?)\"?[\\h,;|]*+(?:#.*)?");

  private static final Pattern OFFSET =
      Pattern.compile("(?i)[#%\\h]*+(?:offset|O A\\d{6})[:=\\h]*+(\\d{1,9})(?:,\\d++)?[\\h,;]*+");

  /** What may stand before a list: its name, or its number in the OEIS. */
  private static final Pattern NAME = Pattern.compile("^\\h*+(?:\\pL[^:=]*+[:=]|A\\d{6}\\b)");

  private static final Pattern BRACKETS =
      Pattern.compile("^[\\h\\[{(,;]++|(?:\\h# .*|\\(\\pL[^)]*+\\)|[\\h\\]})\u2026.,;])++$");

  private final Section section = new Section();
  private final List<Line> data = new ArrayList<>();
  private @Nullable Integer offset;

  private SequenceReader() {}

  /** Reads the lines of a whole file. */
  static Section read(List<Line> lines, Selection given) {
    SequenceReader reader = new SequenceReader();
    for (Line line : lines) {
      reader.take(line.withText(line.text().replaceFirst("^%[STU] (?:A\\d{6} )?", "")));
    }
    if (reader.data.isEmpty()) {
      return reader.section;
    } else if (reader.holdsPairs(given.offset() != null || reader.offset != null)) {
      reader.data.forEach(reader::addPair);
      if (!given.terms().has(KeyTerm.GRAPH)) {
        given.refuseOffset(reader.data.get(0).file());
      }
    } else {
      Integer first = given.offset() == null ? reader.offset : given.offset();
      reader.addTerms(first == null ? 1 : first);
    }
    return reader.section;
  }

  private void take(Line line) {
    Matcher stated = OFFSET.matcher(line.text());
    if (stated.matches()) {
      if (offset != null) {
        throw line.error("this is a second offset; give each sequence a file of its own");
      }
      offset = Integer.valueOf(stated.group(1));
    } else if (line.isComment() || isTitle(line)) {
      (data.isEmpty() ? section.titles : section.remarks).add(line);
    } else if (!line.isBlank() && !Markup.isRule(line) && !terms(line.text()).isEmpty()) {
      data.add(line);
    }
  }

  /**
   * Once the numbers have begun, only a sentence with none is a title: a word may be a bad term.
   */
  private boolean isTitle(Line line) {
    String text = line.text();
    if (!data.isEmpty()) {
      return line.isProse() && line.cells().size() > 1 && !Numbers.hasDigit(text);
    }
    List<String> terms = terms(NAME.matcher(text).replaceFirst(""));
    boolean list = terms.size() > 2 && terms.stream().limit(2).allMatch(Numbers::looksNumeric);
    boolean term = Row.isNothing(text.strip()) || text.matches("\\W*+\\pL?\\d{1,5}\\pL?\\W*+|#.*");
    return Topic.ofCaption(line) != null || (line.isProse() && !list && !term && !isPair(line));
  }

  /** A count's digits may be in groups, but not by the mark that sets it off from its index. */
  private static boolean isPair(Line line) {
    Matcher pair = PAIR.matcher(line.text());
    if (!pair.matches()) {
      return false;
    }
    String count = pair.group("count");
    String gap = pair.group("gap").strip();
    boolean cut = pair.group("quote").isEmpty() && count.contains(gap.isEmpty() ? " " : gap);
    return !cut && (Numbers.parse(count) != null || Cells.split(count).size() == 1);
  }

  /** Commas may also part the terms of a list, or the digits of a term. An offset says they do. */
  private boolean holdsPairs(boolean offsetGiven) {
    Line first = data.get(0);
    if (!isPair(first)) {
      return false;
    }
    boolean commas = first.text().matches("\\h*+\\d++, *+\\d++[\\h,]*+");
    // A spreadsheet may end every row with a comma, but then no index comes twice.
    long indices = data.stream().map(line -> line.cells().get(0)).distinct().count();
    boolean padded = goesOn(data.get(data.size() - 1)) && indices == data.size() && !offsetGiven;
    boolean wrapped = goesOn(first) && !padded;
    boolean grouped = data.stream().allMatch(line -> Numbers.parse(line.text()) != null);
    if (!commas || !(data.size() == 1 || wrapped || grouped)) {
      return true;
    } else if (offsetGiven) {
      return false;
    }
    throw first.error(
        "this may be an index and its count, or the start of a list of terms; put the header"
            + " n,count above it, or give a list's --offset");
  }

  private void addPair(Line line) {
    Matcher pair = PAIR.matcher(line.text());
    if (!isPair(line) || !pair.matches()) {
      throw line.error(
          "expected a b-file's index and count, not "
              + InputException.quote(line.text())
              + "; write a row as in '5 16' or '5x6: 8', and put # before a remark");
    }
    List<String> names = Numbers.looksNumeric(pair.group("key")) ? BY_INDEX : BY_BOARD;
    section.rows.add(new Row(line, names, List.of(pair.group("key"), pair.group("count"))));
  }

  private static boolean goesOn(Line line) {
    return line.text().matches(".*\\d\"?[,;]\\h*+");
  }

  /** A list has a term on each line, or goes on after a comma: anything else may be a table. */
  private void addTerms(long first) {
    Matcher name = NAME.matcher(data.get(0).text());
    if (name.find()) {
      section.headings.add(Title.of(data.get(0), name.group()));
      data.set(0, data.get(0).withText(name.replaceFirst("")));
    }
    boolean column =
        data.size() > 1
            && data.stream().noneMatch(it -> bare(it.text()).matches(".*[ \t;].*"))
            && (terms(data.get(0).text()).size() == 1 || !goesOn(data.get(0)));
    for (int at = 0; at < data.size(); at++) {
      Line line = data.get(at);
      List<String> terms = terms(line.text());
      if (column && Numbers.parse(bare(line.text())) != null) {
        terms = List.of(bare(line.text()));
      }
      if (at > 0 && NAME.matcher(line.text()).find()) {
        throw line.error("another sequence starts here; give each a file of its own");
      } else if (terms.size() > 1
          && ((at + 1 < data.size() && !goesOn(line)) || (at > 0 && !goesOn(data.get(at - 1))))) {
        throw line.error(
            "these numbers have no header: put one above them, such as rows,cols,count or a"
                + " grid's rising lengths; or, in a list of terms, end each line with a comma");
      }
      for (String term : terms) {
        String index = Long.toString(first + section.rows.size());
        section.rows.add(new Row(line, BY_INDEX, List.of(index, term)));
      }
    }
    requireNoHiddenTerm();
  }

  /** A term that is made a comment either keeps its index or does not. */
  private void requireNoHiddenTerm() {
    long last = data.get(data.size() - 1).number();
    for (List<Line> lines : List.of(section.titles, section.remarks)) {
      for (Line line : lines) {
        if (line.number() < last && line.text().matches("[#%/\\h]++\\d[\\d,\\h]*+")) {
          throw line.error(
              "without this line the later terms would shift; delete it, or write ? for each term");
        }
      }
    }
  }

  private static String bare(String text) {
    return BRACKETS.matcher(text).replaceAll("");
  }

  /** Beside a wider gap, such as a comma and a space, a bare comma groups digits. */
  private static List<String> terms(String line) {
    String text = bare(line);
    if (text.contains("\"") || !text.matches(".*\\d,\\d{3}(\\D.*)?")) {
      return Cells.split(text);
    }
    return List.of(text.split(text.matches(".*[\\h;].*") ? "\\h*+[,;]\\h++|;|\\h++" : ",", -1));
  }
}
