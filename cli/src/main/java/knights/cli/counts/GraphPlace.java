package knights.cli.counts;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.question.KeyTerm;

/**
 * Where a graph stands in its file, as its name tells: {@code grids.g6#3} is the third. The graphs
 * of a file are a sequence, whose first has the index that {@code --offset} gives.
 *
 * @param before how many graphs come before it
 */
public record GraphPlace(String file, long before) {
  private static final Pattern LATER = Pattern.compile("(?s)(.*)#(\\d{1,18})");

  /** The place of an entry's graph. */
  public static GraphPlace of(Entry entry) {
    String name = entry.key().get(KeyTerm.GRAPH);
    Matcher later = LATER.matcher(name);
    return later.matches()
        ? new GraphPlace(later.group(1), Long.parseLong(later.group(2)) - 1)
        : new GraphPlace(name, 0);
  }

  /** The graph's name. */
  public String name() {
    return before == 0 ? file : file + "#" + (before + 1);
  }
}
