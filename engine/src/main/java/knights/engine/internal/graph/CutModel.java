package knights.engine.internal.graph;

/**
 * One cut of a pass, which vertices cross in either direction, with a quick guess at its number of
 * states. It is the frontier method's forecast cut down to sums, so that a crossing costs only the
 * vertex's degree.
 *
 * <p>The frontier is the vertices ahead of the cut with a neighbour behind it. The guess is a
 * smooth minimum of the states that the frontier has room for, and the ways to connect what lies
 * behind.
 */
final class CutModel {
  /** The logarithm of a vertex's states, by whether it can be unused, be an end, and be full. */
  private static final double[] LOG_STATES = {
    0, 0, StrictMath.log(2), StrictMath.log(3), StrictMath.log(4)
  };

  private static final double LOG_WAYS_PER_EDGE = 0.28;
  private static final double SHARPNESS = 0.33;

  /** A pass's 32 slots, less those of the vertex in hand, a path's ends and a parity. */
  private static final int MAX_WIDTH = 29;

  private final int[][] neighbours;
  private final boolean[] behind;
  private final int[] neighboursBehind;
  private final double[] logChoices;
  private double logRoom;
  private double logWays;
  private int width;

  /** Starts with every vertex ahead. */
  CutModel(Graph graph) {
    neighbours = new int[graph.size()][];
    behind = new boolean[graph.size()];
    neighboursBehind = new int[graph.size()];
    logChoices = new double[graph.size()];
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      neighbours[vertex] = graph.neighbours(vertex);
      // Pauling's estimate: it picks two edges, and its neighbours must agree on each.
      double degree = Math.max(2, neighbours[vertex].length);
      double agree = 1 - 2 * (2 / degree) * (1 - 2 / degree);
      logChoices[vertex] =
          StrictMath.log(degree * (degree - 1) / 2) + degree / 2 * StrictMath.log(agree);
    }
  }

  /** Moves a vertex to the other side. */
  void cross(int vertex) {
    int change = behind[vertex] ? -1 : 1;
    behind[vertex] = !behind[vertex];
    int own = neighboursBehind[vertex];
    double room = -change * logStates(vertex, own);
    int widening = own > 0 ? -change : 0;
    for (int next : neighbours[vertex]) {
      int before = neighboursBehind[next];
      neighboursBehind[next] = before + change;
      if (!behind[next]) {
        room += logStates(next, before + change) - logStates(next, before);
        widening += Math.min(1, before + change) - Math.min(1, before);
      }
    }
    logRoom += room;
    width += widening;
    int newEdges = neighbours[vertex].length - 2 * own;
    logWays += change * (logChoices[vertex] + LOG_WAYS_PER_EDGE * newEdges);
  }

  /** An end counts twice, for the ways to pair the ends. */
  private double logStates(int vertex, int done) {
    int toCome = neighbours[vertex].length - done;
    return done == 0 ? 0 : LOG_STATES[(toCome > 1 ? 3 : 2 * toCome) + (done > 1 ? 1 : 0)];
  }

  int width() {
    return width;
  }

  /** Returns the guess, made larger where the cut is too wide for a pass. */
  double states() {
    double excess =
        StrictMath.log(1 + StrictMath.exp(-SHARPNESS * Math.abs(logRoom - logWays))) / SHARPNESS;
    double logStates = Math.min(logRoom, logWays) - excess + 2 * Math.max(0, width - MAX_WIDTH);
    return StrictMath.exp(Math.min(logStates, 600));
  }
}
