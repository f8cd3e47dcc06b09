package knights.engine.small;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import knights.engine.board.BadInputException;
import knights.engine.board.Kind;
import org.junit.jupiter.api.Test;

class SmallCounterTest {
  private static final long MEMORY = 1 << 26;

  private static void join(long[] graph, int one, int other) {
    if (one != other) {
      graph[one] |= 1L << other;
      graph[other] |= 1L << one;
    }
  }

  private static long[] random(int size, double density, Random random) {
    long[] graph = new long[size];
    for (int one = 0; one < size; one++) {
      for (int other = 0; other < one; other++) {
        join(graph, one, random.nextDouble() < density ? other : one);
      }
    }
    return graph;
  }

  /** A ring in a random order, with some chords. */
  private static long[] ring(int size, int chords, Random random) {
    long[] graph = new long[size];
    int[] order = random.ints(0, size).distinct().limit(size).toArray();
    for (int at = 0; at < size; at++) {
      join(graph, order[at], order[(at + 1) % size]);
    }
    for (int chord = 0; chord < chords; chord++) {
      join(graph, random.nextInt(size), random.nextInt(size));
    }
    return graph;
  }

  /** Follows every path from a vertex, and counts those that end at one of some others. */
  private static long paths(long[] graph, int at, long seen, long ends) {
    if (Long.bitCount(seen) == graph.length) {
      return (ends >>> at) & 1;
    }
    long paths = 0;
    for (long rest = graph[at] & ~seen; rest != 0; rest &= rest - 1) {
      paths += paths(graph, Long.numberOfTrailingZeros(rest), seen | (rest & -rest), ends);
    }
    return paths;
  }

  private static long bruteForce(long[] graph, Kind kind) {
    if (kind == Kind.CYCLES) {
      return paths(graph, 0, 1, graph[0]) / 2;
    }
    long directed = 0;
    for (int start = 0; start < graph.length; start++) {
      directed += paths(graph, start, 1L << start, -1);
    }
    return directed / 2;
  }

  @Test
  void theSearchAndTheTableAgreeWithBruteForce() {
    Random random = new Random(1);
    EdgeTree tree = new EdgeTree();
    HalfPaths table = new HalfPaths(MEMORY);
    for (int round = 0; round < 700; round++) {
      int size = 3 + random.nextInt(round % 20 == 0 ? 18 : 10);
      long[] graph =
          size <= 9
              ? random(size, random.nextDouble(), random)
              : ring(size, random.nextInt(22), random);
      long cycles = bruteForce(graph, Kind.CYCLES);
      assertThat(tree.count(graph)).as("search, round %d", round).isEqualTo(cycles);
      assertThat(table.prepare(size)).isTrue();
      assertThat(table.count(graph)).as("table, round %d", round).isEqualTo(cycles);
    }
  }

  @Test
  void cyclesAndPathsAgreeWithBruteForce() {
    Random random = new Random(2);
    for (Kind kind : new Kind[] {Kind.CYCLES, Kind.PATHS}) {
      SmallCounter counter = new SmallCounter(kind, MEMORY);
      for (int round = 0; round < 400; round++) {
        int most = kind == Kind.PATHS ? 63 : 64;
        long[] graph =
            round % 2 == 0
                ? random(3 + random.nextInt(6), random.nextDouble(), random)
                : ring(Math.min(most, 3 + random.nextInt(70)), random.nextInt(9), random);
        assertThat(counter.count(graph)).as("round %d", round).isEqualTo(bruteForce(graph, kind));
      }
    }
  }

  @Test
  void noNumberOfTheTableOverflowsOnACompleteGraph() {
    HalfPaths table = new HalfPaths(MEMORY);
    long cycles = 1;
    for (int size = 3; size <= 20; cycles *= size++) {
      assertThat(table.prepare(size)).isTrue();
      assertThat(table.count(random(size, 1, new Random(0)))).isEqualTo(cycles);
    }
  }

  @Test
  void aHardGraphIsGivenUpAndTheNextIsCounted() {
    Random random = new Random(3);
    SmallCounter counter = new SmallCounter(Kind.CYCLES, 1000);
    for (int size : new int[] {2, 16, 21, 64}) {
      assertThat(counter.count(random(size, 1, random))).isEqualTo(SmallCounter.HARD);
    }
    assertThat(counter.count(random(8, 1, random))).isEqualTo(2520);
    assertThat(new SmallCounter(Kind.PATHS, 0).count(ring(64, 0, random)))
        .isEqualTo(SmallCounter.HARD);
  }

  @Test
  void whatIsNoSimpleGraphIsRefused() {
    SmallCounter counter = new SmallCounter(Kind.CYCLES, MEMORY);
    for (long[] graph : new long[][] {{2, 4, 1}, {7, 5, 3}, {14, 5, 3}, new long[65]}) {
      assertThatThrownBy(() -> counter.count(graph)).isInstanceOf(BadInputException.class);
    }
  }
}
