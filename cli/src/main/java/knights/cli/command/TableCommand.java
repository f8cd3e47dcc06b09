package knights.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import knights.cli.format.table.Datum;
import knights.cli.format.table.Doubts;
import knights.cli.format.table.Entry;
import knights.cli.format.table.Grid;
import knights.cli.format.table.Grids;
import knights.cli.format.table.Notation;
import knights.cli.format.table.Selection;
import knights.cli.format.table.Sequence;
import knights.cli.format.table.Source;
import knights.cli.option.Arguments;
import knights.cli.option.Flags;
import knights.cli.option.Words;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import org.apache.commons.cli.Option;

/** {@code knights table}: counts laid out for a paper or for the OEIS. */
public final class TableCommand implements Command {
  private static final Option FORMAT =
      Flags.valued("format", "F", "text, markdown, latex or bfile; default: by the name of -o");
  private static final Option TRANSPOSE =
      Flags.toggle("transpose", "let the lengths run down the page");

  private enum Layout {
    TEXT,
    MARKDOWN,
    LATEX,
    BFILE
  }

  @Override
  public String help() {
    return """
        Examples:
          knights table counts.csv                            rows by columns
          knights table counts.csv --kind paths -o paths.tex  for LaTeX
          knights table counts.csv --kind cycles --board 3x2n --format bfile
          knights count 5x5 --from all --format csv | knights table - --format markdown

        Usage: knights table FILE [options]

        FILE is a counts table or a b-file. --board, --kind, --piece and --shape select
        its rows. --value chooses the count: by default undirected, where rows have it.
        """;
  }

  @Override
  public List<Option> options() {
    List<Option> options = new ArrayList<>(Selection.options());
    options.addAll(List.of(FORMAT, TRANSPOSE, Flags.OUTPUT, Flags.OVERWRITE));
    return options;
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    Format.refuseOtherPrograms(arguments);
    Source source = Source.of(arguments);
    Selection selection = Selection.of(arguments);
    Layout layout = layout(arguments);
    List<Entry> entries = source.read(streams, selection::pick);
    Doubts.report(entries, streams::message);
    List<Datum> data = Datum.of(entries, selection.value());
    try (Output output = Output.open(arguments, streams, source.paths())) {
      if (layout == Layout.BFILE) {
        output.print(Sequence.bFile(data, selection.boards()));
      } else {
        Notation notation = Notation.valueOf(layout.name());
        List<Grid> grids = Grids.of(data, arguments.has(TRANSPOSE));
        output.print(String.join("\n", grids.stream().map(notation::print).toList()));
      }
      output.commit();
    }
    return 0;
  }

  private static Layout layout(Arguments arguments) {
    // The OEIS names the b-file of A070030 b070030.txt.
    boolean oeis = arguments.value(Flags.OUTPUT).orElse("").matches("(.*[/\\\\])?b\\d{6}\\.txt");
    Layout byName =
        switch (Output.extension(arguments)) {
          case "md", "markdown" -> Layout.MARKDOWN;
          case "tex" -> Layout.LATEX;
          default -> oeis ? Layout.BFILE : Layout.TEXT;
        };
    return arguments
        .value(FORMAT)
        .map(word -> Words.choice("format", word, Layout.values()))
        .orElse(byName);
  }
}
