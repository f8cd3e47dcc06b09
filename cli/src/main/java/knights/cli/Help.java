package knights.cli;

import knights.cli.command.Command;
import knights.cli.option.Flags;
import org.apache.commons.cli.Option;

/** The help pages. Each begins with examples. */
final class Help {
  private static final int WIDTH = 80;
  private static final int COMMAND_COLUMN = 14;
  private static final int OPTION_COLUMN = 24;

  private Help() {}

  static String overview() {
    StringBuilder page =
        new StringBuilder(
            """
            Examples:
              knights count 8x8                         the chessboard's closed tours
              knights count 5x5 --from all              the tours from each square
              knights sweep --rows 3..6 --cols 3..10 -o counts.csv
              knights tours 8x8 -o tour.svg             draw one tour
              knights journey boards.txt                least time for each board

            Knights counts knight's tours exactly, and solves least-time journeys.

            Commands:
            """);
    for (String[] summary : Commands.SUMMARIES) {
      entry(page, summary[0], summary[1], COMMAND_COLUMN);
    }
    return page.append("\nknights COMMAND --help shows a command's examples and options.\n")
        .toString();
  }

  static String of(Command command) {
    StringBuilder page = new StringBuilder(command.help().stripTrailing()).append("\n\nOptions:\n");
    for (Option option : Flags.join(command.options(), Flags.UNIVERSAL)) {
      String names = (option.getOpt() == null ? "" : "-" + option.getOpt() + ", ") + "--";
      String value = option.hasArg() ? " " + option.getArgName() : "";
      entry(page, names + option.getLongOpt() + value, option.getDescription(), OPTION_COLUMN);
    }
    return page.toString();
  }

  private static void entry(StringBuilder page, String term, String meaning, int column) {
    String line = "  " + term + " ".repeat(Math.max(1, column - term.length() - 3));
    for (String word : meaning.split(" ", -1)) {
      if (line.length() + 1 + word.length() > WIDTH) {
        page.append(line).append('\n');
        line = " ".repeat(column - 1);
      }
      line += " " + word;
    }
    page.append(line).append('\n');
  }
}
