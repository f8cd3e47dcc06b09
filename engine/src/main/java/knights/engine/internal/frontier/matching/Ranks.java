package knights.engine.internal.frontier.matching;

import static knights.engine.internal.frontier.matching.Matchings.DROPPED;
import static knights.engine.internal.frontier.matching.Matchings.afterInsert;
import static knights.engine.internal.frontier.matching.Matchings.afterMove;
import static knights.engine.internal.frontier.matching.Matchings.count;
import static knights.engine.internal.frontier.matching.Matchings.without;

/**
 * Applies an {@link Op} to single ranks. It peels off the first pair until the rest is small enough
 * for a table, so that no table is large, however many ends there are.
 */
public final class Ranks {
  private Ranks() {}

  /** Writes the image of each of some ranks, or {@link Matchings#DROPPED}. May work in place. */
  public static void map(int op, long[] ranks, int at, int length, long[] images, int imagesAt) {
    int kind = Op.kind(op);
    int ends = Op.ends(op);
    int first = Op.first(op);
    int second = Op.second(op);
    if (Op.keeps(op)) {
      System.arraycopy(ranks, at, images, imagesAt, length);
    } else if (Tables.has(kind, ends)) {
      short[] table = Tables.images(kind, ends, first, second);
      for (int i = 0; i < length; i++) {
        images[imagesAt + i] = table[(int) ranks[at + i]];
      }
    } else {
      for (int i = 0; i < length; i++) {
        images[imagesAt + i] = peel(kind, ends, first, second, ranks[at + i]);
      }
    }
  }

  /** Swaps ends i and i + 1, for each bit i of {@code swaps}, in some ranks. */
  public static void swap(int ends, int swaps, long[] ranks, int at, int length) {
    for (int rest = swaps; rest != 0; rest &= rest - 1) {
      int end = Integer.numberOfTrailingZeros(rest);
      map(Op.move(ends, end, end + 1), ranks, at, length, ranks, at);
    }
  }

  /** Returns every rank that an operation takes to a given one, in an order of its own. */
  public static long[] origins(int op, long image) {
    int ends = Op.ends(op);
    int first = Op.first(op);
    int second = Op.second(op);
    if (Op.kind(op) == Op.MOVE) {
      return new long[] {apply(Op.MOVE, ends, second, first, image)};
    }
    if (Op.kind(op) == Op.INSERT) {
      long atFront = apply(Op.MOVE, ends + 2, first, 0, image);
      boolean paired = atFront / count(ends) == second - 1;
      return paired ? new long[] {atFront % count(ends)} : new long[0];
    }
    // Any end of the image can have been the first joined end's partner.
    long[] origins = new long[ends - 2];
    for (int end = 0; end < origins.length; end++) {
      int partner = afterInsert(end, first, second);
      long rest = apply(Op.MOVE, ends - 2, end, without(second, first, partner), image);
      origins[end] =
          apply(Op.INSERT, ends - 2, Math.min(first, partner), Math.max(first, partner), rest);
    }
    return origins;
  }

  private static long apply(int kind, int ends, int first, int second, long rank) {
    if (first == second) {
      return rank;
    }
    return Tables.has(kind, ends)
        ? Tables.images(kind, ends, first, second)[(int) rank]
        : peel(kind, ends, first, second, rank);
  }

  /** Works out the image from the first pair, and from a smaller operation on the other ends. */
  static long peel(int kind, int ends, int first, int second, long rank) {
    if (kind == Op.INSERT && first == 0) {
      return (second - 1) * count(ends) + rank;
    }
    long section = count(ends - 2);
    int partner = (int) (rank / section) + 1;
    long rest = rank - (partner - 1) * section;
    return switch (kind) {
      case Op.MOVE -> move(ends, first, second, partner, rest);
      case Op.JOIN -> join(ends, first, second, partner, rest);
      default -> insert(ends, first, second, partner, rest);
    };
  }

  private static long move(int ends, int from, int to, int partner, long rest) {
    long section = count(ends - 2);
    if (partner == from) {
      return Math.max(0, to - 1) * section + rest;
    }
    int moved = afterMove(partner, from, to);
    if (from == 0) {
      return apply(Op.INSERT, ends - 2, Math.min(moved, to), Math.max(moved, to), rest);
    }
    if (to > 0) {
      int within = without(from, 0, partner);
      return (moved - 1) * section + apply(Op.MOVE, ends - 2, within, without(to, 0, moved), rest);
    }
    // The moved end's pair becomes the first, and the first pair the second.
    long smallSection = count(ends - 4);
    long inner = apply(Op.MOVE, ends - 2, without(from, 0, partner), 0, rest);
    int digit = (int) (inner / smallSection);
    int newPartner = afterInsert(digit + 1, 1, moved);
    return (newPartner - 1) * section
        + (without(moved, 0, newPartner) - 1 - digit) * smallSection
        + inner;
  }

  private static long join(int ends, int low, int high, int partner, long rest) {
    if (low == 0) {
      return partner == high
          ? DROPPED
          : apply(Op.MOVE, ends - 2, without(high, 0, partner), without(partner, 0, high), rest);
    }
    if (partner == low || partner == high) {
      return apply(Op.MOVE, ends - 2, without(low + high - partner, 0, partner), 0, rest);
    }
    long inner =
        apply(Op.JOIN, ends - 2, without(low, 0, partner), without(high, 0, partner), rest);
    return inner == DROPPED ? DROPPED : (without(partner, low, high) - 1) * count(ends - 4) + inner;
  }

  private static long insert(int ends, int low, int high, int partner, long rest) {
    int moved = afterInsert(partner, low, high);
    long inner = apply(Op.INSERT, ends - 2, without(low, 0, moved), without(high, 0, moved), rest);
    return (moved - 1) * count(ends) + inner;
  }
}
