package knights.cli.sheet;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import knights.cli.input.Line;
import org.jspecify.annotations.Nullable;

/**
 * The line that names a table's columns.
 *
 * @param titles the names as they were written
 * @param names the same, spelt as in the files that we write
 */
record Header(Line line, Delimiter delimiter, List<String> titles, List<String> names) {
  private static final Pattern COMMENT_MARK = Pattern.compile("^\\s*(#|%|//)\\s*+(?![,;])");
  private static final Pattern WORD_GAP = Pattern.compile("[\\h_-]+");
  private static final Map<String, String> OTHER_SPELLINGS =
      Map.of(
          "columns", "cols",
          "a(n)", "count",
          "fromrow", "from_row",
          "fromcol", "from_col",
          "from_column", "from_col",
          "torow", "to_row",
          "tocol", "to_col",
          "to_column", "to_col");

  /** The line as a header, if some delimiter splits it into names that are wanted. */
  static @Nullable Header of(Line line, Predicate<List<String>> wanted) {
    String text = COMMENT_MARK.matcher(line.text()).replaceFirst("");
    for (Delimiter delimiter : Delimiter.values()) {
      List<String> titles = delimiter.split(text);
      if (titles != null) {
        List<String> names = titles.stream().map(Header::nameOf).toList();
        if (wanted.test(names)) {
          return new Header(line, delimiter, titles, names);
        }
      }
    }
    return null;
  }

  static String nameOf(String title) {
    String name = WORD_GAP.matcher(title.toLowerCase(Locale.ROOT)).replaceAll("_");
    return OTHER_SPELLINGS.getOrDefault(name, name);
  }

  /** Whether these cells say the same again, as where two files were joined. */
  boolean isRepeatedBy(List<String> cells) {
    for (int column = 0; column < names.size(); column++) {
      if (column >= cells.size() || !names.get(column).equals(nameOf(cells.get(column)))) {
        return false;
      }
    }
    return true;
  }
}
