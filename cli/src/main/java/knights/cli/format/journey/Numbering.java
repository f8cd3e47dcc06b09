package knights.cli.format.journey;

import java.util.BitSet;
import knights.cli.text.InputException;

/** Checks that a well-shaped grid holds 1 to N² once each, and says where it does not. */
final class Numbering implements Grid.RowVisitor {
  private final Grid grid;
  private final int squares;
  private final BitSet seen = new BitSet();
  private long line;
  private int culprit;
  private int appearances;

  Numbering(Grid grid) {
    this.grid = grid;
    this.squares = grid.size * grid.size;
    grid.forEachRow(this);
  }

  @Override
  public void visit(Block block, int row, int offset) {
    for (int at = offset; at < offset + grid.size; at++) {
      int number = block.numbers[at];
      if (inRange(number) && !seen.get(number)) {
        seen.set(number);
      } else if (isRight()) {
        line = block.line(row);
        culprit = number;
        appearances = 2;
      } else if (number == culprit) {
        appearances++;
      }
    }
  }

  boolean isRight() {
    return line == 0;
  }

  /** The first number that is out of range or a repeat, and the first that is missing. */
  String fault() {
    String times = appearances == 2 ? "twice" : appearances + " times";
    int othersMissing = squares - seen.cardinality() - 1;
    return InputException.describe(
        grid.file.name(),
        line,
        culprit
            + (inRange(culprit) ? " appears " + times : " is not from 1 to " + squares)
            + ", "
            + seen.nextClearBit(1)
            + (othersMissing == 0 ? " is missing" : " and " + othersMissing + " more are missing"));
  }

  private boolean inRange(int number) {
    return number >= 1 && number <= squares;
  }
}
