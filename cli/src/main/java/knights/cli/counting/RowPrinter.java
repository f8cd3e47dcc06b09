package knights.cli.counting;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import knights.cli.counts.CountRow;
import knights.cli.counts.CountsWriter;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.engine.board.Kind;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** Passes each row on as it comes: as a line of text, or in a table. */
public final class RowPrinter implements Consumer<CountRow> {
  /** Beyond so many rows, only those that took a second or more are worth showing after a fault. */
  private static final int MOST_QUICK_ROWS = 1000;

  /** The rows that a failed write would lose. */
  private final List<CountRow> unsaved = new ArrayList<>();

  private final Output output;
  private final Streams streams;
  private final Function<Question, String> label;
  private final boolean timed;
  private final boolean sampled;
  private final @Nullable CountsWriter table;
  private long failed;

  /**
   * Begins a table with the columns that the samples need; with no samples, those of graphs. A line
   * of text starts with its question's label, and if timed it ends with how it was counted.
   */
  public RowPrinter(
      Format format,
      Output output,
      Streams streams,
      Collection<Question> samples,
      List<String> results,
      Function<Question, String> label,
      boolean timed)
      throws IOException {
    this.output = output;
    this.streams = streams;
    this.label = label;
    this.timed = timed;
    sampled = results.equals(CountRow.SAMPLED_RESULTS);
    Collection<Question> like = samples.isEmpty() ? List.of(anyGraph()) : samples;
    table =
        format == Format.TEXT ? null : CountsWriter.open(format, output.stream(), like, results);
  }

  /** Returns a sample for graphs that have not been read yet. */
  public static Question anyGraph() {
    return Question.of(NamedGraph.builder("any").edge("a", "b").build(), Kind.CYCLES);
  }

  @Override
  public void accept(CountRow row) {
    failed += row.isEmpty() ? 1 : 0;
    if (unsaved.size() < MOST_QUICK_ROWS || row.seconds().orElse(0) >= 1) {
      unsaved.add(row);
    }
    try {
      if (table == null) {
        print(line(row));
      } else {
        table.write(row);
        table.flush();
      }
    } catch (IOException | Failure e) {
      throw rescued(e);
    }
    if (!output.isDraft()) {
      unsaved.clear();
    }
  }

  /** Writes a graph's text in place of its row. A graph with no count goes to standard error. */
  public void acceptAs(CountRow row, String graph) {
    if (row.isEmpty()) {
      failed++;
      streams.error("left out " + graph + " with no count: " + line(row).strip());
      return;
    }
    try {
      print(graph + "\n");
    } catch (IOException e) {
      throw rescued(e);
    }
  }

  /** Returns its table, unless it writes text. */
  @Nullable CountsWriter table() {
    return table;
  }

  void print(String lines) throws IOException {
    output.print(lines);
    output.stream().flush();
  }

  /** Returns a row as a line of text. */
  private String line(CountRow row) {
    String result = row.isEmpty() ? Spelling.spell(row.status()) : String.join(", ", row.inWords());
    String timing = "";
    if (timed && row.seconds().isPresent()) {
      String method = row.method().map(it -> Spelling.spell(it) + ", ").orElse("");
      String seconds = Quantities.seconds(row.seconds().getAsDouble());
      timing = "; " + method + Spelling.some(row.threads(), "thread") + ", " + seconds + " s";
    }
    String why = row.note().isEmpty() ? "" : " (" + row.note() + ")";
    String check =
        row.confirmation().isPresent() ? "; confirmed by " + row.confirmation().get().cell() : "";
    return label.apply(row.question()) + ": " + result + why + timing + check + "\n";
  }

  /** Ends the output, moves a file into place, and fails if a row had no count. */
  public void finish() {
    finish("");
  }

  /** Does the same, after some last lines of text. */
  public void finish(String ending) {
    try {
      if (table != null) {
        table.finish();
      }
      output.print(ending);
      output.commit();
    } catch (IOException | Failure e) {
      throw rescued(e);
    }
    CountRow.requireNoFailures(failed, sampled);
  }

  /** Shows what a failed write has lost, unless a pipe's reader wanted no more. */
  private RuntimeException rescued(Exception fault) {
    if (!streams.readerLeft()) {
      unsaved.forEach(row -> row.rescue(streams));
    }
    return fault instanceof IOException cause ? new UncheckedIOException(cause) : (Failure) fault;
  }
}
