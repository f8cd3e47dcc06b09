package knights.cli.format.graph;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import knights.cli.option.Arguments;
import knights.cli.terminal.Streams;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;
import knights.engine.board.NamedGraph;
import org.jspecify.annotations.Nullable;

/**
 * The graphs of a file or a pipe, read one at a time. Its first lines tell the format. A graph is
 * named after the file, with {@code #2} for the second.
 */
public final class GraphFile implements AutoCloseable {
  private final String name;
  private final TextInput input;
  private @Nullable GraphReader reader;
  private long graphs;

  /** Opens the file that an argument names; {@code -} is standard input. */
  public GraphFile(String argument, Arguments arguments, Streams streams) {
    name = argument;
    input = TextInput.open(argument, streams.in()).reportingTo(streams::message);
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

  /** Returns the first graph. A file with none is refused. */
  public NamedGraph first() {
    NamedGraph graph = next();
    if (graph == null) {
      throw input.error("it holds no graph");
    }
    return graph;
  }

  /** Returns the graphs that are left, each read when it is asked for. */
  public Stream<NamedGraph> rest() {
    return Stream.generate(() -> Optional.ofNullable(next()))
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow);
  }

  private @Nullable NamedGraph next() {
    if (reader == null) {
      reader = chooseReader();
    }
    GraphDraft draft = new GraphDraft(++graphs == 1 ? name : name + "#" + graphs, input);
    return reader.read(draft) ? draft.finish() : null;
  }

  private GraphReader chooseReader() {
    // These are comments in DIMACS, and edges of a vertex called c in an edge list.
    List<Line> leading = GraphReader.take(input, DimacsReader::isComment);
    Line line = input.peekLine();
    String text = line == null ? "" : Cells.strip(line.text());
    if (line != null && DimacsReader.isHeader(line)) {
      return new DimacsReader(input);
    } else if (line == null || !leading.isEmpty()) {
      return new EdgeListReader(input, leading);
    } else if (text.matches("<(\\?xml|!|\\w*:?graphml).*")) {
      return new GraphMlReader(allFrom(line));
    } else if (text.matches("/\\*.*|(strict\\s+)?(di)?graph(\\s+\\S+)?|(?i).*graph\\b[^{]*\\{.*")) {
      return new DotReader(allFrom(line));
    } else if (text.matches("(?i)(NAME|TYPE|COMMENT|DIMENSION)\\s*:.*")) {
      return new HcpReader(input);
    } else if (text.matches("(>>\\w+<<|[:;&])?[?-~]+|>A .*")) {
      return new Graph6Reader(input);
    }
    return new EdgeListReader(input, leading);
  }

  /** Takes the rest of the input as one text, with the number of its first line. */
  private Line allFrom(Line first) {
    StringBuilder text = new StringBuilder();
    for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
      text.append(line.text()).append('\n');
    }
    return first.withText(text.toString());
  }

  @Override
  public void close() {
    input.close();
  }
}
