package knights.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import knights.cli.format.table.CountRow;
import knights.cli.option.Budget;
import knights.cli.option.Words;
import knights.cli.text.Format;
import knights.cli.text.RowWriter;
import knights.engine.Amounts;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.board.Question;

/** What {@code --estimate} shows for one question, asked once or from all squares. */
public record Forecast(Question question, boolean fromAll, int threads, Estimate estimate) {
  private static final List<String> FIGURES =
      List.of("likely_seconds", "memory_bytes", "disk_bytes");

  /** Asks a counter of this many threads. */
  public static Forecast of(Counter counter, Question question, boolean fromAll, int threads) {
    Estimate estimate = fromAll ? counter.estimateFromEach(question) : counter.estimate(question);
    return new Forecast(question, fromAll, threads, estimate);
  }

  /** Writes forecasts as paragraphs or as rows. */
  public static void write(List<Forecast> forecasts, Format format, OutputStream out)
      throws IOException {
    if (format == Format.TEXT) {
      for (Forecast forecast : forecasts) {
        out.write(forecast.text().getBytes(UTF_8));
      }
      return;
    }
    List<String> columns = new ArrayList<>(CountRow.COLUMNS.subList(0, CountRow.KEY_COLUMNS));
    columns.addAll(List.of("method", "threads"));
    columns.addAll(FIGURES);
    columns.add("note");
    Set<String> numeric = new HashSet<>(CountRow.NUMERIC);
    numeric.addAll(FIGURES);
    RowWriter writer = RowWriter.open(format, out, columns);
    for (Forecast forecast : forecasts) {
      writer.row(forecast.cells(), numeric);
    }
    writer.finish();
  }

  private List<String> cells() {
    List<String> cells = CountRow.keyCells(question);
    cells.add(estimate.method().map(Words::spell).orElse(""));
    cells.add(Integer.toString(threads));
    for (double figure : new double[] {estimate.seconds(), memory(), estimate.disk()}) {
      boolean known = Double.isFinite(figure);
      cells.add(known ? new BigDecimal(figure, new MathContext(2)).toPlainString() : "");
    }
    cells.add(estimate.refusal().orElse(""));
    return cells;
  }

  private String text() {
    String title = CountText.title(question) + (fromAll ? ", from each square" : "") + ":\n";
    if (estimate.method().isEmpty()) {
      return title + "  no counting is needed: a short argument gives the answer at once\n";
    }
    StringBuilder text = new StringBuilder(title);
    text.append("  method  ").append(Words.spell(estimate.method().get())).append('\n');
    if (Double.isFinite(estimate.seconds())) {
      String disk = estimate.disk() == 0 ? "none" : "about " + Amounts.bytes(estimate.disk());
      String time =
          estimate.seconds() < 0.1 ? "under 0.1 s" : "about " + Amounts.time(estimate.seconds());
      text.append("  memory  about ").append(Amounts.bytes(memory())).append('\n');
      text.append("  disk    ").append(disk).append('\n');
      text.append("  time    ").append(time).append(" on ").append(threads);
      text.append(threads == 1 ? " thread\n" : " threads\n");
    }
    estimate.refusal().ifPresent(why -> text.append("It would be refused: " + why + "\n"));
    return text.toString();
  }

  private double memory() {
    return Budget.processBytes(estimate.memory());
  }
}
