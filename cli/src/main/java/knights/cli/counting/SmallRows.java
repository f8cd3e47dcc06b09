package knights.cli.counting;

import java.io.IOException;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import knights.cli.counts.CountRow;
import knights.cli.counts.CountsWriter;
import knights.cli.counts.Fingerprints;
import knights.cli.graph.Graph6Line;
import knights.cli.question.QuestionText;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Spelling;
import knights.engine.Computation;
import knights.engine.Count;
import knights.engine.Method;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rows of graphs that took microseconds to count, in about as little time. The first
 * whose graph has a number in its name is made in the usual way, and is the model of the others.
 */
public final class SmallRows {
  /** Fewer seconds than this are rounded to none. */
  private static final double NO_TIME = 0.0005;

  private final RowPrinter printer;
  private final @Nullable CountsWriter table;
  private final Kind kind;
  private final int threads;
  private final Fingerprints fingerprints = new Fingerprints();
  private final StringBuilder text = new StringBuilder();
  private final Map<Method, String> methods = new EnumMap<>(Method.class);

  /** The text of the model, around what differs from row to row. At first there is none. */
  private String[] pieces = {};

  /** Writes through a printer, whose own rows may come between these after a {@link #flush}. */
  public SmallRows(RowPrinter printer, Kind kind, int threads) {
    this.printer = printer;
    table = printer.table();
    this.kind = kind;
    this.threads = threads;
    for (Method method : Method.values()) {
      methods.put(method, Spelling.spell(method));
    }
  }

  /** Writes a graph in place of its row. */
  public void addGraph(Graph6Line graph) {
    text.append(graph.line().text()).append('\n');
  }

  /** Writes the row of a graph that is held as bitsets, with its undirected count. */
  public void add(Graph6Line graph, long count, Method method, double seconds) throws IOException {
    if (pieces.length == 0) {
      addModel(graph, count, method, seconds);
    } else if (table == null) {
      text.append(pieces[0]).append(graph.number()).append(": ").append(count);
      text.append(" undirected, ").append(2 * count).append(" directed\n");
    } else {
      text.append(pieces[0]).append(count);
      text.append(pieces[1]).append(2 * count);
      text.append(pieces[2]).append(methods.get(method));
      text.append(pieces[3]).append(seconds < NO_TIME ? "0.000" : Quantities.seconds(seconds));
      text.append(pieces[4]).append(graph.number());
      text.append(pieces[5]).append(fingerprints.of(Objects.requireNonNull(graph.neighbours())));
      text.append(pieces[6]);
    }
  }

  private void addModel(Graph6Line graph, long count, Method method, double seconds)
      throws IOException {
    Count found =
        new Count(
            BigInteger.valueOf(2 * count),
            Optional.of(BigInteger.valueOf(count)),
            Optional.of(new Computation(method, 0, false)),
            Optional.empty(),
            Map.of());
    Question question = Question.of(graph.graph(), kind);
    CountRow row = CountRow.of(question, found, threads, OptionalDouble.of(seconds));
    printer.accept(row);
    if (graph.number() > 1 && table != null) {
      pieces =
          table.around(row, "undirected", "directed", "method", "seconds", Fingerprints.COLUMN);
    } else if (graph.number() > 1) {
      String title = QuestionText.title(question);
      pieces = new String[] {title.substring(0, title.lastIndexOf('#') + 1)};
    }
  }

  /** Passes the rows on. */
  public void flush() throws IOException {
    printer.print(text.toString());
    text.setLength(0);
  }
}
