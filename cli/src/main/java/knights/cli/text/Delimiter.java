package knights.cli.text;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What stands between the cells of a table with a header. The header decides, and tries them in
 * this order. Text with no header is split by {@link Cells#split}.
 */
public enum Delimiter {
  TAB('\t'),
  /** As in Markdown, with or without a bar at each end. */
  BAR('|'),
  /** As in LaTeX. */
  AMPERSAND('&'),
  SEMICOLON(';'),
  COMMA(','),
  /** Two or more spaces, so that a name may hold one. */
  GAPS(' '),
  SPACES(' ');

  private static final CsvFactory TRIMMING =
      CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();
  private static final CsvFactory EXACT = new CsvFactory();

  /** A cell between spaces or tabs. Other blanks, such as thin spaces, group digits within it. */
  private static final Pattern WORD = Pattern.compile("\"[^\"]*+\"|[^ \\t]++");

  private static final Pattern PHRASE = Pattern.compile("\"[^\"]*+\"|[^ \\t]++(?: [^ \\t]++)*+");

  final char mark;

  Delimiter(char mark) {
    this.mark = mark;
  }

  /** Whether cells are told apart by blanks, so that an empty one leaves no trace. */
  public boolean isBlank() {
    return mark == ' ';
  }

  /** The cells of a row, without quotes and outer blanks; null if its quotes do not pair up. */
  public @Nullable List<String> split(String text) {
    if (isBlank()) {
      return find(text).stream().map(word -> unquote(word.group())).toList();
    } else if (this == BAR || this == AMPERSAND) {
      return splitMarkup(text);
    }
    return parse(TRIMMING, text);
  }

  /** The cells of CSV with their outer blanks, for a file that is to be written again. */
  public @Nullable List<String> splitExactly(String text) {
    return parse(EXACT, text);
  }

  private List<String> splitMarkup(String text) {
    String row = Cells.strip(text.replaceAll("[\u2502\u2503\u2551]", "|"));
    row =
        this == AMPERSAND
            ? Markup.withoutLayout(row)
            : row.replaceFirst("(?s)^\\|(.*)\\|\\z", "$1");
    return Stream.of(row.split("(?<!\\\\)\\" + mark, -1)).map(Markup::plain).toList();
  }

  private @Nullable List<String> parse(CsvFactory csv, String text) {
    List<String> cells = new ArrayList<>();
    try (CsvParser parser = csv.createParser(text)) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(mark));
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          cells.add(csv.equals(EXACT) ? parser.getText() : Cells.strip(parser.getText()));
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
  @Nullable List<String> under(String header, String row) {
    List<MatchResult> names = find(header);
    List<MatchResult> words = SPACES.find(row);
    List<String> cells = new ArrayList<>();
    int next = 0;
    for (int column = 0; column < names.size(); column++) {
      MatchResult name = names.get(column);
      int limit = column + 1 < names.size() ? names.get(column + 1).start() : row.length() + 1;
      // Words one space apart belong together, unless the next column starts there.
      int last = next;
      while (last + 1 < words.size()
          && words.get(last + 1).start() == words.get(last).end() + 1
          && words.get(last + 1).end() < limit
          && words.get(last).end() != name.end()) {
        last++;
      }
      if (next < words.size()
          && (words.get(next).start() == name.start() || words.get(last).end() == name.end())) {
        cells.add(unquote(row.substring(words.get(next).start(), words.get(last).end())));
        next = last + 1;
      } else {
        cells.add("");
      }
    }
    return next == words.size() ? cells : null;
  }

  private List<MatchResult> find(String text) {
    return (this == GAPS ? PHRASE : WORD).matcher(text).results().toList();
  }

  private static String unquote(String cell) {
    boolean quoted = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
    return Cells.strip(quoted ? cell.substring(1, cell.length() - 1) : cell);
  }
}
