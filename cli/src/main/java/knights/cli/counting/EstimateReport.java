package knights.cli.counting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import knights.cli.counts.CountsWriter;
import knights.cli.question.Budget;
import knights.cli.question.QuestionText;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import knights.cli.text.Format;
import knights.engine.Amounts;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.board.Question;

/** What {@code --estimate} shows for one question, asked once or from all squares. */
public record EstimateReport(Question question, boolean fromAll, int threads, Estimate estimate) {
  private static final List<String> COLUMNS =
      List.of("method", "threads", "likely_seconds", "memory_bytes", "disk_bytes", "note");

  /** Asks about each count that a plan's rows need, on each of its runs. */
  private static List<EstimateReport> of(Plan plan, Arguments arguments) {
    List<EstimateReport> reports = new ArrayList<>();
    boolean fromAll = plan.breakdown().fromAll() && !plan.breakdown().isBatch();
    for (Run run : plan.runs()) {
      try (Budget budget = new Budget(arguments, run.threads())) {
        Counter counter = budget.counterOfAnyMethod().withMethod(run.method());
        for (Question topic : plan.topics()) {
          for (Question row : fromAll ? List.of(topic) : plan.breakdown().rows(topic)) {
            Estimate estimate = fromAll ? counter.estimateFromEach(row) : counter.estimate(row);
            reports.add(new EstimateReport(row, fromAll, run.threads(), estimate));
          }
        }
      }
    }
    return reports;
  }

  /** Writes a plan's forecasts as paragraphs or as rows. */
  public static void write(Plan plan, Arguments arguments, Format format, OutputStream out)
      throws IOException {
    if (arguments.has(Flags.CONFIRM)) {
      throw Failure.badInput("--estimate counts nothing that --confirm could check; give one");
    }
    List<EstimateReport> forecasts = of(plan, arguments);
    if (format == Format.TEXT) {
      for (EstimateReport forecast : forecasts) {
        out.write(forecast.text().getBytes(UTF_8));
      }
      return;
    }
    List<Question> questions = forecasts.stream().map(EstimateReport::question).toList();
    CountsWriter writer = CountsWriter.open(format, out, questions, COLUMNS);
    for (EstimateReport forecast : forecasts) {
      writer.write(forecast.question, forecast.cells());
    }
    writer.finish();
  }

  private List<String> cells() {
    List<String> cells = new ArrayList<>();
    cells.add(estimate.method().map(Spelling::spell).orElse(""));
    cells.add(Integer.toString(threads));
    for (double figure : new double[] {estimate.seconds(), memory(), estimate.disk()}) {
      boolean known = Double.isFinite(figure);
      cells.add(known ? new BigDecimal(figure, new MathContext(2)).toPlainString() : "");
    }
    cells.add(estimate.refusal().orElse(estimate.parts() > 1 ? "in " + parts() : ""));
    return cells;
  }

  private String text() {
    String title = QuestionText.title(question) + (fromAll ? ", from each square" : "") + ":\n";
    if (estimate.method().isEmpty()) {
      return title + "  no counting is needed: a short argument gives the answer at once\n";
    }
    StringBuilder text = new StringBuilder(title);
    text.append("  method  ").append(Spelling.spell(estimate.method().get())).append('\n');
    if (Double.isFinite(estimate.seconds())) {
      String disk = estimate.disk() == 0 ? "none" : "about " + Amounts.bytes(estimate.disk());
      String time =
          estimate.seconds() < 0.1 ? "under 0.1 s" : "about " + Amounts.time(estimate.seconds());
      text.append(estimate.parts() > 1 ? "  split   into " + parts() + "\n" : "");
      text.append("  memory  about ").append(Amounts.bytes(memory())).append('\n');
      text.append("  disk    ").append(disk).append('\n');
      text.append("  time    " + time + " on " + Spelling.some(threads, "thread") + "\n");
    }
    estimate.refusal().ifPresent(why -> text.append("It would be refused: " + why + "\n"));
    return text.toString();
  }

  private String parts() {
    return estimate.parts() + " parts; memory and disk are for the largest";
  }

  private double memory() {
    return Budget.processBytes(estimate.memory());
  }
}
