package knights.engine.internal.frontier.matching;

import static knights.engine.internal.frontier.matching.Matchings.afterInsert;
import static knights.engine.internal.frontier.matching.Matchings.afterMove;
import static knights.engine.internal.frontier.matching.Matchings.without;

import java.util.Arrays;

/**
 * Adds the count of every matching to the count of its image under an {@link Op}. For one thread.
 *
 * <p>A large block is taken section by section, with the cases of {@link Ranks}, until a section is
 * a plain run or fits the {@link Window}. The tables for those stay in the cache; one for 16 ends
 * would take 8 MB.
 */
public final class DenseAdder {
  /** Most blocks are this small. For them, one loop for every case beats choosing the best. */
  private static final int FEW_ENDS = 6;

  private final Window window = new Window();

  /** For each number of ends, where the sections lie of a block whose first end moves. */
  private final int[][] sections = new int[Matchings.MAX_ENDS + 1][Matchings.MAX_ENDS];

  private long[] from = new long[0];
  private long[] to = new long[0];
  private boolean replace;

  /**
   * Adds the block that starts at {@code source[at]} into the one at {@code target[into]}. What a
   * join drops may be added to the place before that.
   *
   * @param first whether to take the target as all zeros, whatever it holds
   */
  public void add(int op, long[] source, int at, long[] target, int into, boolean first) {
    int ends = Op.ends(op);
    if (ends <= FEW_ENDS) {
      if (first) {
        Arrays.fill(target, into, into + count(Op.endsAfter(op)), 0);
      }
      Window.scatter(
          Tables.images(Op.kind(op), ends, Op.first(op), Op.second(op)), source, at, target, into);
    } else {
      addMany(op, source, at, target, into, first);
    }
  }

  /**
   * Adds many blocks of few ends, which lie a stride apart, rank by rank. A long strip has hundreds
   * of limbs and only a few ranks.
   */
  public static void addEach(
      int op, int blocks, long[] from, int at, int stride, long[] to, int into, int toStride) {
    short[] images = Tables.images(Op.kind(op), Op.ends(op), Op.first(op), Op.second(op));
    for (int rank = 0; rank < images.length; rank++) {
      int target = into + images[rank];
      for (int block = 0; block < blocks; block++) {
        to[target + block * toStride] += from[at + rank + block * stride];
      }
    }
  }

  private void addMany(int op, long[] source, int at, long[] target, int into, boolean first) {
    from = source;
    to = target;
    int ends = Op.ends(op);
    // A move reaches every target once, so it can spare the clearing.
    replace = first && Op.kind(op) == Op.MOVE;
    if (first && !replace) {
      Arrays.fill(to, into, into + count(Op.endsAfter(op)), 0);
    }
    switch (Op.kind(op)) {
      case Op.MOVE -> move(ends, Op.first(op), Op.second(op), at, into);
      case Op.JOIN -> join(ends, Op.first(op), Op.second(op), at, into);
      default -> insert(ends, Op.first(op), Op.second(op), at, into);
    }
  }

  private void move(int ends, int old, int now, int at, int into) {
    if (old == now) {
      Window.run(from, at, count(ends), to, into, replace);
    } else if (ends <= Window.ENDS) {
      window.load(from, at, count(ends), 0);
      window.gather(Tables.images(Op.MOVE, ends, now, old), 0, count(ends), to, into, replace);
    } else {
      moveSections(ends, old, now, at, into);
    }
  }

  private void moveSections(int ends, int old, int now, int at, int into) {
    int section = count(ends - 2);
    if (old == 0 || now == 0) {
      for (int i = 0; i < ends - 1; i++) {
        sections[ends][i] = (old == 0 ? at : into) + i * section;
      }
      moveFirst(ends, old + now, old == 0 ? into : at, old == 0);
      return;
    }
    for (int partner = 1; partner < ends; partner++) {
      int source = at + (partner - 1) * section;
      if (partner == old) {
        Window.run(from, source, section, to, into + (now - 1) * section, replace);
      } else {
        int moved = afterMove(partner, old, now);
        int target = into + (moved - 1) * section;
        move(ends - 2, without(old, 0, partner), without(now, 0, moved), source, target);
      }
    }
  }

