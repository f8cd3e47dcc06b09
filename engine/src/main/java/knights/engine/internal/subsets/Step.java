package knights.engine.internal.subsets;

/**
 * The additions that lengthen walks by one edge: a vertex's new row is the sum of the old rows of
 * those that lead to it. Where an earlier vertex has much the same neighbours, its new row is taken
 * and only the difference is added and subtracted. So the densest graphs, twins and regular
 * patterns cost about one loop for a vertex.
 *
 * <p>A table of n vertices has the old rows, then n new rows, then a row of zeros. The loops are as
 * plain as they are so that the compiler turns them into vector instructions.
 */
final class Step {
  /** The rows that one loop reads. */
  private static final int TERMS = 4;

  /** A loop is written as the row that it fills, its terms, and how many of them it subtracts. */
  private static final int LOOP = TERMS + 2;

  private final long[] before;
  private final int size;
  private final int[] code;
  private final int[] distances;
  private final int[] models;
  private final int[] terms;
  private int length;

  /** The vertices that get a new row. */
  long targets;

  /** The most old rows that a new one is the sum of. */
  int degree;

  Step(Route route) {
    before = route.before;
    size = before.length;
    code = new int[size * (size / (TERMS - 1) + 1) * LOOP];
    distances = new int[size];
    models = new int[size];
    terms = new int[size + 1];
  }

  /** Plans the step between two sets. It is Prim's spanning tree of the neighbourhoods. */
  void plan(long sources, long newTargets) {
    targets = newTargets;
    length = 0;
    degree = 1;
    int nearest = -1;
    for (long left = targets; left != 0; left &= left - 1) {
      int vertex = Long.numberOfTrailingZeros(left);
      distances[vertex] = Long.bitCount(before[vertex] & sources);
      models[vertex] = -1;
      degree = Math.max(degree, distances[vertex]);
      nearest = nearest < 0 || distances[vertex] < distances[nearest] ? vertex : nearest;
    }
    for (long open = targets; open != 0; ) {
      open &= ~(1L << nearest);
      write(nearest, sources);
      nearest = nextAfter(nearest, open, sources);
    }
  }

  /** Offers a vertex as a model to those still open, and returns the cheapest of them. */
  private int nextAfter(int model, long open, long sources) {
    int least = Integer.MAX_VALUE;
    for (long left = open; left != 0; left &= left - 1) {
      int vertex = Long.numberOfTrailingZeros(left);
      int distance = 1 + Long.bitCount((before[vertex] ^ before[model]) & sources);
      models[vertex] = distance < distances[vertex] ? model : models[vertex];
      distances[vertex] = Math.min(distance, distances[vertex]);
      least = Math.min(least, distances[vertex] * Long.SIZE + vertex);
    }
    return least % Long.SIZE;
  }

  private void write(int vertex, long sources) {
    int model = models[vertex];
    long given = model < 0 ? 0 : before[model] & sources;
    long wanted = before[vertex] & sources;
    terms[0] = size + model;
    int added = list(wanted & ~given, model < 0 ? 0 : 1);
    int count = list(given & ~wanted, added);
    int next = 0;
    do {
      int loop = length;
      code[length++] = size + vertex;
      if (next > 0) {
        code[length++] = size + vertex;
      }
      int end = Math.min(count, next + loop + 1 + TERMS - length);
      while (length + end - next < loop + 1 + TERMS) {
        code[length++] = 2 * size;
      }
      code[loop + 1 + TERMS] = Math.max(0, end - Math.max(next, added));
      while (next < end) {
        code[length++] = terms[next++];
      }
      length++;
    } while (next < count);
  }

  private int list(long set, int start) {
    int end = start;
    for (long left = set; left != 0; left &= left - 1) {
      terms[end++] = Long.numberOfTrailingZeros(left);
    }
    return end;
  }

  int loops() {
    return length / LOOP;
  }

  /** Takes the step in a table, whose new rows then change places with the old. */
  void apply(long[][] rows) {
    for (int at = 0; at < length; at += LOOP) {
      long[] sum = rows[code[at]];
      long[] a = rows[code[at + 1]];
      long[] b = rows[code[at + 2]];
      long[] c = rows[code[at + 3]];
      long[] d = rows[code[at + 4]];
      switch (code[at + 5]) {
        case 0 -> addAll(sum, a, b, c, d);
        case 1 -> subtractOne(sum, a, b, c, d);
        case 2 -> subtractTwo(sum, a, b, c, d);
        default -> subtractThree(sum, a, b, c, d);
      }
    }
    for (long left = targets; left != 0; left &= left - 1) {
      int vertex = Long.numberOfTrailingZeros(left);
      long[] old = rows[vertex];
      rows[vertex] = rows[size + vertex];
      rows[size + vertex] = old;
    }
  }

  private static void addAll(long[] sum, long[] a, long[] b, long[] c, long[] d) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = a[i] + b[i] + c[i] + d[i];
    }
  }

  private static void subtractOne(long[] sum, long[] a, long[] b, long[] c, long[] d) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = a[i] + b[i] + c[i] - d[i];
    }
  }

  private static void subtractTwo(long[] sum, long[] a, long[] b, long[] c, long[] d) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = a[i] + b[i] - c[i] - d[i];
    }
  }

  private static void subtractThree(long[] sum, long[] a, long[] b, long[] c, long[] d) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = a[i] - b[i] - c[i] - d[i];
    }
  }
}
