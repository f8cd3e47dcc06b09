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

/** Passes each row of a batch on as it comes: as a line of text, or in a table. */
public final class CountPrinter implements Consumer<CountRow> {
  private final Output output;
  private final Function<CountRow, String> line;
  private final @Nullable CountsWriter table;

  /** Begins the output for questions like the samples. Text has a {@code line} for each row. */
  public CountPrinter(
      Format format, Output output, Collection<Question> samples, Function<CountRow, String> line)
      throws IOException {
    this.output = output;
    this.line = line;
    table = format == Format.TEXT ? null : CountsWriter.open(format, output.stream(), samples);
  }

  @Override
  public void accept(CountRow row) {
    try {
      if (table == null) {
        output.print(line.apply(row));
        output.stream().flush();
      } else {
        table.write(row);
        table.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Ends the output, and moves a file into place. */
  public void finish() throws IOException {
    if (table != null) {
      table.finish();
    }
    output.commit();
  }
}
