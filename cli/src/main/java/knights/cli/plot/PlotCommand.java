package knights.cli.plot;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.counts.Selection;
import knights.cli.counts.TableSource;
import knights.cli.picture.PictureFormat;
import knights.cli.plot.Charts.Chart;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.cli.text.Output;
import org.apache.commons.cli.Option;

/** {@code knights plot}: a picture of counts, times or journeys. */
public final class PlotCommand implements Command {
  private static final Option CHART =
      Flags.valued(
          "chart",
          "C",
          "growth, root (the growth for each square), heat, moves, time, speedup or journeys; default: what suits the file");
  private static final Option TITLE =
      Flags.valued("title", "TEXT", "the title of a picture of one panel; \"\" for none");

  @Override
  public String help() {
    return """
        Examples:
          knights plot counts.csv -o growth.svg                  counts against length
          knights plot scaling.csv --chart speedup -o fast.png   speed-up against threads
          knights plot journeys.csv -o journeys.svg              times and swaps
          knights count 6x6 --from all --format csv | knights plot - -o heat.svg
          knights count 6x6 --by move --format csv | knights plot - -o moves.pdf

        Usage: knights plot FILE -o PICTURE.svg|.png|.pdf [options]

        FILE is a table of counts or of journeys, or a b-file; - is standard input.
        --board, --kind and the other options of a question choose among its rows.
        The graphs of a file are drawn against their index, which starts at --offset.
        A full set of parts is added up. The exit code is 3 if parts are missing, or if
        a count is rounded or contradicts its own row.
        """;
  }

  @Override
  public List<Option> options() {
    return Flags.join(
        List.of(Flags.OUTPUT, CHART, TITLE), Selection.options(), List.of(Flags.OVERWRITE));
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    TableSource source = TableSource.of(arguments);
    Optional<PictureFormat> format = PictureFormat.of(Output.extension(arguments));
    if (format.isEmpty()) {
      throw Failure.badInput("plot needs -o with a name that ends in " + PictureFormat.NAMES);
    }
    Selection selection = Selection.of(arguments);
    Chart chart =
        arguments.value(CHART).map(it -> Spelling.choice("chart", it, Chart.values())).orElse(null);
    List<String> faults = new ArrayList<>();
    var charts =
        new Charts(selection, chart, arguments.value(TITLE), streams::message, faults::add);
    try (Output output = Output.open(arguments, streams, source.paths())) {
      format.get().write(source.read(streams, selection, charts::draw), output.stream());
      output.commit();
    }
    if (!faults.isEmpty()) {
      throw Failure.notDone(String.join(". Also, ", faults));
    }
    return 0;
  }
}
