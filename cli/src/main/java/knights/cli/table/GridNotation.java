package knights.cli.table;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import knights.cli.text.Columns;
import knights.cli.text.Markup;
import knights.cli.text.Numbers;
import org.jspecify.annotations.Nullable;

/** The ways to print a grid. In each, the columns line up in the source too. */
enum GridNotation {
  TEXT(","),
  MARKDOWN(","),
  LATEX("\\,");

  /**
   * How a grid is dressed.
   *
   * @param grouped whether the digits of counts are set in threes
   * @param caption in place of the grid's own
   * @param bare whether to leave out all but the {@code tabular}
   */
  record Dress(boolean grouped, @Nullable String caption, @Nullable String label, boolean bare) {}

  private static final int GROUP = 3;

  private final String betweenGroups;

  GridNotation(String betweenGroups) {
    this.betweenGroups = betweenGroups;
  }

  /** The grid in this notation, ending in a line end. */
  String print(Grid grid, Dress dress) {
    List<List<String>> lines = new ArrayList<>();
    for (List<String> line : grid.lines()) {
      List<String> cells = new ArrayList<>();
      for (String cell : line) {
        boolean count = !lines.isEmpty() && cells.size() >= grid.labels() && Numbers.isDigits(cell);
        cells.add(count && dress.grouped ? grouped(cell) : asText(cell));
      }
      lines.add(cells);
    }
    return switch (this) {
      case TEXT -> asText(grid.caption()) + "\n\n" + Columns.text("", lines);
      case MARKDOWN -> markdown(asText(grid.caption()), Columns.padded(lines));
      case LATEX -> latex(grid.caption(), Columns.padded(lines), dress);
    };
  }

  private String grouped(String digits) {
    StringJoiner groups = new StringJoiner(betweenGroups);
    for (int end = (digits.length() - 1) % GROUP + 1; end <= digits.length(); end += GROUP) {
      groups.add(digits.substring(Math.max(0, end - GROUP), end));
    }
    return groups.toString();
  }

  private static String markdown(String caption, List<List<String>> lines) {
    StringBuilder text = new StringBuilder("**").append(caption).append("**\n\n");
    StringJoiner rule = new StringJoiner("|", "|", "|\n");
    lines.get(0).forEach(cell -> rule.add("-".repeat(cell.length() + 1) + ":"));
    for (int at = 0; at < lines.size(); at++) {
      text.append("| ").append(String.join(" | ", lines.get(at))).append(" |\n");
      text.append(at == 0 ? rule : "");
    }
    return text.toString();
  }

  private String latex(String own, List<List<String>> lines, Dress dress) {
    StringBuilder text = new StringBuilder();
    if (!dress.bare) {
      String caption = asText(dress.caption == null ? own : dress.caption);
      text.append("% Needs \\usepackage{booktabs}.\n\\begin{table}[htbp]\n\\centering\n\\caption{");
      text.append(caption.replaceAll("(?<=\\d)x(?=\\d)|\u00d7", "\\$\\\\times\\$")).append("}\n");
      text.append(dress.label == null ? "" : "\\label{" + dress.label + "}\n");
    }
    text.append("\\begin{tabular}{").append("r".repeat(lines.get(0).size())).append("}\n");
    // The grid's own caption says what it counts to whoever reads it back.
    text.append(dress.bare || dress.caption != null ? "% " + TEXT.asText(own) + "\n" : "");
    for (int at = 0; at < lines.size(); at++) {
      text.append(at == 0 ? "\\toprule\n" : at == 1 ? "\\midrule\n" : "");
      text.append(String.join(" & ", lines.get(at))).append(" \\\\\n");
    }
    return text + "\\bottomrule\n\\end{tabular}\n" + (dress.bare ? "" : "\\end{table}\n");
  }

  /** A user's text, written so that it stays text. */
  private String asText(String text) {
    String line = text.replaceAll("\\p{Cc}", " ");
    return switch (this) {
      case TEXT -> line;
      case MARKDOWN -> line.replaceAll("[\\\\`*_\\[\\]<>|&~$#]", "\\\\$0");
      case LATEX -> Markup.inLatex(line);
    };
  }
}