  /**
   * Moves the first end inwards to a position, or the end at that position out to the front. On the
   * side where that end is first, the block has a section for each of its partners, wherever {@link
   * #sections} says; the other side is whole. Each section of the whole side draws on one
   * contiguous piece of each of those sections, so every count is fetched once, in order.
   */
  private void moveFirst(int ends, int position, int whole, boolean inwards) {
    int[] split = sections[ends];
    int section = count(ends - 2);
    if (position == 0) {
      for (int i = 0; i < ends - 1; i++) {
        moveRun(split[i], whole + i * section, section, inwards);
      }
    } else if (ends <= Window.ENDS) {
      moveFirstByTable(ends, position, whole, inwards);
    } else {
      for (int partner = 1; partner < ends; partner++) {
        if (partner == position) {
          moveRun(split[0], whole + (partner - 1) * section, section, inwards);
          continue;
        }
        // Numbered without the moving end, the whole side's first pair is 0 and this.
        int other = partner > position ? partner - 1 : partner;
        int pieces = 0;
        for (int i = 1; i < ends - 1; i++) {
          if (i != other) {
            sections[ends - 2][pieces++] =
                split[i] + (other > i ? other - 2 : other - 1) * count(ends - 4);
          }
        }
        moveFirst(
            ends - 2, without(position, 0, partner), whole + (partner - 1) * section, inwards);
      }
    }
  }

  private void moveRun(int split, int whole, int length, boolean inwards) {
    Window.run(from, inwards ? split : whole, length, to, inwards ? whole : split, replace);
  }

  private void moveFirstByTable(int ends, int position, int whole, boolean inwards) {
    int[] split = sections[ends];
    int section = count(ends - 2);
    if (inwards) {
      for (int i = 0; i < ends - 1; i++) {
        window.load(from, split[i], section, i * section);
      }
      window.gather(Tables.images(Op.MOVE, ends, position, 0), 0, count(ends), to, whole, replace);
    } else {
      short[] origins = Tables.images(Op.MOVE, ends, 0, position);
      window.load(from, whole, count(ends), 0);
      for (int i = 0; i < ends - 1; i++) {
        window.gather(origins, i * section, section, to, split[i], replace);
      }
    }
  }

  private void join(int ends, int low, int high, int at, int into) {
    if (ends <= Window.ENDS) {
      window.load(from, at, count(ends), 0);
      window.addSums(Tables.joinOrigins(ends, low, high), ends - 2, to, into);
    } else {
      joinSections(ends, low, high, at, into);
    }
  }

  private void joinSections(int ends, int low, int high, int at, int into) {
    for (int partner = 1; partner < ends; partner++) {
      int section = at + (partner - 1) * count(ends - 2);
      if (low == 0) {
        if (partner != high) {
          move(ends - 2, without(high, 0, partner), without(partner, 0, high), section, into);
        }
      } else if (partner == low || partner == high) {
        move(ends - 2, without(low + high - partner, 0, partner), 0, section, into);
      } else {
        int target = into + (without(partner, low, high) - 1) * count(ends - 4);
        join(ends - 2, without(low, 0, partner), without(high, 0, partner), section, target);
      }
    }
  }

  private void insert(int ends, int low, int high, int at, int into) {
    if (low == 0) {
      Window.run(from, at, count(ends), to, into + (high - 1) * count(ends), false);
    } else if (ends <= Window.ENDS) {
      Window.scatter(Tables.images(Op.INSERT, ends, low, high), from, at, to, into);
    } else {
      for (int partner = 1; partner < ends; partner++) {
        int moved = afterInsert(partner, low, high);
        int section = at + (partner - 1) * count(ends - 2);
        int target = into + (moved - 1) * count(ends);
        insert(ends - 2, without(low, 0, moved), without(high, 0, moved), section, target);
      }
    }
  }

  private static int count(int ends) {
    return (int) Matchings.count(ends);
  }
}
