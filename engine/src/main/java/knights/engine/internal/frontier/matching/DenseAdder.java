package knights.engine.internal.frontier.matching;

import static knights.engine.internal.frontier.matching.Matchings.afterInsert;
import static knights.engine.internal.frontier.matching.Matchings.afterMove;
import static knights.engine.internal.frontier.matching.Matchings.without;

/**
 * The inner loop: adds the count of every matching to the count of its image under an {@link Op}.
 *
 * <p>A large block is taken part by part, with the cases of {@link Ranks}, until a part is a plain
 * run or has at most 945 ranks. The tables for those stay in the cache; one for 16 ends would take
 * 8 MB.
 */
public final class DenseAdder {
  private static final int TABLE_ENDS = 10;

  private DenseAdder() {}

  /**
   * Adds the block that starts at {@code from[at]} into the one that starts at {@code to[into]}.
   */
  public static void add(int op, long[] from, int at, long[] to, int into) {
    int ends = Op.ends(op);
    switch (Op.kind(op)) {
      case Op.MOVE -> move(ends, Op.first(op), Op.second(op), from, at, to, into);
      case Op.JOIN -> join(ends, Op.first(op), Op.second(op), from, at, to, into);
      default -> insert(ends, Op.first(op), Op.second(op), from, at, to, into);
    }
  }

  private static void move(int ends, int old, int now, long[] from, int at, long[] to, int into) {
    if (old == now) {
      run(count(ends), from, at, to, into);
    } else if (ends <= TABLE_ENDS) {
      gather(Tables.images(Op.MOVE, ends, now, old), from, at, to, into);
    } else {
      moveParts(ends, old, now, from, at, to, into);
    }
  }

  private static void moveParts(
      int ends, int old, int now, long[] from, int at, long[] to, int into) {
    int part = count(ends - 2);
    for (int partner = 1; partner < ends; partner++) {
      int offset = (partner - 1) * part;
      if (now == 0) {
        // Here it is the target that is taken part by part.
        int was = afterMove(partner, 0, old);
        extract(ends - 2, Math.min(was, old), Math.max(was, old), from, at, to, into + offset);
      } else if (partner == old) {
        run(part, from, at + offset, to, into + (now - 1) * part);
      } else {
        int moved = afterMove(partner, old, now);
        if (old == 0) {
          insert(ends - 2, Math.min(moved, now), Math.max(moved, now), from, at + offset, to, into);
        } else {
          int within = without(old, 0, partner);
          int target = into + (moved - 1) * part;
          move(ends - 2, within, without(now, 0, moved), from, at + offset, to, target);
        }
      }
    }
  }

  private static void join(int ends, int low, int high, long[] from, int at, long[] to, int into) {
    if (ends <= TABLE_ENDS) {
      gatherSums(Tables.joinOrigins(ends, low, high), ends - 2, from, at, to, into);
    } else {
      joinParts(ends, low, high, from, at, to, into);
    }
  }

  private static void joinParts(
      int ends, int low, int high, long[] from, int at, long[] to, int into) {
    for (int partner = 1; partner < ends; partner++) {
      int part = at + (partner - 1) * count(ends - 2);
      if (low == 0) {
        if (partner != high) {
          move(
              ends - 2, without(high, 0, partner), without(partner, 0, high), from, part, to, into);
        }
      } else if (partner == low || partner == high) {
        move(ends - 2, without(low + high - partner, 0, partner), 0, from, part, to, into);
      } else {
        int target = into + (without(partner, low, high) - 1) * count(ends - 4);
        join(ends - 2, without(low, 0, partner), without(high, 0, partner), from, part, to, target);
      }
    }
  }

  private static void insert(
      int ends, int low, int high, long[] from, int at, long[] to, int into) {
    if (low == 0) {
      run(count(ends), from, at, to, into + (high - 1) * count(ends));
    } else if (ends <= TABLE_ENDS) {
      scatter(Tables.images(Op.INSERT, ends, low, high), from, at, to, into);
    } else {
      for (int partner = 1; partner < ends; partner++) {
        int moved = afterInsert(partner, low, high);
        int part = at + (partner - 1) * count(ends - 2);
        int target = into + (moved - 1) * count(ends);
        insert(ends - 2, without(low, 0, moved), without(high, 0, moved), from, part, to, target);
      }
    }
  }

  /** The reverse of an insert: takes just the matchings that have this pair, without it. */
  private static void extract(
      int ends, int low, int high, long[] from, int at, long[] to, int into) {
    if (low == 0) {
      run(count(ends), from, at + (high - 1) * count(ends), to, into);
    } else if (ends <= TABLE_ENDS) {
      gather(Tables.images(Op.INSERT, ends, low, high), from, at, to, into);
    } else {
      for (int partner = 1; partner < ends; partner++) {
        int was = afterInsert(partner, low, high);
        int part = at + (was - 1) * count(ends);
        int target = into + (partner - 1) * count(ends - 2);
        extract(ends - 2, without(low, 0, was), without(high, 0, was), from, part, to, target);
      }
    }
  }

  private static void run(int length, long[] from, int at, long[] to, int into) {
    for (int rank = 0; rank < length; rank++) {
      to[into + rank] += from[at + rank];
    }
  }

  private static void gather(short[] origins, long[] from, int at, long[] to, int into) {
    for (int rank = 0; rank < origins.length; rank++) {
      to[into + rank] += from[at + origins[rank]];
    }
  }

  private static void scatter(short[] images, long[] from, int at, long[] to, int into) {
    for (int rank = 0; rank < images.length; rank++) {
      to[into + images[rank]] += from[at + rank];
    }
  }

  /** Sums each target's 2, 4, 6 or 8 origins in a register; an inner loop would cost more. */
  private static void gatherSums(
      short[] origins, int each, long[] from, int at, long[] to, int into) {
    int target = into;
    for (int i = 0; i < origins.length; i += each) {
      long sum = from[at + origins[i]] + from[at + origins[i + 1]];
      if (each > 2) {
        sum += from[at + origins[i + 2]] + from[at + origins[i + 3]];
      }
      if (each > 4) {
        sum += from[at + origins[i + 4]] + from[at + origins[i + 5]];
      }
      if (each > 6) {
        sum += from[at + origins[i + 6]] + from[at + origins[i + 7]];
      }
      to[target++] += sum;
    }
  }

  private static int count(int ends) {
    return (int) Matchings.count(ends);
  }
}
