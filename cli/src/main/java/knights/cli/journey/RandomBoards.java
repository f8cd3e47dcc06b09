package knights.cli.journey;

import java.util.SplittableRandom;

/** A seed's endless list of boards. Each has its own generator, so any part can be made alone. */
public final class RandomBoards {
  private final int size;
  private final long base;

  public RandomBoards(int size, long seed) {
    this.size = size;
    // Scrambled, or else seed 2 would give the boards of seed 1 from its second on.
    this.base = new SplittableRandom(seed).nextLong();
  }

  /** At least the length of one board's text. */
  public int bytesPerBoard() {
    int numbers = size * size + 1;
    return numbers * (Integer.toString(size * size).length() + 1);
  }

  /** The text of boards {@code from} to {@code to}, from 0 and without the last. */
  public ByteText text(long from, long to) {
    ByteText text = new ByteText();
    text.reserve(Math.toIntExact((to - from) * bytesPerBoard()));
    int[] grid = new int[size * size];
    for (long board = from; board < to; board++) {
      shuffle(grid, new SplittableRandom(base + board));
      text.number(size).add('\n');
      for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
          text.number(grid[row * size + col]).add(col == size - 1 ? '\n' : ' ');
        }
      }
    }
    return text;
  }

  /** Fisher and Yates's shuffle, in the form that fills the array as it goes. */
  private static void shuffle(int[] grid, SplittableRandom random) {
    for (int at = 0; at < grid.length; at++) {
      int other = random.nextInt(at + 1);
      grid[at] = grid[other];
      grid[other] = at + 1;
    }
  }
}
