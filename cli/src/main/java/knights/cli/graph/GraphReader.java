package knights.cli.graph;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** One format of graph file. */
interface GraphReader {
  /** Reads the next graph into a draft; returns false, and leaves it empty, if there is none. */
  boolean read(GraphDraft graph);

  /** Returns a reader of graphs that have been found already, each of which fills a draft. */
  static GraphReader of(List<Consumer<GraphDraft>> graphs) {
    Iterator<Consumer<GraphDraft>> left = graphs.iterator();
    return graph -> {
      boolean more = left.hasNext();
      if (more) {
        left.next().accept(graph);
      }
      return more;
    };
  }
}
