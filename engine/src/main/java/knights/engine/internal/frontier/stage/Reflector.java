package knights.engine.internal.frontier.stage;

import java.util.Arrays;
import knights.engine.internal.frontier.matching.DenseAdder;
import knights.engine.internal.frontier.matching.Op;
import knights.engine.internal.frontier.matching.Ranks;

/** Turns a block into its mirror image. */
final class Reflector {
  private final Ledger ledger;
  private long[] spare = new long[0];

  Reflector(Ledger ledger) {
    this.ledger = ledger;
  }

  /** Swaps ends i and i + 1 for each bit i of {@code swaps}. */
  void reflect(Block block, int swaps) {
    for (int rest = swaps; rest != 0; rest &= rest - 1) {
      int end = Integer.numberOfTrailingZeros(rest);
      int op = Op.move(block.ends, end, end + 1);
      if (!block.dense) {
        Ranks.map(op, block.cells, block.ranksAt(), block.size, block.cells, block.ranksAt());
        continue;
      }
      if (spare.length < block.size) {
        spare = ledger.resize(spare, block.size);
      }
      for (int limb = 0; limb < block.limbs; limb++) {
        Arrays.fill(spare, 0, block.size, 0);
        DenseAdder.add(op, block.cells, block.plane(limb), spare, 0);
        System.arraycopy(spare, 0, block.cells, block.plane(limb), block.size);
      }
    }
  }
}
