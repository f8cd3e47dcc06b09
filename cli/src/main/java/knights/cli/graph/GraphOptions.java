package knights.cli.graph;

import java.util.List;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** The options that say how a graph's file is to be read. */
public final class GraphOptions {
  public static final Option FORMAT =
      Flags.valued(
          "graph-format",
          "F",
          "for a file that fits two readings: edges, contest, matrix, neighbours, or a format's name");
  public static final Option EDGES =
      Flags.valued(
          "edges", "WAY", "directed or undirected; default: as the file says, else undirected");

  /** For each command that reads graphs. */
  public static final List<Option> ALL = List.of(FORMAT, EDGES);

  /** The values of {@code --edges}. */
  enum EdgeDirection {
    DIRECTED,
    UNDIRECTED
  }

  private GraphOptions() {}

  /** Refuses these options, for a command that has no graph to read. */
  public static void refuse(Arguments arguments) {
    for (Option option : ALL) {
      if (arguments.has(option)) {
        throw Failure.badInput(
            Flags.name(option) + " is for graphs: give --graph, or leave it out");
      }
    }
  }

  static @Nullable GraphFormat format(Arguments arguments) {
    return arguments
        .value(FORMAT)
        .map(word -> Spelling.choice("graph format", word, GraphFormat.values()))
        .orElse(null);
  }

  static @Nullable EdgeDirection direction(Arguments arguments) {
    return arguments
        .value(EDGES)
        .map(word -> Spelling.choice("--edges", word, EdgeDirection.values()))
        .orElse(null);
  }
}
