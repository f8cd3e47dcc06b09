package knights.engine.internal.survey;

import java.util.List;
import java.util.Optional;
import knights.engine.board.Kind;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.Digraph;
import knights.engine.internal.graph.Graph;
import org.jspecify.annotations.Nullable;

/** Adds the arguments that follow from the directions of arcs. */
final class DigraphSurvey extends GraphSurvey {
  private final Graph graph;
  private final Digraph digraph;

  DigraphSurvey(Graph graph, Digraph digraph, @Nullable NamedGraph names) {
    super(graph, names);
    this.graph = graph;
    this.digraph = digraph;
  }

  @Override
  public Optional<String> against(Question question) {
    return question.kind() != Kind.CYCLES && question.using().size() >= squares()
        ? Optional.of("there are more moves to use than a path makes")
        : super.against(question);
  }

  @Override
  public Optional<String> againstCycles() {
    if (squares() == 1) {
      return Optional.of("a directed cycle needs two vertices or more");
    }
    return unreached(0, true).or(() -> unreached(0, false)).or(this::byBalance);
  }

  @Override
  public Optional<String> againstPaths(@Nullable Square from, @Nullable Square to) {
    return super.againstPaths(from, to).or(() -> byEnd(from, true)).or(() -> byEnd(to, false));
  }

  /** The arguments about reach take their place. */
  @Override
  List<Square> deadEnds() {
    return List.of();
  }

  /** Tries a path's start, or its end. A vertex with no arc on that side must be it. */
  private Optional<String> byEnd(@Nullable Square fixed, boolean start) {
    if (fixed != null) {
      return whyNoEnd(fixed.col(), start);
    }
    for (int vertex = 0; vertex < digraph.size(); vertex++) {
      if (next(vertex, !start).length == 0) {
        String forced = (start ? "no move enters " : "no move leaves ") + name(graph.place(vertex));
        return whyNoEnd(vertex, start).map(why -> forced + ", and " + why);
      }
    }
    return Optional.empty();
  }

  private Optional<String> whyNoEnd(int vertex, boolean start) {
    if (graph.mayEnd(start ? digraph.entry(vertex) : digraph.exit(vertex))) {
      return unreached(vertex, start);
    }
    String end = (start ? "start on " : "end on ") + name(graph.place(vertex));
    return Optional.of("the moves to use let no path " + end);
  }

  /** Names a vertex that one cannot reach or, against the arcs, be reached from. */
  private Optional<String> unreached(int origin, boolean forwards) {
    boolean[] seen = new boolean[digraph.size()];
    int[] queue = new int[digraph.size()];
    queue[0] = origin;
    seen[origin] = true;
    for (int head = 0, tail = 1; head < tail; head++) {
      for (int next : next(queue[head], forwards)) {
        if (!seen[next]) {
          seen[next] = true;
          queue[tail++] = next;
        }
      }
    }
    for (int lost = 0; lost < seen.length; lost++) {
      if (!seen[lost]) {
        String from = name(graph.place(forwards ? origin : lost));
        String to = name(graph.place(forwards ? lost : origin));
        return Optional.of("no moves lead from " + from + " to " + to);
      }
    }
    return Optional.empty();
  }

  private int[] next(int vertex, boolean forwards) {
    return forwards ? digraph.successors(vertex) : digraph.predecessors(vertex);
  }
}
