package knights.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import knights.cli.count.CountCommand;
import knights.cli.journey.GenerateCommand;
import knights.cli.journey.JourneyCommand;
import knights.cli.judge.JudgeCommand;
import knights.cli.plot.PlotCommand;
import knights.cli.recurrence.RecurrenceCommand;
import knights.cli.sweep.SweepCommand;
import knights.cli.table.TableCommand;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import knights.cli.tour.CheckCommand;
import knights.cli.tour.ToursCommand;
import knights.cli.verify.VerifyCommand;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.help.TextHelpAppendable;
import org.apache.commons.cli.help.TextStyle;

/** The commands and their help pages. A command's class is loaded only when it runs. */
final class Commands {
  /** Each name, with its line in the help. */
  static final String[][] SUMMARIES = {
    {"count", "count the tours of a board, or of each graph in a file"},
    {"sweep", "count a range of boards into one table"},
    {"verify", "recount a table or an OEIS b-file, and explain any difference"},
    {"recurrence", "find the recurrence and growth rate of a strip or a sequence"},
    {"table", "lay out counts as text, Markdown, LaTeX or a b-file"},
    {"plot", "draw counts, timings or journeys as SVG, PNG or PDF"},
    {"tours", "find, list, sample and draw tours"},
    {"check", "say whether a file holds valid tours"},
    {"journey", "solve least-time journeys (Baekjoon 16959)"},
    {"generate", "write random journey boards"},
    {"judge", "answer standard input as an online judge expects"},
  };

  private static final int WIDTH = 80;
  private static final int COMMAND_COLUMN = 14;
  private static final int OPTION_COLUMN = 24;

  private Commands() {}

  static Command named(String name) {
    return switch (name) {
      case "count" -> new CountCommand();
      case "sweep" -> new SweepCommand();
      case "verify" -> new VerifyCommand();
      case "recurrence" -> new RecurrenceCommand();
      case "table" -> new TableCommand();
      case "plot" -> new PlotCommand();
      case "tours" -> new ToursCommand();
      case "check" -> new CheckCommand();
      case "journey" -> new JourneyCommand();
      case "generate" -> new GenerateCommand();
      case "judge" -> new JudgeCommand();
      default -> {
        List<String> names = Arrays.stream(SUMMARIES).map(summary -> summary[0]).toList();
        throw Failure.badInput(Spelling.unknown("command", name, names));
      }
    };
  }

  static String overview() throws IOException {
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
    for (String[] summary : SUMMARIES) {
      entry(page, summary[0], summary[1], COMMAND_COLUMN);
    }
    return page.append("\nknights COMMAND --help shows a command's examples and options.\n")
        .toString();
  }

  static String help(Command command) throws IOException {
    StringBuilder page = new StringBuilder(command.help().stripTrailing()).append("\n\nOptions:\n");
    for (Option option : Flags.join(command.options(), Flags.UNIVERSAL)) {
      String names = (option.getOpt() == null ? "" : "-" + option.getOpt() + ", ") + "--";
      String value = option.hasArg() ? " " + option.getArgName() : "";
      entry(page, names + option.getLongOpt() + value, option.getDescription(), OPTION_COLUMN);
    }
    return page.toString();
  }

  /** Adds a meaning, wrapped to the right of a column, with its term in the margin. */
  private static void entry(StringBuilder page, String term, String meaning, int column)
      throws IOException {
    TextStyle style = TextStyle.builder().setLeftPad(column).setMaxWidth(WIDTH - column).get();
    int start = page.length();
    new TextHelpAppendable(page).printWrapped(meaning, style);
    page.replace(start, start + column, ("  %-" + (column - 3) + "s ").formatted(term));
  }
}
