package knights.engine.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import knights.engine.board.Move;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * Builds the graph whose Hamiltonian cycles and paths are a question's tours, so that no solver
 * knows of moves to use or avoid.
 *
 * <p>An avoided move is dropped. A used move a-b becomes a-x-y-b, where x and y are <em>links</em>:
 * new vertices on which no path may end. Two of them keep the graph's colouring, if it has one. A
 * directed graph has links of its own, which {@link Digraph} explains.
 */
public final class QuestionGraph {
  /** A smaller graph is counted sooner than its symmetries are found. */
  private static final int LEAST_SEARCHED = 11;

  private final Graph base;
  private final int[][] neighbours;
  private final Square[] places;

  /** The link that lies next to the first square of each used move; the other one follows it. */
  private final Map<Move, Integer> links = new HashMap<>();

  private QuestionGraph(Graph base, int used) {
    this.base = base;
    neighbours = new int[base.size() + 2 * used][];
    places = new Square[neighbours.length];
    for (int vertex = 0; vertex < base.size(); vertex++) {
      neighbours[vertex] = base.neighbours(vertex);
      places[vertex] = base.place(vertex);
    }
  }

  /** Returns a question's graph. Its kind and its ends play no part. */
  public static Graph of(Question question) {
    return of(question, null);
  }

  /** The same, and calls {@code pulse}, which may throw, while it works on a large board. */
  public static Graph of(Question question, @Nullable Runnable pulse) {
    if (question.isDirected()) {
      return withDirectedSymmetries(Digraph.split(question));
    }
    Optional<NamedGraph> named = question.graph();
    Graph base =
        named.isPresent()
            ? of(named.get())
            : BoardGraph.of(question.board(), question.piece(), pulse);
    return withMoves(question.isFlat() ? base : withFoundSymmetries(base, question), question);
  }

  private static Graph of(NamedGraph named) {
    int[][] neighbours = new int[named.vertices().size()][];
    for (int vertex = 0; vertex < neighbours.length; vertex++) {
      List<Square> around = named.neighbours(new Square(0, vertex));
      neighbours[vertex] = new int[around.size()];
      for (int i = 0; i < around.size(); i++) {
        neighbours[vertex][i] = around.get(i).col();
      }
    }
    return Graph.of(neighbours);
  }

  private static Graph withFoundSymmetries(Graph graph, Question question) {
    if (graph.size() < LEAST_SEARCHED) {
      return graph;
    }
    long[] marks = new long[graph.size()];
    mark(graph, marks, question.using(), 1);
    mark(graph, marks, question.avoiding(), 1L << Integer.SIZE);
    return graph.withSymmetries(Automorphisms.of(graph, marks));
  }

  /** Finds the symmetries that keep vertices, entries and exits apart, and where paths may end. */
  private static Graph withDirectedSymmetries(Graph split) {
    if (split.squares() < LEAST_SEARCHED) {
      return split;
    }
    long[] marks = new long[split.size()];
    for (int vertex = 0; vertex < marks.length; vertex++) {
      marks[vertex] = 2L * (vertex / split.squares()) + (split.mayEnd(vertex) ? 1 : 0);
    }
    List<int[]> kept = new ArrayList<>();
    for (int[] image : Automorphisms.of(split, marks)) {
      if (IntStream.range(0, marks.length).allMatch(it -> marks[image[it]] == marks[it])) {
        kept.add(image);
      }
    }
    return split.withSymmetries(kept);
  }

  /** Steers the search for symmetries to those that keep these moves. */
  private static void mark(Graph graph, long[] marks, Collection<Move> moves, long mark) {
    for (Move move : moves) {
      marks[graph.vertexAt(move.first())] += mark;
      marks[graph.vertexAt(move.second())] += mark;
    }
  }

  private static Graph withMoves(Graph base, Question question) {
    if (question.using().isEmpty() && question.avoiding().isEmpty()) {
      return base;
    }
    QuestionGraph changed = new QuestionGraph(base, question.using().size());
    for (Move move : question.avoiding()) {
      changed.drop(move);
    }
    for (Move move : question.using()) {
      changed.drop(move);
      changed.addLinks(move);
    }
    List<int[]> symmetries = new ArrayList<>();
    for (int[] image : base.symmetries()) {
      if (changed.keeps(image, question.using()) && changed.keeps(image, question.avoiding())) {
        symmetries.add(changed.extended(image));
      }
    }
    BitSet noEnds = new BitSet();
    noEnds.set(base.size(), changed.places.length);
    return new Graph(changed.neighbours, changed.places, base.size(), symmetries, noEnds);
  }

  private void drop(Move move) {
    int first = base.vertexAt(move.first());
    int second = base.vertexAt(move.second());
    neighbours[first] = Arrays.stream(neighbours[first]).filter(next -> next != second).toArray();
    neighbours[second] = Arrays.stream(neighbours[second]).filter(next -> next != first).toArray();
  }

  private void addLinks(Move move) {
    int link = base.size() + 2 * links.size();
    links.put(move, link);
    attach(link, move.first(), link + 1);
    attach(link + 1, move.second(), link);
  }

  /** Links come in rising order, after every square, so each list of neighbours stays sorted. */
  private void attach(int link, Square square, int otherLink) {
    int vertex = base.vertexAt(square);
    places[link] = square;
    neighbours[link] = new int[] {vertex, otherLink};
    neighbours[vertex] = Arrays.copyOf(neighbours[vertex], neighbours[vertex].length + 1);
    neighbours[vertex][neighbours[vertex].length - 1] = link;
  }

  private boolean keeps(int[] image, Collection<Move> moves) {
    return moves.stream().allMatch(move -> moves.contains(imageOf(move, image)));
  }

  /** Returns a symmetry of the squares that keeps the used moves, with the links' images too. */
  private int[] extended(int[] image) {
    int[] all = Arrays.copyOf(image, places.length);
    links.forEach(
        (move, link) -> {
          Move moved = imageOf(move, image);
          int turned = moved.first().equals(imageOf(move.first(), image)) ? 0 : 1;
          int first = links.getOrDefault(moved, 0);
          all[link] = first + turned;
          all[link + 1] = first + 1 - turned;
        });
    return all;
  }

  private Move imageOf(Move move, int[] image) {
    return new Move(imageOf(move.first(), image), imageOf(move.second(), image));
  }

  private Square imageOf(Square square, int[] image) {
    return base.place(image[base.vertexAt(square)]);
  }
}
