package knights.cli.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Streams;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;
import knights.engine.board.NamedGraph;
import org.jspecify.annotations.Nullable;

/**
 * The graphs of a file or a pipe, read one at a time. A graph is named after the file, with {@code
 * #2} for the second.
 */
public final class GraphFile implements AutoCloseable {
  private static final String NO_GRAPH = "it holds no graph";

  private final String name;
  private final @Nullable GraphFormat format;
  private final GraphOptions.@Nullable EdgeDirection direction;
  private final Streams streams;
  private final TextInput input;
  private @Nullable GraphReader reader;
  private long graphs;

  /** Opens the file that an argument names; {@code -} is standard input. */
  public GraphFile(String argument, Arguments arguments, Streams streams) {
    name = argument;
    format = GraphOptions.format(arguments);
    direction = GraphOptions.direction(arguments);
    this.streams = streams;
    input = TextInput.open(argument, streams.in());
  }

  /** Returns the graph of a file that must hold just one. */
  public static NamedGraph only(String argument, Arguments arguments, Streams streams) {
    try (GraphFile file = new GraphFile(argument, arguments, streams)) {
      NamedGraph graph = file.first();
      if (file.next() != null) {
        throw file.input.error("it holds several graphs; give a file with just one");
      }
      return graph;
    }
  }

  /** Returns a function from a graph's name to the graph, which reads each file once. */
  public static Function<String, NamedGraph> finder(Arguments arguments, Streams streams) {
    Map<String, NamedGraph> known = new HashMap<>();
    return name -> {
      String path = name.replaceFirst("#\\d+$", "");
      if (!known.containsKey(path)) {
        try (GraphFile file = new GraphFile(path, arguments, streams)) {
          known.put(path, file.first());
          file.rest().forEach(graph -> known.put(graph.name(), graph));
        }
      }
      NamedGraph graph = known.get(name);
      if (graph == null) {
        throw new InputException(path, "it has no graph " + name.substring(path.length()));
      }
      return graph;
    };
  }

  /** Whether there is nothing to read, as when a generator found no graph. Ask this first. */
  public boolean isEmpty() {
    Line line = input.peekLine();
    while (line != null && (line.isBlank() || Graph6Reader.isRemark(line))) {
      input.nextLine();
      line = input.peekLine();
    }
    return line == null;
  }

  /** Returns the first graph. A file with none is refused. */
  public NamedGraph first() {
    NamedGraph graph = next();
    if (graph == null) {
      throw input.error(NO_GRAPH);
    }
    return graph;
  }

  /** Returns the graphs that are left, each read when it is asked for. */
  public Stream<NamedGraph> rest() {
    return Stream.generate(() -> Optional.ofNullable(next()))
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow);
  }

  /**
   * Returns what is made of each graph that is left. A graph's fault is thrown when it is taken, so
   * that asking whether there is one does not lose those before it.
   */
  public <T> Iterator<T> rest(Function<NamedGraph, T> making) {
    Iterator<NamedGraph> rest = rest().iterator();
    return new Iterator<>() {
      private @Nullable InputException fault;

      @Override
      public boolean hasNext() {
        try {
          return fault != null || rest.hasNext();
        } catch (InputException e) {
          fault = e;
          return true;
        }
      }

      @Override
      public T next() {
        if (fault != null) {
          throw fault;
        }
        return making.apply(rest.next());
      }
    };
  }

  /** Whether it is graph6, sparse6 or digraph6. */
  public boolean isGraph6() {
    return reader() instanceof Graph6Reader;
  }

  /** Returns the next graph of a file that {@link #isGraph6}. A file with none is refused. */
  public @Nullable Graph6Line nextLine() {
    Graph6Reader lines = (Graph6Reader) reader();
    Line line = lines.advance();
    if (line == null && graphs == 0) {
      throw input.error(NO_GRAPH);
    } else if (line == null) {
      return null;
    }
    long[] neighbours = direction == null ? lines.neighbours() : null;
    if (neighbours != null) {
      return new Graph6Line(line, name, ++graphs, neighbours, null);
    }
    GraphDraft draft = new GraphDraft(line, direction);
    lines.fill(draft, line);
    NamedGraph graph = draft.finish(nameOf(name, ++graphs), streams::message);
    return new Graph6Line(line, name, graphs, null, graph);
  }

  private @Nullable NamedGraph next() {
    GraphDraft draft = new GraphDraft(new Line(input.name(), 1, ""), direction);
    return reader().read(draft) ? draft.finish(nameOf(name, ++graphs), streams::message) : null;
  }

  static String nameOf(String file, long number) {
    return number == 1 ? file : file + "#" + number;
  }

  private GraphReader reader() {
    if (reader == null) {
      reader = chooseReader();
    }
    return reader;
  }

  /** The graph6 family is streamed. Any other file is read whole, to see its shape. */
  private GraphReader chooseReader() {
    List<Line> lines = new ArrayList<>();
    Line line = input.peekLine();
    for (; line != null && !GraphLines.isData(line); line = input.peekLine()) {
      lines.add(line);
      input.nextLine();
    }
    if (line == null || (format == null ? Graph6Reader.begins(line) : format.isGraph6())) {
      return new Graph6Reader(input);
    }
    for (line = input.nextLine(); line != null; line = input.nextLine()) {
      lines.add(line);
    }
    return GraphFormat.reader(lines, format);
  }

  @Override
  public void close() {
    input.close();
  }
}
