package knights.cli.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.function.Consumer;
import java.util.function.Function;
import knights.cli.format.table.CountRow;
import knights.cli.format.table.CountsWriter;
import knights.cli.option.Output;
import knights.cli.text.Format;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** Passes each row on as it comes: as a line of text, or in a table. */
public final class CountPrinter implements Consumer<CountRow> {
  private final Output output;
  private final Function<Question, String> label;
  private final boolean timed;
  private final @Nullable CountsWriter table;
  private long failed;

  /** Begins rows like the samples. A line has a label, and if timed says how it was counted. */
  public CountPrinter(
      Format format,
      Output output,
      Collection<Question> samples,
      Function<Question, String> label,
      boolean timed)
      throws IOException {
    this.output = output;
    this.label = label;
    this.timed = timed;
    table = format == Format.TEXT ? null : CountsWriter.open(format, output.stream(), samples);
  }

  @Override
  public void accept(CountRow row) {
    failed += row.count().isEmpty() ? 1 : 0;
    try {
      if (table == null) {
        output.print(CountText.line(label.apply(row.question()), row, timed));
        output.stream().flush();
      } else {
        table.write(row);
        table.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Ends the output, moves a file into place, and fails if a row had no count. */
  public void finish() throws IOException {
    if (table != null) {
      table.finish();
    }
    output.commit();
    CountRow.requireNoFailures(failed);
  }
}
