package knights.cli.count;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import knights.cli.count.ShortWay.Result;
import knights.cli.counting.RowPrinter;
import knights.cli.counting.SmallRows;
import knights.cli.counts.CountRow;
import knights.cli.graph.Graph6Line;
import knights.cli.graph.GraphFile;
import knights.cli.graph.GraphOptions;
import knights.cli.question.BoardOptions;
import knights.cli.question.Budget;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.text.InputException;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/**
 * Counts a file of the graph6 family, a window at a time, and writes a row or the graph for each
 * that is kept, in order. The {@link ShortWay} is tried first, and what it leaves is one batch.
 */
final class GraphStream implements CountReport.Task {
  /** A window has so many graphs, or fewer that have so many vertices. */
  private static final int WINDOW_GRAPHS = 2048;

  private static final int WINDOW_VERTICES = 100_000;

  /** The options that the short way heeds. Any other sends every graph the long way. */
  private static final List<Option> HEEDED =
      Flags.join(
          List.of(Flags.GRAPH, GraphOptions.FORMAT, Flags.KIND, Flags.METHOD, RowFilter.KEEP),
          List.of(Flags.THREADS, Flags.MEMORY, Flags.DISK, Flags.TIME_LIMIT),
          List.of(Flags.FORMAT, Flags.OUTPUT, Flags.FORCE));

  private final GraphFile file;
  private final Arguments arguments;
  private final RowFilter filter;
  private final boolean triesShortWay;
  private final List<Graph6Line> window = new ArrayList<>();

  /** The fault of the line after the window. The graphs before it are still answered. */
  private @Nullable InputException fault;

  /** Takes the options that {@code count} has, to see which of them were given. */
  GraphStream(GraphFile file, Arguments arguments, RowFilter filter, List<Option> options) {
    this.file = file;
    this.arguments = arguments;
    this.filter = filter;
    if (filter.writesGraphs() && !file.isGraph6()) {
      throw Failure.badInput(
          "--format graph6 passes graphs on as they came, and these are not graph6 or sparse6:"
              + " use --format csv");
    }
    boolean plain =
        Budget.method(arguments) == Method.AUTO && BoardOptions.kind(arguments) != Kind.UNCLOSABLE;
    for (Option option : options) {
      plain &= !arguments.has(option) || HEEDED.contains(option);
    }
    triesShortWay = plain;
  }

  /** Whether the file is to be counted in this way. */
  boolean applies() {
    return (triesShortWay || filter.writesGraphs()) && file.isGraph6();
  }

  @Override
  public void write(CountReport report) throws IOException {
    boolean more = fill();
    if (window.isEmpty() && fault != null) {
      throw fault;
    } else if (window.size() == 1 && !more && fault == null && !filter.writesGraphs()) {
      report.write(question(window.get(0)), Collections.emptyIterator());
      return;
    }
    Counter counter = report.counter();
    Kind kind = BoardOptions.kind(arguments);
    ShortWay shortWay = triesShortWay ? new ShortWay(counter, kind) : null;
    RowPrinter printer = report.printer(List.of());
    SmallRows rows = new SmallRows(printer, kind, counter.pool().getParallelism());
    while (!window.isEmpty()) {
      new Answers(shortWay, printer, rows).write(report);
      window.clear();
      more = more && fill();
    }
    if (fault != null) {
      throw fault;
    }
    report.finish(printer);
  }

  /** Reads a window, and returns whether another may follow. */
  private boolean fill() {
    try {
      for (long vertices = 0; window.size() < WINDOW_GRAPHS && vertices < WINDOW_VERTICES; ) {
        Graph6Line graph = file.nextLine();
        if (graph == null) {
          return false;
        } else if (filter.writesGraphs() && graph.line().text().startsWith(";")) {
          throw graph
              .line()
              .error(
                  "incremental sparse6 cannot be passed on without the graph before it; write"
                      + " whole graphs, as copyg -s does");
        }
        window.add(graph);
        vertices += graph.size();
      }
      return true;
    } catch (InputException e) {
      fault = e;
      return false;
    }
  }

  private Question question(Graph6Line graph) {
    return BoardOptions.question(graph.graph(), arguments);
  }

  /** The answers of one window. */
  private final class Answers {
    private final Result[] results;
    private final RowPrinter printer;
    private final SmallRows rows;
    private int due;

    Answers(@Nullable ShortWay shortWay, RowPrinter printer, SmallRows rows) {
      if (shortWay != null) {
        results = shortWay.count(window);
      } else {
        results = new Result[window.size()];
        Arrays.fill(results, Result.HARD);
      }
      this.printer = printer;
      this.rows = rows;
    }

    void write(CountReport report) {
      writeUpToHard();
      List<Graph6Line> hard = new ArrayList<>();
      for (int at = due; at < results.length; at++) {
        if (results[at].isHard()) {
          hard.add(window.get(at));
        }
      }
      if (!hard.isEmpty()) {
        // A graph may lack the vertex of --from, and those before it are still answered.
        Iterator<Question> questions = hard.stream().map(GraphStream.this::question).iterator();
        report.count(() -> questions, "graphs", this::writeHard);
      }
    }

    private void writeHard(CountRow row) {
      if (filter.keeps(row) && filter.writesGraphs()) {
        printer.acceptAs(row, window.get(due).line().text());
      } else if (filter.keeps(row)) {
        printer.accept(row);
      }
      due++;
      writeUpToHard();
    }

    private void writeUpToHard() {
      try {
        for (; due < results.length && !results[due].isHard(); due++) {
          writeSmall(window.get(due), results[due]);
        }
        rows.flush();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private void writeSmall(Graph6Line graph, Result result) throws IOException {
      boolean kept = filter.keeps(BigInteger.valueOf(result.count()));
      if (kept && filter.writesGraphs()) {
        rows.addGraph(graph);
      } else if (kept) {
        rows.add(graph, result.count(), result.method(), result.seconds());
      }
    }
  }
}
