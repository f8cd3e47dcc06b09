package knights.cli.graph;

import java.util.Objects;
import knights.cli.text.Line;
import knights.engine.board.NamedGraph;
import org.jspecify.annotations.Nullable;

/**
 * A graph of the graph6 family, with the text that it came as. A small simple undirected one is
 * held as bitsets, and its vertices get their names only if they are needed.
 */
public final class Graph6Line {
  private final Line line;
  private final String file;
  private final long number;
  private final long @Nullable [] neighbours;
  private final @Nullable NamedGraph graph;

  Graph6Line(
      Line line,
      String file,
      long number,
      long @Nullable [] neighbours,
      @Nullable NamedGraph graph) {
    this.line = line;
    this.file = file;
    this.number = number;
    this.neighbours = neighbours;
    this.graph = graph;
  }

  /** Returns its line, without blanks or a header. */
  public Line line() {
    return line;
  }

  /** Returns its place in its file, from 1. */
  public long number() {
    return number;
  }

  /** Returns the number of its vertices. */
  public int size() {
    return neighbours != null ? neighbours.length : graph().vertices().size();
  }

  /** Returns a bit for each neighbour of each vertex, if it is held so. */
  public long @Nullable [] neighbours() {
    return neighbours;
  }

  /** Returns the graph. */
  public NamedGraph graph() {
    if (neighbours == null) {
      return Objects.requireNonNull(graph);
    }
    NamedGraph.Builder builder = NamedGraph.builder(GraphFile.nameOf(file, number));
    String[] names = new String[neighbours.length];
    for (int vertex = 0; vertex < names.length; vertex++) {
      names[vertex] = Integer.toString(vertex);
      builder.vertex(names[vertex]);
      for (long rest = neighbours[vertex] & ((1L << vertex) - 1); rest != 0; rest &= rest - 1) {
        builder.edge(names[Long.numberOfTrailingZeros(rest)], names[vertex]);
      }
    }
    return builder.build();
  }
}
