package knights.cli.graph;

import knights.cli.text.Line;
import knights.engine.board.NamedGraph;

/** A graph of the graph6 family, with the text that it came as. */
public final class Graph6Line {
  private final Line line;
  private final NamedGraph graph;

  Graph6Line(Line line, NamedGraph graph) {
    this.line = line;
    this.graph = graph;
  }

  /** Returns its line, without blanks or a header. */
  public Line line() {
    return line;
  }

  /** Returns the number of its vertices. */
  public int size() {
    return graph.vertices().size();
  }

  /** Returns the graph. */
  public NamedGraph graph() {
    return graph;
  }
}
