package knights.cli.format.graph;

/** One format of graph file. */
interface GraphReader {
  /** Reads the next graph into a draft; returns false, and leaves it empty, if there is none. */
  boolean read(GraphDraft graph);
}
