package knights.cli.format.sweep;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import knights.cli.format.CountText;
import knights.cli.format.table.CountRow;
import knights.cli.option.Quantities;
import knights.cli.option.Words;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.cli.text.RowWriter;
import knights.engine.Count;
import org.jspecify.annotations.Nullable;

/** For output that cannot be sorted afterwards: writes each row once those before it are known. */
public final class OrderedRows implements Sink {
  private final Output output;
  private final @Nullable RowWriter table;
  private final boolean study;
  private final Map<Integer, CountRow> early = new HashMap<>();
  private int written;

  public OrderedRows(Format format, Output output, boolean study) throws IOException {
    this.output = output;
    this.study = study;
    table =
        format == Format.TEXT ? null : RowWriter.open(format, output.stream(), CountRow.COLUMNS);
  }

  @Override
  public void add(Slot slot, CountRow row) throws IOException {
    early.put(slot.place(), row);
    for (CountRow next = early.remove(written); next != null; next = early.remove(++written)) {
      if (table == null) {
        output.print(line(next));
        output.stream().flush();
      } else {
        next.writeTo(table);
        table.flush();
      }
    }
  }

  public void finish() throws IOException {
    if (table != null) {
      table.finish();
    }
    output.commit();
  }

  private String line(CountRow row) {
    String result = row.count().map(OrderedRows::bothWays).orElse(Words.spell(row.status()));
    String timing = "";
    if (study && row.seconds().isPresent()) {
      timing =
          "; "
              + row.method().map(method -> Words.spell(method) + ", ").orElse("")
              + (row.threads() == 1 ? "1 thread, " : row.threads() + " threads, ")
              + Quantities.seconds(row.seconds().getAsDouble())
              + " s";
    }
    String why = row.note().isEmpty() ? "" : " (" + row.note() + ")";
    return CountText.title(row.question()) + ": " + result + why + timing + "\n";
  }

  private static String bothWays(Count count) {
    return count.undirected().map(number -> number + " undirected, ").orElse("")
        + count.directed()
        + " directed";
  }
}
