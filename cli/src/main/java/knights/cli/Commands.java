package knights.cli;

import java.util.Arrays;
import java.util.List;
import knights.cli.command.CheckCommand;
import knights.cli.command.Command;
import knights.cli.command.CountCommand;
import knights.cli.command.GenerateCommand;
import knights.cli.command.JourneyCommand;
import knights.cli.command.JudgeCommand;
import knights.cli.command.PlotCommand;
import knights.cli.command.RecurrenceCommand;
import knights.cli.command.SweepCommand;
import knights.cli.command.TableCommand;
import knights.cli.command.ToursCommand;
import knights.cli.command.VerifyCommand;
import knights.cli.option.Spelling;
import knights.cli.terminal.Failure;

/** The list of commands. A command's class is loaded only when it runs. */
final class Commands {
  /** Each name, with its line in the help. */
  static final String[][] SUMMARIES = {
    {"count", "count the tours of one board"},
    {"sweep", "count a range of boards into one table"},
    {"verify", "recount a table or an OEIS b-file, and explain any difference"},
    {"recurrence", "find the recurrence and growth rate of a strip's counts"},
    {"table", "set counts as text, Markdown, LaTeX or a b-file"},
    {"plot", "draw counts, timings or journeys as SVG, PNG or PDF"},
    {"tours", "find, list, sample and draw tours"},
    {"check", "say whether a file holds valid tours"},
    {"journey", "solve least-time journeys (Baekjoon 16959)"},
    {"generate", "write random journey boards"},
    {"judge", "answer standard input as an online judge expects"},
  };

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
}
