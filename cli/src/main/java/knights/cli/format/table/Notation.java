package knights.cli.format.table;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The ways to print a grid. In each, the columns line up in the source too. */
public enum Notation {
  TEXT {
    @Override
    String escape(int c) {
      return Character.toString(c);
    }

    @Override
    String frame(String caption, List<List<String>> lines) {
      StringBuilder text = new StringBuilder(caption).append("\n\n");
      lines.forEach(line -> text.append(String.join("  ", line).stripTrailing()).append('\n'));
      return text.toString();
    }
  },

  MARKDOWN {
    @Override
    String escape(int c) {
      return ("\\`*_[]<>|&~$#".indexOf(c) >= 0 ? "\\" : "") + Character.toString(c);
    }

    @Override
    String frame(String caption, List<List<String>> lines) {
      StringBuilder text = new StringBuilder("**").append(caption).append("**\n\n");
      StringJoiner rule = new StringJoiner("|", "|", "|\n");
      lines.get(0).forEach(cell -> rule.add("-".repeat(cell.length() + 1) + ":"));
      for (int at = 0; at < lines.size(); at++) {
        text.append("| ").append(String.join(" | ", lines.get(at))).append(" |\n");
        text.append(at == 0 ? rule : "");
      }
      return text.toString();
    }
  },

  LATEX {
    @Override
    String escape(int c) {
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

    @Override
    String frame(String caption, List<List<String>> lines) {
      StringBuilder text = new StringBuilder("% Needs \\usepackage{booktabs}.\n");
      text.append("\\begin{table}[htbp]\n\\centering\n\\caption{");
      text.append(caption.replaceAll("(?<=\\d)x(?=\\d)", "\\$\\\\times\\$")).append("}\n");
      text.append("\\begin{tabular}{").append("r".repeat(lines.get(0).size())).append("}\n");
      for (int at = 0; at < lines.size(); at++) {
        text.append(at == 0 ? "\\toprule\n" : at == 1 ? "\\midrule\n" : "");
        text.append(String.join(" & ", lines.get(at))).append(" \\\\\n");
      }
      return text.append("\\bottomrule\n\\end{tabular}\n\\end{table}\n").toString();
    }
  };

  /** A character, written so that it stays text. */
  abstract String escape(int c);

  /** Puts together cells that are already escaped and padded. */
  abstract String frame(String caption, List<List<String>> lines);

  /** The grid in this notation, ending in a line end. */
  public String print(Grid grid) {
    int[] widths = new int[grid.width()];
    List<List<String>> lines = new ArrayList<>();
    for (List<String> line : grid.lines()) {
      List<String> cells = new ArrayList<>();
      for (String cell : line) {
        String safe = asText(cell);
        widths[cells.size()] = Math.max(widths[cells.size()], safe.length());
        cells.add(safe);
      }
      lines.add(cells);
    }
    for (List<String> cells : lines) {
      for (int column = 0; column < widths.length; column++) {
        String cell = cells.get(column);
        cells.set(column, " ".repeat(widths[column] - cell.length()) + cell);
      }
    }
    return frame(asText(grid.caption()), lines);
  }

  private String asText(String text) {
    StringBuilder safe = new StringBuilder();
    text.codePoints().forEach(c -> safe.append(Character.isISOControl(c) ? " " : escape(c)));
    return safe.toString();
  }
}
