package knights.cli.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import knights.cli.text.Line;
import org.jspecify.annotations.Nullable;

/**
 * A value as Python, JSON or Mathematica writes it.
 *
 * @param mark empty for a name; the opening bracket of a list; or the mark between a pair of
 *     values, such as {@code :} or {@code ->}
 * @param head the word before a list's bracket, as in {@code Graph[...]}, or empty
 * @param text a name without its quotes, or a list as it was written
 */
record Bracketed(String mark, String head, String text, List<Bracketed> items, Line line) {
  /** The marks of an edge. */
  static final String EDGE = "<->|---?|\\\\\\[UndirectedEdge]|[\u2194\u2013\u2014\uF3D4]|-(?=\\h)";

  /** The marks of an arc. */
  static final String ARC = "-?->|\\\\\\[DirectedEdge]|[\u2192\uF3D5]";

  private static final Pattern AN_EDGE = Pattern.compile(EDGE + "|-");
  private static final Pattern AN_ARC = Pattern.compile(ARC);
  private static final Map<String, String> CLOSERS =
      Map.of("(", ")", "[", "]", "{", "}", "<|", "|>");
  private static final String NAME =
      Tokens.QUOTED
          + "|'(?:[^'\\\\\n]++|\\\\.)*+'|(?:[^-\\s\\h,;:=()\\[\\]{}<>|\"'\\\\"
          + "\u2194\u2013\u2014\u2192\uF3D4\uF3D5]++|-(?![->\\h]))++";

  /** Reads the values of a whole file. Commas between them are optional, as NumPy has none. */
  static List<Bracketed> parse(List<Line> lines) {
    String comment = "\\(\\*(?s:.*?)\\*\\)|(?:#|//).*|(?m:^\\h*%.*)";
    return items(new Tokens(lines, comment, ARC + "|" + EDGE + "|<\\||\\|>", NAME), "");
  }

  private static List<Bracketed> items(Tokens tokens, String closer) {
    List<Bracketed> items = new ArrayList<>();
    while (!tokens.skip(closer)) {
      if (!tokens.skip(",") && !tokens.skip(";")) {
        items.add(tokens.nested(() -> pair(tokens)));
      }
    }
    return items;
  }

  private static Bracketed pair(Tokens tokens) {
    Bracketed left = value(tokens);
    String mark = tokens.peek();
    if (tokens.atName() || mark.isEmpty() || ",;)]}|>([{<|".contains(mark)) {
      return left;
    } else if (AN_ARC.matcher(mark).matches()) {
      mark = "->";
    } else if (AN_EDGE.matcher(mark).matches()) {
      mark = "--";
    } else if (!mark.equals(":") && !mark.equals("=")) {
      throw tokens.expected("a name, a comma or a bracket");
    }
    tokens.take();
    Bracketed right = tokens.nested(() -> pair(tokens));
    return new Bracketed(mark, "", "", List.of(left, right), left.line);
  }

  private static Bracketed value(Tokens tokens) {
    Line line = tokens.line();
    int start = tokens.position();
    String head = "";
    if (tokens.atName()) {
      if (tokens.peek().equals("...")) {
        throw line.error("'...' stands for values that were left out; print them all");
      }
      head = tokens.name();
      if (!tokens.touches() || !(tokens.peek().equals("(") || tokens.peek().equals("["))) {
        return new Bracketed("", "", head, List.of(), line);
      }
    }
    String closer = CLOSERS.get(tokens.peek());
    if (closer == null) {
      throw tokens.expected("a name, or brackets that pair up");
    }
    String opener = tokens.take();
    List<Bracketed> items = items(tokens, closer);
    if (items.size() == 1 && head.matches("(np|numpy)\\.(u?int|float|str)\\w*")) {
      return items.get(0);
    } else if (items.size() >= 2 && head.matches("(Und|D)irectedEdge")) {
      return new Bracketed(head.startsWith("D") ? "->" : "--", "", "", items.subList(0, 2), line);
    }
    return new Bracketed(opener, head, tokens.since(start), items, line);
  }

  boolean isName() {
    return mark.isEmpty();
  }

  boolean isList() {
    return CLOSERS.containsKey(mark);
  }

  /** Whether this is two values with the mark of an edge or an arc between them. */
  boolean isLink() {
    return mark.equals("--") || mark.equals("->");
  }

  /** Whether this is a key with its value. */
  boolean isKeyed() {
    return mark.equals(":") || mark.equals("=");
  }

  boolean isDictionary() {
    return mark.equals("{") && items.stream().allMatch(Bracketed::isKeyed);
  }

  Bracketed get(int at) {
    return items.get(at);
  }

  /** Returns the value under the first key that fits a pattern, in any case. */
  @Nullable Bracketed find(Pattern keys) {
    return items.stream()
        .filter(item -> item.isKeyed() && keys.matcher(item.get(0).text).matches())
        .map(item -> item.get(1))
        .findFirst()
        .orElse(null);
  }

  /** Returns this as a vertex's name, which may be a tuple. */
  String name() {
    if (!isName() && (!isList() || isDictionary())) {
      throw line.error(
          "expected a vertex's name here; write one edge at a time, as in 1 -- 2, 2 -- 3");
    }
    return isName() ? text : text.replaceAll("\\s*\n\\s*", " ");
  }
}
