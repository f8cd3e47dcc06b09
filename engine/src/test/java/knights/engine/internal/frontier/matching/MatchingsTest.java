package knights.engine.internal.frontier.matching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The tables and the recursions, against a matching written as a list in which partners agree. */
class MatchingsTest {
  private final Random random = new Random(1);
  private final DenseAdder adder = new DenseAdder();
  private final DenseSwapper swapper = new DenseSwapper();

  @Test
  void singleRanksAgreeWithListsUpToTheMostEnds() {
    for (int trial = 0; trial < 4000; trial++) {
      int ends = 4 + 2 * random.nextInt(Matchings.MAX_ENDS / 2 - 2);
      int op = randomOp(ends);
      long rank = random.nextLong(Matchings.count(ends));
      long image = image(op, rank);
      assertThat(image).as("op %x of rank %d", op, rank).isEqualTo(plainImage(op, rank));
      if (image != Matchings.DROPPED) {
        long[] origins = Ranks.origins(op, image);
        assertThat(origins).contains(rank).doesNotHaveDuplicates();
        assertThat(Arrays.stream(origins).map(origin -> image(op, origin))).containsOnly(image);
      }
    }
  }

  @Test
  void denseBlocksAgreeWithSingleRanks() {
    for (int trial = 0; trial < 300; trial++) {
      checkDenseAdder(randomOp(trial % 10 == 0 ? 14 : 4 + 2 * random.nextInt(5)));
    }
  }

  @Test
  void denseBlocksOfSixteenEndsAgreeWithSingleRanks() {
    checkLargeBlocks(16, 3);
  }

  /** The largest dense blocks: 276 MB each. */
  @Test
  @Tag("slow")
  void denseBlocksOfEighteenEndsAgreeWithSingleRanks() {
    checkLargeBlocks(18, 2);
  }

  /** Checks each kind of operation whose larger side has so many ends. */
  private void checkLargeBlocks(int ends, int trials) {
    for (int trial = 0; trial < trials; trial++) {
      checkDenseAdder(randomOp(Op.MOVE, ends));
      checkDenseAdder(randomOp(Op.JOIN, ends));
      checkDenseAdder(randomOp(Op.INSERT, ends - 2));
      checkDenseSwapper(ends);
    }
  }

  private void checkDenseAdder(int op) {
    int ends = Op.ends(op);
    int after = ends + (Op.kind(op) == Op.JOIN ? -2 : Op.kind(op) == Op.INSERT ? 2 : 0);
    boolean first = random.nextBoolean();
    long[] from = random.longs(Matchings.count(ends) + 3, 0, 1000).toArray();
    long[] to = new long[(int) Matchings.count(after) + 2];
    Arrays.fill(to, 7);
    long[] expected = to.clone();
    Arrays.fill(expected, 1, to.length - 1, first ? 0 : 7);
    for (int rank = 0; rank < Matchings.count(ends); rank++) {
      long image = image(op, rank);
      expected[(int) image + 1] += image == Matchings.DROPPED ? 0 : from[3 + rank];
    }
    adder.add(op, from, 3, to, 1, first);
    expected[0] = Op.kind(op) == Op.JOIN ? to[0] : 7;
    assertThat(Arrays.mismatch(to, expected)).as("op %x", op).isEqualTo(-1);
  }

  @Test
  void swapsInOnePassAgreeWithOneAtATime() {
    for (int trial = 0; trial < 80; trial++) {
      checkDenseSwapper(trial % 8 == 0 ? 14 : 2 + 2 * random.nextInt(6));
    }
  }

  private void checkDenseSwapper(int ends) {
    int swaps = 0;
    for (int end = 0; end + 1 < ends; end++) {
      swaps |= (swaps << 1 >> end & 1) == 0 && random.nextBoolean() ? 1 << end : 0;
    }
    long[] ranks = new long[(int) Matchings.count(ends)];
    Arrays.setAll(ranks, rank -> rank);
    long[] swapped = new long[ranks.length];
    swapper.swap(ends, swaps, ranks, 0, swapped, 0);
    Ranks.swap(ends, swaps, ranks, 0, ranks.length);
    assertThat(Arrays.mismatch(swapped, ranks)).as("%d ends, %x", ends, swaps).isEqualTo(-1);
  }

  private int randomOp(int ends) {
    return randomOp(random.nextInt(3), ends);
  }

  private int randomOp(int kind, int ends) {
    int places = kind == Op.INSERT ? ends + 2 : ends;
    int first = random.nextBoolean() ? 0 : random.nextInt(places);
    int second = (first + 1 + random.nextInt(places - 1)) % places;
    int low = Math.min(first, second);
    int high = Math.max(first, second);
    if (kind == Op.MOVE) {
      return random.nextBoolean() ? Op.move(ends, low, high) : Op.move(ends, high, low);
    }
    return kind == Op.JOIN ? Op.join(ends, low, high) : Op.insert(ends, low, high);
  }

  private static long image(int op, long rank) {
    long[] ranks = {rank};
    Ranks.map(op, ranks, 0, 1, ranks, 0);
    return ranks[0];
  }

  private static long plainImage(int op, long rank) {
    List<Integer> paths = unrank(Op.ends(op), rank);
    if (Op.kind(op) == Op.MOVE) {
      paths.add(Op.second(op), paths.remove(Op.first(op)));
    } else if (Op.kind(op) == Op.INSERT) {
      paths.add(Op.first(op), -1);
      paths.add(Op.second(op), -1);
    } else {
      Integer high = paths.remove(Op.second(op));
      Integer low = paths.remove(Op.first(op));
      if (low.equals(high)) {
        return Matchings.DROPPED;
      }
      Collections.replaceAll(paths, high, low);
    }
    long image = 0;
    while (!paths.isEmpty()) {
      int partner = paths.indexOf(paths.remove(0));
      image = image * paths.size() + partner;
      paths.remove(partner);
    }
    return image;
  }

  private static List<Integer> unrank(int ends, long rank) {
    if (ends == 0) {
      return new ArrayList<>();
    }
    long section = Matchings.count(ends - 2);
    List<Integer> paths = unrank(ends - 2, rank % section);
    paths.add((int) (rank / section), ends);
    paths.add(0, ends);
    return paths;
  }
}
