package knights.cli.count;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import knights.cli.counting.RowPrinter;
import knights.cli.counts.CountRow;
import knights.cli.graph.Graph6Line;
import knights.cli.graph.GraphFile;
import knights.cli.question.BoardOptions;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.text.InputException;
import knights.engine.board.Question;

/** Counts a file of the graph6 family, and writes the graphs that are kept, in order. */
final class GraphStream implements CountReport.Task {
  /** So many graphs are read at a time, or fewer that have so many vertices. */
  private static final int WINDOW_GRAPHS = 2048;

  private static final int WINDOW_VERTICES = 100_000;

  private final GraphFile file;
  private final Arguments arguments;
  private final RowFilter filter;

  GraphStream(GraphFile file, Arguments arguments) {
    this.file = file;
    this.arguments = arguments;
    filter = RowFilter.of(arguments);
  }

  /** Whether a file goes this way. */
  static boolean takes(GraphFile file, RowFilter filter) {
    if (filter.writesGraphs() && !file.isGraph6()) {
      throw Failure.badInput(
          "--format graph6 passes graphs on as they came, and these are not graph6 or sparse6:"
              + " use --format csv");
    }
    return filter.writesGraphs();
  }

  @Override
  public void write(CountReport report) throws IOException {
    RowPrinter printer = report.printer(List.of());
    for (boolean more = true; more; ) {
      List<Graph6Line> window = new ArrayList<>();
      try {
        more = fill(window);
      } finally {
        // The graphs before a bad one are still answered.
        count(window, report, printer);
      }
    }
    report.finish(printer);
  }

  private boolean fill(List<Graph6Line> window) {
    for (long vertices = 0; window.size() < WINDOW_GRAPHS && vertices < WINDOW_VERTICES; ) {
      Graph6Line graph = file.nextLine();
      if (graph == null) {
        return false;
      } else if (graph.line().text().startsWith(";")) {
        throw incremental(graph);
      }
      window.add(graph);
      vertices += graph.size();
    }
    return true;
  }

  private static InputException incremental(Graph6Line graph) {
    return graph
        .line()
        .error(
            "incremental sparse6 cannot be passed on without the graph before it; write whole"
                + " graphs, as copyg -s does");
  }

  private void count(List<Graph6Line> window, CountReport report, RowPrinter printer) {
    Iterator<Graph6Line> due = window.iterator();
    Iterator<Question> questions =
        window.stream().map(it -> BoardOptions.question(it.graph(), arguments)).iterator();
    report.count(
        () -> questions,
        "graphs",
        (CountRow row) -> {
          String text = due.next().line().text();
          if (filter.keeps(row)) {
            printer.acceptAs(row, text);
          }
        });
  }
}
