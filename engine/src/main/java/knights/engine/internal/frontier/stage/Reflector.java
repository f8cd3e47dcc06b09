package knights.engine.internal.frontier.stage;

import knights.engine.internal.frontier.matching.DenseSwapper;
import knights.engine.internal.frontier.matching.Ranks;

/** Turns a block into its mirror image. */
final class Reflector {
  private final ScratchMemory scratch;
  private final DenseSwapper swapper = new DenseSwapper();
  private final Block image = new Block();

  Reflector(ScratchMemory scratch) {
    this.scratch = scratch;
  }

  /**
   * Swaps ends i and i + 1 for each bit i of {@code swaps}.
   *
   * @return the block itself, changed, or another that holds until the next call
   */
  Block reflect(Block block, int swaps) {
    if (block.dense && swaps != 0) {
      return reflectDense(block, swaps);
    }
    Ranks.swap(block.ends, swaps, block.cells, block.ranksAt(), block.size);
    return block;
  }

  private Block reflectDense(Block block, int swaps) {
    image.cells = scratch.ensure(image.cells, (long) block.size * block.limbs);
    image.stride = block.size;
    image.size = block.size;
    image.ends = block.ends;
    image.dense = true;
    image.limbs = block.limbs;
    image.limbBytes = block.limbBytes;
    for (int limb = 0; limb < block.limbs; limb++) {
      swapper.swap(
          block.ends, swaps, block.cells, block.plane(limb), image.cells, image.plane(limb));
    }
    return image;
  }
}
