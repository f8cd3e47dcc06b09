package knights.cli.text;

import java.util.regex.Pattern;

/** Takes the Markdown or LaTeX off a table, and leaves what a reader of the page would see. */
public final class Markup {
  /** A line that is typed or drawn between rows, or the fence round a pasted table. */
  private static final Pattern RULE =
      Pattern.compile("[\\h|:+]*+[-=\u2500-\u257f][-=\\h|:+\u2500-\u257f]++|```\\w*+");

  /** LaTeX that holds no cell. */
  private static final Pattern LAYOUT =
      Pattern.compile(
          "\\\\(?:begin|end|label|documentclass|usepackage|c(?:mid)?(?:line|rule)|setlength)"
              + "(?:\\[[^]]*+]|\\([lr]++\\)|\\{(?:[^{}]|\\{[^{}]*+})*+})++"
              + "|\\\\(?:(?:top|mid|bottom)rule|hline|centering|small|footnotesize)\\b");

  private static final Pattern ROW_END = Pattern.compile("\\\\\\\\(?:\\[[^]]*+])?\\h*+(?:%.*)?$");

  /** A command that only dresses its argument, a brace, or a mark of emphasis or mathematics. */
  private static final Pattern DRESS =
      Pattern.compile(
          "(?<!\\\\)(?:\\\\(?:caption|num|emph|(?:text|math)(?:bf|it|tt|rm)?)(?=\\{)"
              + "|[{}$`]|\\*\\*)");

  private static final Pattern ESCAPE = Pattern.compile("\\\\(\\p{Punct})");

  private Markup() {}

  /** Whether a line only frames a table. */
  public static boolean isRule(Line line) {
    String text = line.text();
    return RULE.matcher(text).matches()
        || (text.contains("\\") && LAYOUT.matcher(text).replaceAll("").isBlank());
  }

  /** A row of LaTeX without the commands that lay it out. */
  static String withoutLayout(String row) {
    return ROW_END.matcher(LAYOUT.matcher(row).replaceAll("")).replaceFirst("");
  }

  /** The text of a cell or a caption. */
  public static String plain(String text) {
    String bare =
        DRESS
            .matcher(text.replaceAll("\\\\(?:text)?backslash\\b(?:\\{})?", "\\\\\\\\"))
            .replaceAll("")
            .replace("\\textless", "<")
            .replace("\\textgreater", ">")
            .replace("\\textbar", "|")
            .replaceAll("\\h*+\\\\times\\h*+", "x")
            .replaceAll("(?<!\\\\)(?:\\\\[,;:]|~)", " ")
            .replace("\\textasciitilde", "~")
            .replace("\\textasciicircum", "^");
    return Cells.strip(ESCAPE.matcher(bare).replaceAll("$1"));
  }

  /** Returns a user's text, written so that LaTeX sets it as it is. */
  public static String inLatex(String text) {
    StringBuilder safe = new StringBuilder();
    text.codePoints().forEach(c -> safe.append(inLatex(c)));
    return safe.toString();
  }

  private static String inLatex(int c) {
    return switch (c) {
      case '&', '%', '$', '#', '_', '{', '}' -> "\\" + (char) c;
      // After the end of a row, these two would be read as its options.
      case '[', '*' -> "{" + (char) c + "}";
      case '\\' -> "\\textbackslash{}";
      case '~' -> "\\textasciitilde{}";
      case '^' -> "\\textasciicircum{}";
      case '<' -> "\\textless{}";
      case '>' -> "\\textgreater{}";
      case '|' -> "\\textbar{}";
      default -> Character.toString(c);
    };
  }
}
