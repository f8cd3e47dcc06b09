package knights.engine.small;

import java.util.Arrays;

/**
 * Counts the cycles of a dense graph by Held and Karp's table, stopped halfway. A row belongs to a
 * set of vertices. It holds, for each vertex, the paths that leave the last vertex of the graph,
 * visit just that set, and then step to it. A cycle is two such paths that step to the same vertex.
 *
 * <p>The numbers of a row are small, so several share a word, and one multiplication adds to all.
 */
final class HalfPaths {
  /** The table doubles with each vertex, and at this size takes some hundredths of a second. */
  private static final int MOST_VERTICES = 20;

  /** A row of more than one word is made so many words at a time. */
  private static final int BLOCK = 4;

  private final long mostWords;

  /** For each vertex, a row with a 1 for each of its neighbours. */
  private final long[] steps = new long[MOST_VERTICES * MOST_VERTICES];

  private long[] table = {};

  /** The number of vertices but the last, and their set. */
  private int others;

  private int all;

  /** The bits of a number, and the words of a row. */
  private int bits;

  private int words;

  HalfPaths(long memory) {
    mostWords = memory / Long.BYTES;
  }

  /** Lays the table out for graphs of this size, from 3 up. Returns false if it is too large. */
  boolean prepare(int size) {
    if (size > MOST_VERTICES) {
      return false;
    }
    others = size - 1;
    all = (1 << others) - 1;
    // A set of k vertices has at most k! paths. A byte holds 4!, a short 8!, and an int 9!.
    bits = others <= 8 ? Byte.SIZE : others <= 17 ? Short.SIZE : Integer.SIZE;
    words = bits == Byte.SIZE ? 1 : ((others * bits - 1) / (BLOCK * Long.SIZE) + 1) * BLOCK;
    return words << others <= mostWords;
  }

  /** Returns the undirected cycles of a graph of the size that it is prepared for. */
  long count(long[] neighbours) {
    if (table.length < words << others) {
      table = new long[words << others];
    }
    Arrays.fill(steps, 0, words * neighbours.length, 0);
    for (int vertex = 0; vertex <= others; vertex++) {
      for (long rest = neighbours[vertex] & all; rest != 0; rest &= rest - 1) {
        int bit = Long.numberOfTrailingZeros(rest) * bits;
        steps[vertex * words + bit / Long.SIZE] |= 1L << bit;
      }
    }
    System.arraycopy(steps, others * words, table, 0, words);
    int half = (1 << (others / 2)) - 1;
    for (int first = 1; first < half; first = 2 * first + 1) {
      fill(first);
    }
    // If the others split evenly, the highest lies in the first half in just one direction.
    boolean even = others % 2 == 0;
    int first = even ? (half >> 1) | (1 << (others - 1)) : half;
    fill(first);
    return even ? join(first) : join(first) / 2;
  }

  /** Fills the rows of a set, and of the later sets of its size. */
  private void fill(int first) {
    if (words == 1) {
      fillWords(first);
    } else {
      fillBlocks(first);
    }
  }

  private void fillWords(int first) {
    for (int set = first; set <= all; set = nextOfItsSize(set)) {
      long sum = 0;
      for (int rest = set; rest != 0; rest &= rest - 1) {
        int last = Integer.numberOfTrailingZeros(rest);
        sum += ((table[set ^ (rest & -rest)] >>> (last * Byte.SIZE)) & 0xff) * steps[last];
      }
      table[set] = sum;
    }
  }

  private void fillBlocks(int first) {
    for (int set = first; set <= all; set = nextOfItsSize(set)) {
      for (int word = 0; word != words; word += BLOCK) {
        long sum0 = 0;
        long sum1 = 0;
        long sum2 = 0;
        long sum3 = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
          int last = Integer.numberOfTrailingZeros(rest);
          long paths = paths(set ^ (rest & -rest), last);
          int step = last * words + word;
          sum0 += paths * steps[step];
          sum1 += paths * steps[step + 1];
          sum2 += paths * steps[step + 2];
          sum3 += paths * steps[step + 3];
        }
        int at = set * words + word;
        table[at] = sum0;
        table[at + 1] = sum1;
        table[at + 2] = sum2;
        table[at + 3] = sum3;
      }
    }
  }

  /** Returns the directed cycles that begin with a set, or with a later set of its size. */
  private long join(int first) {
    long cycles = 0;
    for (int set = first; set <= all; set = nextOfItsSize(set)) {
      for (int rest = all ^ set; rest != 0; rest &= rest - 1) {
        int middle = Integer.numberOfTrailingZeros(rest);
        cycles += paths(set, middle) * paths(all ^ set ^ (rest & -rest), middle);
      }
    }
    return cycles;
  }

  private long paths(int set, int next) {
    int bit = next * bits;
    return (table[set * words + (bit >> 6)] >>> bit) & ((1L << bits) - 1);
  }

  /** Returns the next larger number with as many bits, by Gosper's rule. */
  private static int nextOfItsSize(int set) {
    int carried = set + (set & -set);
    return carried | ((set ^ carried) >>> (2 + Integer.numberOfTrailingZeros(set)));
  }
}
