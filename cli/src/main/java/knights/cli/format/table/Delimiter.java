package knights.cli.format.table;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import knights.cli.text.Cells;
import org.jspecify.annotations.Nullable;

/** What stands between the cells of a table. The header decides, and tries them in this order. */
enum Delimiter {
  COMMA(','),
  SEMICOLON(';'),
  TAB('\t'),
  BAR('|'),
  SPACES(' ');

  private static final CsvFactory CSV =
      CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

  /** A cell between spaces or tabs. Other blanks, such as thin spaces, group digits within it. */
  private static final Pattern WORD = Pattern.compile("\"[^\"]*+\"|[^ \\t]++");

  final char mark;

  Delimiter(char mark) {
    this.mark = mark;
  }

  /** The cells of a row, without quotes and outer blanks; null if its quotes do not pair up. */
  @Nullable List<String> split(String text) {
    List<String> cells = new ArrayList<>();
    if (this == SPACES) {
      words(text).forEach(word -> cells.add(unquote(word.group())));
      return cells;
    }
    try (CsvParser parser = CSV.createParser(this == BAR ? withoutOuterBars(text) : text)) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(mark));
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          cells.add(Cells.strip(parser.getText()));
        }
      }
      return cells;
    } catch (IOException e) {
      return null;
    }
  }

  /**
   * The cells of a row that is lined up under its header with spaces, so that some may be empty or
   * hold spaces; null if a cell does not stand under just one name.
   */
  static @Nullable List<String> underHeader(String header, String row) {
    List<MatchResult> names = words(header);
    List<String> cells = new ArrayList<>();
    List<MatchResult> words = words(row);
    int next = 0;
    for (int column = 0; column < names.size(); column++) {
      int limit = column + 1 < names.size() ? names.get(column + 1).start() : row.length() + 1;
      int first = next;
      // Words one space apart belong together, unless the next column starts there.
      int last = first;
      while (last + 1 < words.size()
          && words.get(last + 1).start() == words.get(last).end() + 1
          && words.get(last + 1).end() < limit
          && words.get(last).end() != names.get(column).end()) {
        last++;
      }
      if (first < words.size()
          && (words.get(first).start() == names.get(column).start()
              || words.get(last).end() == names.get(column).end())) {
        cells.add(unquote(row.substring(words.get(first).start(), words.get(last).end())));
        next = last + 1;
      } else {
        cells.add("");
      }
    }
    return next == words.size() ? cells : null;
  }

  private static List<MatchResult> words(String text) {
    return WORD.matcher(text).results().toList();
  }

  static String unquote(String cell) {
    boolean quoted = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
    return Cells.strip(quoted ? cell.substring(1, cell.length() - 1) : cell);
  }

  private static String withoutOuterBars(String text) {
    String row = Cells.strip(text);
    boolean framed = row.length() > 1 && row.startsWith("|") && row.endsWith("|");
    return framed ? row.substring(1, row.length() - 1) : row;
  }
}
