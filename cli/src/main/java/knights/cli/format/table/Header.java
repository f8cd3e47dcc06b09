package knights.cli.format.table;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.Line;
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
      Map.of("columns", "cols", "a(n)", "count", "start", "from", "end", "to");
  private static final Pattern END_OF_TOUR =
      Pattern.compile("(from|start|to|end)_?(?:(row|col)(?:umn)?|square)");

  /** Between spaces, more words than this are likelier a sentence than a header. */
  private static final int MAX_BARE_WORDS = 3;

  /** The line as a header, if some delimiter splits it into names that are wanted. */
  static @Nullable Header of(Line line, Predicate<List<String>> wanted) {
    String text = COMMENT_MARK.matcher(line.text()).replaceFirst("");
    for (Delimiter delimiter : Delimiter.values()) {
      List<String> titles = delimiter.split(text);
      if (titles != null) {
        List<String> names = namesOf(titles);
        if (wanted.test(names)) {
          return new Header(line, delimiter, titles, names);
        }
      }
    }
    return null;
  }

  /** An m x n board has m rows; but beside rows or cols, those letters mean something else. */
  static List<String> namesOf(List<String> titles) {
    List<String> names = titles.stream().map(Header::nameOf).toList();
    if (!names.containsAll(List.of("m", "n")) || names.contains("rows") || names.contains("cols")) {
      return names;
    }
    return names.stream()
        .map(it -> it.equals("m") ? "rows" : it.equals("n") ? "cols" : it)
        .toList();
  }

  /** Whether the line may be a title that only happens to hold the names of columns. */
  boolean mayBeProse() {
    return delimiter == Delimiter.SPACES && (line.isComment() || names.size() > MAX_BARE_WORDS);
  }

  static String nameOf(String title) {
    String name = WORD_GAP.matcher(title.toLowerCase(Locale.ROOT)).replaceAll("_");
    Matcher end = END_OF_TOUR.matcher(name);
    if (end.matches()) {
      return nameOf(end.group(1)) + (end.group(2) == null ? "" : "_" + end.group(2));
    }
    return OTHER_SPELLINGS.getOrDefault(name, name);
  }

  /** Whether these cells say the same again, as where two files were joined. */
  boolean isRepeatedBy(List<String> cells) {
    return cells.size() >= names.size() && names.equals(namesOf(cells.subList(0, names.size())));
  }
}
