package knights.cli.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.counts.Entry;
import knights.cli.counts.Selection;
import knights.cli.counts.Sequence;
import knights.cli.counts.ShownCount;
import knights.cli.counts.TableSource;
import knights.cli.counts.Value;
import knights.cli.table.GridNotation.Dress;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.cli.text.Output;
import org.apache.commons.cli.Option;

/** {@code knights table}: counts laid out for a paper or for the OEIS. */
public final class TableCommand implements Command {
  private static final Option FORMAT =
      Flags.valued(
          "format", "F", "text, markdown, latex, bfile or oeis; default: by the name of -o");
  private static final Option TRANSPOSE =
      Flags.toggle("transpose", "let the lengths run down the page");
  private static final Option GROUP_DIGITS =
      Flags.toggle("group-digits", "set the digits of counts in threes");
  private static final Option CAPTION =
      Flags.valued("caption", "TEXT", "the caption of a LaTeX table");
  private static final Option LABEL = Flags.valued("label", "NAME", "the label of a LaTeX table");
  private static final Option BARE =
      Flags.toggle("bare", "write only LaTeX's tabular, with no caption");
  private static final Option FORCE = Flags.toggle("force", "let -o replace a counts table");

  private enum Layout {
    TEXT,
    MARKDOWN,
    LATEX,
    BFILE,
    OEIS;

    boolean isSequence() {
      return this == BFILE || this == OEIS;
    }
  }

  @Override
  public String help() {
    return """
        Examples:
          knights table counts.csv                            a grid of rows by columns
          knights table counts.csv --kind paths -o paths.tex  for LaTeX
          knights table counts.csv --kind cycles --board 3x2n --format oeis
          knights table graphs.csv --offset 2 --format bfile  the first graph is n = 2
          knights count 5x5 --from all --format csv | knights table - --format markdown

        Usage: knights table FILE [options]

        FILE is a table of counts, a grid, a b-file or a list of terms; - is standard input.
        --board, --kind and the other options of a question choose among its rows.
        The undirected count is shown if there is one; --value directed shows the other.
        A full set of parts is added up.
        The exit code is 3 if parts or the last terms of a sequence are missing, or if a
        count is rounded or contradicts its own row.
        """;
  }

  @Override
  public List<Option> options() {
    return Flags.join(
        Selection.options(),
        List.of(FORMAT, TRANSPOSE, GROUP_DIGITS, CAPTION, LABEL, BARE, Flags.OUTPUT, FORCE));
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    Output.refuseOtherPrograms(arguments, "md", "markdown", "tex");
    TableSource source = TableSource.of(arguments);
    Selection selection = Selection.of(arguments);
    Layout layout = layout(arguments);
    Dress dress = dress(arguments, layout);
    List<Entry> entries = source.read(streams, selection, selection::pick);
    if (!layout.isSequence()) {
      selection.refuseIdleOffset(entries);
    }
    List<String> faults = new ArrayList<>();
    List<ShownCount> data = ShownCount.of(entries, selection, streams::message, faults::add);
    // A grid shows which counts are parts or rounded, but a sequence has no room to.
    if (layout.isSequence() && !faults.isEmpty()) {
      throw Failure.badInput(faults.get(0));
    }
    Value wanted = selection.value();
    if (wanted != null && data.stream().anyMatch(datum -> datum.topic().value() != wanted)) {
      streams.message(
          "--value "
              + wanted.column()
              + " is not for every row: classes have only an undirected"
              + " count, and directed graphs and paths with a fixed end only a directed one");
    }
    try (Output output = Output.open(arguments, streams, source.paths())) {
      if (layout.isSequence()) {
        Sequence terms = Sequence.of(data, selection);
        OeisText text = new OeisText(terms);
        output.print(
            layout == Layout.BFILE ? text.bFile(streams::message) : text.data(streams::message));
        Optional.ofNullable(terms.missing()).ifPresent(faults::add);
      } else {
        output.print(print(Grid.of(data, arguments.has(TRANSPOSE)), layout, dress));
      }
      output.commit();
    }
    if (!faults.isEmpty()) {
      throw Failure.notDone(String.join(". Also, ", faults));
    }
    return 0;
  }

  private static String print(List<Grid> grids, Layout layout, Dress dress) {
    if (grids.size() > 1 && (dress.caption() != null || dress.label() != null)) {
      throw Failure.badInput(
          "--caption and --label are for one table, and these rows make "
              + grids.size()
              + ": choose one with an option such as --kind or --piece");
    }
    GridNotation notation = GridNotation.valueOf(layout.name());
    return String.join("\n", grids.stream().map(grid -> notation.print(grid, dress)).toList());
  }

  private static Dress dress(Arguments arguments, Layout layout) {
    for (Option option : List.of(CAPTION, LABEL, BARE)) {
      if (arguments.has(option) && layout != Layout.LATEX) {
        throw Failure.badInput(Flags.name(option) + " is for LaTeX: add --format latex");
      } else if (arguments.has(option) && !option.equals(BARE) && arguments.has(BARE)) {
        throw Failure.badInput(
            "--bare has no place for --" + option.getLongOpt() + "; leave one of them out");
      }
    }
    String label = arguments.value(LABEL).orElse(null);
    if (label != null && !label.matches("[\\w:./+ -]+")) {
      throw Failure.badInput("--label takes letters, digits and : . - _ as in tab:cycles");
    } else if (arguments.has(GROUP_DIGITS) && layout.isSequence()) {
      throw Failure.badInput("the OEIS takes plain digits: leave --group-digits out");
    }
    return new Dress(
        arguments.has(GROUP_DIGITS),
        arguments.value(CAPTION).orElse(null),
        label,
        arguments.has(BARE));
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
        .map(word -> Spelling.choice("format", word, Layout.values()))
        .orElse(byName);
  }
}
