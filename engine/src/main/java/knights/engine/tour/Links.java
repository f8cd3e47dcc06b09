package knights.engine.tour;

/**
 * Paths and cycles without a direction, as an array in which the slots {@code 2v} and {@code 2v+1}
 * hold the two neighbours of {@code v}, or {@link #FREE}. Splicing never has to reverse anything.
 */
final class Links {
  static final int FREE = -1;

  private Links() {}

  static boolean has(int[] links, int vertex, int neighbour) {
    return links[2 * vertex] == neighbour || links[2 * vertex + 1] == neighbour;
  }

  /** Returns the neighbour of a vertex that is not {@code previous}. */
  static int next(int[] links, int previous, int vertex) {
    return links[2 * vertex] == previous ? links[2 * vertex + 1] : links[2 * vertex];
  }

  /** Returns the slot of a vertex that holds a value, which one of the two must. */
  static int slot(int[] links, int vertex, int value) {
    return links[2 * vertex] == value ? 2 * vertex : 2 * vertex + 1;
  }

  /** Returns this many vertices from {@code first} on, heading away from {@code before}. */
  static int[] walk(int[] links, int before, int first, int length) {
    int[] order = new int[length];
    int previous = before;
    int vertex = first;
    for (int step = 0; step < length; step++) {
      order[step] = vertex;
      vertex = next(links, previous, vertex);
      previous = order[step];
    }
    return order;
  }
}
