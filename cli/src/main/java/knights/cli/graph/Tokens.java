package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import knights.cli.text.InputException;
import knights.cli.text.Line;

/** The words and marks of a format that takes no notice of line ends. */
final class Tokens {
  /** A text in double quotes, in which a backslash protects the next character. */
  static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\(?s:.))*+\"";

  private static final int MAX_DEPTH = 100;

  private final List<Line> lines;
  private final String all;
  private final Matcher matcher;
  private String token = "";
  private boolean name;
  private int start;
  private int lastEnd;
  private int lineIndex;
  private int lineEnd;
  private int depth;

  /** Each argument is a pattern. Any other character that is not blank is a mark by itself. */
  Tokens(List<Line> lines, String comment, String mark, String name) {
    this.lines = lines;
    all = lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    String pattern = "(?<comment>" + comment + ")|" + mark + "|(?<name>" + name + ")|[^\\s\\h]";
    matcher = Pattern.compile(pattern).matcher(all);
    lineEnd = lines.get(0).text().length();
    take();
  }

  /** Returns the next token, which is empty at the end. */
  String peek() {
    return token;
  }

  boolean atName() {
    return name;
  }

  /** Whether no blank lies before the next token. */
  boolean touches() {
    return start == lastEnd;
  }

  /** Returns the line of the next token, or of the last at the end. */
  Line line() {
    return lines.get(lineIndex);
  }

  int position() {
    return start;
  }

  /** Returns the text from a position to the end of the last token that was taken. */
  String since(int position) {
    return all.substring(position, lastEnd);
  }

  String take() {
    String taken = token;
    lastEnd = start + token.length();
    boolean found = matcher.find();
    while (found && matcher.start("comment") >= 0) {
      found = matcher.find();
    }
    token = found ? matcher.group() : "";
    name = found && matcher.start("name") >= 0;
    start = found ? matcher.start() : lastEnd;
    while (start > lineEnd) {
      lineEnd += 1 + lines.get(++lineIndex).text().length();
    }
    return taken;
  }

  /** Takes the next token if it is this one, in any case. */
  boolean skip(String wanted) {
    boolean there = token.equalsIgnoreCase(wanted);
    if (there) {
      take();
    }
    return there;
  }

  void expect(String wanted) {
    if (!skip(wanted)) {
      throw expected(quote(wanted));
    }
  }

  /** Takes a name, and returns it without its quotes. */
  String name() {
    if (!name) {
      throw expected("a name");
    }
    String text = take();
    String first = text.substring(0, 1);
    return "\"'<".contains(first)
        ? text.substring(1, text.length() - 1).replace("\\\n", "").replace("\\" + first, first)
        : text;
  }

  /** Reads what is inside a bracket, unless brackets are nested too deep for the stack. */
  <T> T nested(Supplier<T> inside) {
    if (++depth > MAX_DEPTH) {
      throw line().error("brackets are nested over " + MAX_DEPTH + " deep");
    }
    T value = inside.get();
    depth--;
    return value;
  }

  InputException expected(String what) {
    String found = token.isEmpty() ? "the end of the file" : quote(token);
    return line().error("expected " + what + ", not " + found);
  }
}
