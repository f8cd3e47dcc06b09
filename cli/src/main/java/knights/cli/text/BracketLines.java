package knights.cli.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a file whose grids may be lists of lists, as programs print them. A row that is
 * wrapped inside its brackets comes as one line, and an empty line follows each list of lists.
 */
public final class BracketLines {
  private static final Pattern BRACKET = Pattern.compile("[()\\[\\]{}]");
  private static final Pattern LIST_END =
      Pattern.compile("(?<=[)\\]}])(?<=(?:^|[)\\]}],?)\\h{0,99}.)(?![\"'])");
  private static final Pattern BOXED_CELLS =
      Pattern.compile("(?:\\h*+\\[\\h*+[^\\[\\],\\h]*+\\h*+])++\\h*+");

  private final TextInput input;
  private final Queue<Line> ready = new ArrayDeque<>();
  private int depth;

  public BracketLines(TextInput input) {
    this.input = input;
  }

  /** Returns the next line, or null at the end. */
  public @Nullable Line next() {
    if (!ready.isEmpty()) {
      return ready.poll();
    }
    Line line = input.nextLine();
    if (line == null || line.isComment() || !BRACKET.matcher(line.text()).find()) {
      return line;
    }
    for (String list : LIST_END.split(withRestOfRow(line), -1)) {
      if (!ready.isEmpty()) {
        ready.add(line.withText(""));
      }
      ready.add(line.withText(list));
    }
    return ready.poll();
  }

  private String withRestOfRow(Line first) {
    StringBuilder text = new StringBuilder();
    boolean open = false;
    for (Line line = first; line != null; line = input.nextLine()) {
      text.append(line.text()).append(' ');
      for (char c : line.text().toCharArray()) {
        int change = "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
        depth = Math.max(0, depth + change);
        open = change == 0 ? open : change > 0;
      }
      if (!open || depth < 2 || line.isBlank() || text.length() > TextInput.MAX_LINE_BYTES) {
        break;
      }
    }
    return text.toString();
  }

  /**
   * Returns the rows on a line: one for each list in brackets, and for each part of {@code 1 4; 2
   * 3}. {@code [1][4][7]} is one row.
   */
  public static List<String> rows(String text) {
    String lists = BOXED_CELLS.matcher(text).matches() ? text.replaceAll("]\\h*\\[", ",") : text;
    List<String> rows = new ArrayList<>();
    for (String list : BRACKET.split(lists, -1)) {
      List<String> parts = List.of(list.replaceFirst(";\\h*$", "").split(";", -1));
      boolean several = parts.stream().allMatch(part -> Cells.split(part).size() > 1);
      rows.addAll(several ? parts : List.of(list));
    }
    rows.removeIf(row -> Cells.split(row).isEmpty());
    return rows;
  }

  /**
   * Returns a row's cells. Tabs and bars part them as commas do, so that an empty cell is seen; but
   * two tabs between all cells only line them up.
   */
  public static List<String> cells(String row) {
    String single = row.replace("\t\t", "").contains("\t") ? row : row.replace("\t\t", "\t");
    return Cells.split(single.replaceAll("[\t|\u2502\u2503\u2551]", ","));
  }
}
