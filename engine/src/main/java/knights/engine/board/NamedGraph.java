package knights.engine.board;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An immutable simple graph with named vertices, to ask about in place of a board. It may be
 * directed, and an edge of a directed graph is then an arc each way.
 *
 * <p>Questions and tours know a vertex as a {@link Square}: the vertices lie in row 0, in the order
 * in which they were first named. {@link #vertex} and {@link #nameOf} go from one to the other.
 */
public final class NamedGraph {
  private final String name;
  private final List<String> vertices;
  private final Map<String, Integer> numbers;

  private final boolean directed;

  /** Each arc, and each edge in both directions, as {@code from << 32 | to}, sorted. */
  private final long[] arcs;

  private NamedGraph(Builder builder, long[] arcs) {
    name = builder.name;
    vertices = List.copyOf(builder.vertices);
    numbers = new HashMap<>(builder.numbers);
    directed = builder.directed;
    this.arcs = arcs;
  }

  /** Starts a graph. Its name stands for it in messages and tables. */
  public static Builder builder(String name) {
    return new Builder(name);
  }

  /** Returns the graph's own name. */
  public String name() {
    return name;
  }

  /** Returns the names of the vertices, in their order. */
  public List<String> vertices() {
    return vertices;
  }

  /** Returns whether its tours must follow arcs, so that none has a reverse. */
  public boolean isDirected() {
    return directed;
  }

  /** Returns the number of edges; of a directed graph, the number of arcs. */
  public int edgeCount() {
    return directed ? arcs.length : arcs.length / 2;
  }

  /**
   * Returns the vertex with this name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Square vertex(String vertexName) {
    Integer number = numbers.get(vertexName);
    if (number == null) {
      throw new BadInputException(name + " has no vertex '" + vertexName + "'");
    }
    return new Square(0, number);
  }

  /** Returns a vertex's name. */
  public String nameOf(Square vertex) {
    return vertices.get(vertex.col());
  }

  /** Returns the vertices that an edge or an arc leads to from a vertex, in their order. */
  public List<Square> neighbours(Square vertex) {
    int found = Arrays.binarySearch(arcs, arc(vertex.col(), 0));
    List<Square> neighbours = new ArrayList<>();
    for (int i = found < 0 ? ~found : found;
        i < arcs.length && arcs[i] >> Integer.SIZE == vertex.col();
        i++) {
      neighbours.add(new Square(0, (int) arcs[i]));
    }
    return neighbours;
  }

  /**
   * Returns a hash of the vertices' names and of the edges, whatever their order and the graph's
   * own name. It is the same on every machine and in every release, since tables store it.
   */
  public long fingerprint() {
    long[] hashes = new long[vertices.size()];
    long sum = directed ? mix(0, 2) : 0;
    for (int vertex = 0; vertex < hashes.length; vertex++) {
      String vertexName = vertices.get(vertex);
      for (int at = 0; at < vertexName.length(); at++) {
        hashes[vertex] = mix(hashes[vertex], vertexName.charAt(at));
      }
      sum += mix(hashes[vertex], 0);
    }
    // An edge is two arcs, and an arc's hash tells its ends apart.
    for (long arc : arcs) {
      sum += mix(mix(hashes[(int) (arc >> Integer.SIZE)], 1), hashes[(int) arc]);
    }
    return sum;
  }

  private static long mix(long hash, long next) {
    return HashCommon.murmurHash3(31 * hash + next + 1);
  }

  private static long arc(int from, int to) {
    return (long) from << Integer.SIZE | to;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NamedGraph that
        && name.equals(that.name)
        && directed == that.directed
        && vertices.equals(that.vertices)
        && Arrays.equals(arcs, that.arcs);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + Arrays.hashCode(arcs);
  }

  @Override
  public String toString() {
    return name;
  }

  /** Collects vertices, edges and arcs. Loops and repeats are dropped. */
  public static final class Builder {
    private final String name;
    private final List<String> vertices = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final LongArrayList arcs = new LongArrayList();
    private boolean directed;

    private Builder(String name) {
      this.name = name;
    }

    /** Adds a vertex, unless it is there already. */
    public Builder vertex(String vertex) {
      if (numbers.putIfAbsent(vertex, vertices.size()) == null) {
        vertices.add(vertex);
      }
      return this;
    }

    /** Adds an edge, and those of its ends that are new. */
    public Builder edge(String one, String other) {
      return join(one, other, true);
    }

    /** Adds an arc, and those of its ends that are new, and makes the graph directed. */
    public Builder arc(String from, String to) {
      return directed().join(from, to, false);
    }

    /** Makes the graph directed, even if it gets no arc. */
    public Builder directed() {
      directed = true;
      return this;
    }

    private Builder join(String one, String other, boolean bothWays) {
      int first = vertex(one).numbers.getOrDefault(one, 0);
      int second = vertex(other).numbers.getOrDefault(other, 0);
      if (first != second) {
        arcs.add(NamedGraph.arc(first, second));
        if (bothWays) {
          arcs.add(NamedGraph.arc(second, first));
        }
      }
      return this;
    }

    /**
     * Returns the graph.
     *
     * @throws IllegalArgumentException if it has no vertex
     */
    public NamedGraph build() {
      if (vertices.isEmpty()) {
        throw new BadInputException(name + " has no vertex; a graph needs at least 1");
      }
      long[] sorted = arcs.toLongArray();
      Arrays.sort(sorted);
      int kept = 0;
      for (long arc : sorted) {
        if (kept == 0 || sorted[kept - 1] != arc) {
          sorted[kept++] = arc;
        }
      }
      return new NamedGraph(this, Arrays.copyOf(sorted, kept));
    }
  }
}
