package knights.cli.format.journey;

import java.util.ArrayList;
import java.util.List;
import knights.cli.text.InputException;
import knights.engine.journey.Journey;
import knights.engine.journey.JourneySolver;
import org.jspecify.annotations.Nullable;

/** One board of a file: where its numbers lie in the blocks, or what is wrong with it. */
final class Grid {
  /** The size of a board whose N is not known or not allowed. */
  static final int NO_SIZE = 0;

  /** Hears of a row: the block, the row's place in it, and where its numbers start. */
  interface RowVisitor {
    void visit(Block block, int row, int offset);
  }

  final JourneyFile file;
  final int size;

  /** Counts from 1 in each file. */
  long number;

  private @Nullable String fault;
  private List<Block> blocks = List.of();
  private int firstRow;
  private int firstOffset;

  Grid(JourneyFile file, int size) {
    this.file = file;
    this.size = size;
  }

  /** What makes the board invalid, as far as its shape and cells show, with file and line. */
  @Nullable String fault() {
    return fault;
  }

  /** Makes the board invalid, unless it is already. */
  void reject(long line, String cause) {
    reject(InputException.describe(file.name(), line, cause));
  }

  void reject(String message) {
    fault = fault == null ? message : fault;
    blocks = List.of();
  }

  void addToFault(String remark) {
    fault += remark;
  }

  /** Adds a row, which comes straight after the one added before. */
  void addRow(Block block, int row, int offset) {
    if (blocks.isEmpty()) {
      blocks = List.of(block);
      firstRow = row;
      firstOffset = offset;
    } else if (row == 0) {
      blocks = blocks.size() == 1 ? new ArrayList<>(blocks) : blocks;
      blocks.add(block);
    }
  }

  /** The blocks that the grid keeps in memory. */
  List<Block> blocks() {
    return blocks;
  }

  /** The best journey; or null, and then the board has a {@link #fault}. */
  @Nullable Journey solve(JourneySolver solver) {
    if (fault != null) {
      return null;
    }
    try {
      if (blocks.size() == 1) {
        return solver.solve(size, blocks.get(0).numbers, firstOffset);
      }
      int[] all = new int[size * size];
      int[] filled = {0};
      forEachRow(
          (block, row, offset) ->
              System.arraycopy(block.numbers, offset, all, size * filled[0]++, size));
      return solver.solve(size, all, 0);
    } catch (IllegalArgumentException e) {
      reject(new Numbering(this).fault());
      return null;
    }
  }

  /** Visits the rows of this board, which has no fault. */
  void forEachRow(RowVisitor visitor) {
    int left = size;
    int row = firstRow;
    int offset = firstOffset;
    for (Block block : blocks) {
      for (; left > 0 && row < block.widths.length; left--) {
        visitor.visit(block, row++, offset);
        offset += size;
      }
      row = 0;
      offset = 0;
    }
  }
}
