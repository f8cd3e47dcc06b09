package knights.engine.internal.survey;

import java.util.List;
import java.util.Optional;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.Digraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.graph.StrongComponents;
import org.jspecify.annotations.Nullable;

/** Adds the arguments that follow from the directions of arcs. */
final class DigraphSurvey extends GraphSurvey {
  private final Graph graph;
  private final StrongComponents components;

  DigraphSurvey(Graph graph, Digraph digraph, Question names) {
    super(graph, names);
    this.graph = graph;
    components = digraph.components();
  }

  @Override
  public Optional<String> against(Question question) {
    if (question.kind() != Kind.CYCLES && question.using().size() >= squares()) {
      return Optional.of("there are more moves to use than a path makes");
    }
    for (int link = graph.squares(); link < graph.size(); link++) {
      if (!graph.mayEnd(link) && graph.neighbours(link).length == 1) {
        return Optional.of("no tour can make the moves to use at " + name(graph.place(link)));
      }
    }
    return super.against(question);
  }

  @Override
  public Optional<String> againstCycles() {
    if (squares() == 1) {
      return Optional.of("a directed cycle needs two vertices or more");
    }
    return components.last() > 0
        ? Optional.of(noWay(components.member(components.last()), components.member(0)))
        : byBalance();
  }

  @Override
  public Optional<String> againstPaths(@Nullable Square from, @Nullable Square to) {
    int end = components.endOfChain();
    if (end < components.last()) {
      return Optional.of(noWay(components.member(end), components.member(end + 1)) + ", or back");
    } else if (from != null && components.of(from.col()) > 0) {
      return Optional.of(noWay(from.col(), components.member(0)));
    } else if (to != null && components.of(to.col()) < end) {
      return Optional.of(noWay(components.member(end), to.col()));
    } else if (from != null && !graph.mayEnd(graph.startAt(from))) {
      return Optional.of("a move to use enters the start, " + name(from));
    } else if (to != null && !graph.mayEnd(graph.endAt(to))) {
      return Optional.of("a move to use leaves the end, " + name(to));
    }
    return super.againstPaths(from, to);
  }

  /** A vertex with no arc in, or none out, is a component by itself, and is dealt with as one. */
  @Override
  List<Square> deadEnds() {
    return List.of();
  }

  /** The arcs that no tour could take are gone. */
  @Override
  String everyMove() {
    return "every usable move";
  }

  private String noWay(int from, int to) {
    return "no moves lead from " + name(graph.place(from)) + " to " + name(graph.place(to));
  }
}
