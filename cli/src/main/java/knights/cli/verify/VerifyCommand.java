package knights.cli.verify;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import knights.cli.counts.CountsFile;
import knights.cli.counts.Entry;
import knights.cli.counts.GraphPlace;
import knights.cli.counts.Selection;
import knights.cli.counts.TableSource;
import knights.cli.graph.GraphFile;
import knights.cli.graph.GraphOptions;
import knights.cli.question.Budget;
import knights.cli.question.KeyTerm;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.InputException;
import knights.cli.text.Output;
import knights.cli.text.Row;
import knights.cli.text.TextInput;
import knights.engine.board.NamedGraph;
import org.apache.commons.cli.Option;

/** {@code knights verify}: recounts a table, a grid or a sequence. */
public final class VerifyCommand implements Command {
  @Override
  public String help() {
    return """
        Examples:
          knights verify counts.csv                     recount every row
          knights verify b070030.txt --board 3x2n       an OEIS b-file
          knights verify terms.txt --board 3xn --offset 4
          knights verify b.txt --graph grids.g6         a(n) counts the file's nth graph
          knights verify theirs.csv -o checked.csv      add verdict, recount and cause
          knights verify results/published.csv --time-limit 1s

        Usage: knights verify FILE [options]

        FILE is a table of counts, a grid, a b-file or a list of terms; - is standard input.
        --board, --kind and the other options of a question say what FILE leaves unsaid.
        --part 5/8 checks only the rows of that part.
        The exit code is 1 if a row differs, or else 3 if a row was not checked.
        """;
  }

  @Override
  public List<Option> options() {
    List<Option> options = new ArrayList<>(Selection.options());
    options.addAll(GraphOptions.ALL);
    options.addAll(
        List.of(Flags.METHOD, Flags.THREADS, Flags.MEMORY, Flags.DISK, Flags.TIME_LIMIT));
    options.addAll(List.of(Flags.FORMAT, Flags.OUTPUT, Flags.FORCE));
    return options;
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    TableSource source = TableSource.of(arguments);
    Format format = Output.format(arguments, Format.TEXT);
    Duration limit =
        arguments
            .value(Flags.TIME_LIMIT)
            .map(word -> Quantities.duration("--time-limit", word))
            .orElse(null);
    Selection given = Selection.of(arguments);
    CountsFile file =
        withGraphs(
            source.read(streams, given, given::fillIn), graphs(source, given, arguments, streams));
    given.refuseIdleOffset(file.entries());
    if (file.entries().stream().noneMatch(entry -> entry.isGraph())) {
      GraphOptions.refuse(arguments);
    }
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, source.paths())) {
      VerifyReport report;
      try (Progress progress = Progress.start(streams, "verify")) {
        Recounts recounts = new Recounts(budget.counter(), limit, progress);
        report = Verifier.verify(file, given, recounts);
      }
      List<String> ending = report.ending();
      if (format == Format.TEXT) {
        report.writeText(output);
        output.print("\n" + String.join("\n", ending) + "\n");
      } else {
        report.writeRows(format, output);
      }
      output.commit();
      if (format != Format.TEXT || Output.path(arguments).isPresent()) {
        ending.forEach(streams::message);
      }
      return report.exitCode();
    }
  }

  /** The file with the graphs that its rows name. A sequence may go on past the last graph. */
  private static CountsFile withGraphs(CountsFile file, Function<String, NamedGraph> graphs) {
    List<Entry> entries = new ArrayList<>();
    List<Row> beyond = new ArrayList<>(file.boardless());
    for (Entry entry : file.entries()) {
      boolean indexed = entry.isGraph() && Entry.isIndexed(entry.row());
      if (indexed) {
        // A fault of the file itself is thrown here, so that a later one can only mean its end.
        Objects.requireNonNull(graphs.apply(GraphPlace.of(entry).file()));
      }
      try {
        NamedGraph graph = entry.isGraph() ? graphs.apply(entry.key().get(KeyTerm.GRAPH)) : null;
        entries.add(new Entry(entry.row(), entry.key(), entry.figures(), graph));
      } catch (InputException e) {
        if (!indexed) {
          throw entry.error(e.getMessage() + "; --graph FILE says where the graph is");
        }
        beyond.add(entry.row());
      }
    }
    if (entries.isEmpty()) {
      throw new InputException(
          file.name(), "no index has a graph; give the index of the first graph with --offset");
    }
    return new CountsFile(file.name(), file.headers(), entries, beyond, file.open());
  }

  /** Finds a row's graph in its file: here, or beside the table, or else in that of --graph. */
  private static Function<String, NamedGraph> graphs(
      TableSource source, Selection given, Arguments arguments, Streams streams) {
    Function<String, NamedGraph> finder = GraphFile.finder(arguments, streams);
    return name -> {
      String file = name.replaceFirst("#\\d+$", "");
      String place = given.terms().has(KeyTerm.GRAPH) ? given.terms().get(KeyTerm.GRAPH) : file;
      Path here = TextInput.path(file);
      for (Path path : List.of(TextInput.path(source.word()).resolveSibling(here), here)) {
        place = Files.isRegularFile(path) ? path.toString() : place;
      }
      if (place.equals(TextInput.STANDARD_INPUT) && !given.terms().has(KeyTerm.GRAPH)) {
        throw new InputException(name, "it was piped in");
      }
      return finder.apply(place + name.substring(file.length()));
    };
  }
}
