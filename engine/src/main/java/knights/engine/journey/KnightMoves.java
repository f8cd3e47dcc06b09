package knights.engine.journey;

import java.util.Arrays;

/** A knight's leaps and short distances on a square board. */
final class KnightMoves {
  static final int LEAPS = 8;

  /** Stands for every distance over four, which no best leg needs. */
  static final int FAR = 5;

  /** How many rows or columns four leaps can cross. */
  static final int REACH = 8;

  private static final int[] ROW_STEP = {-2, -2, -1, -1, 1, 1, 2, 2};
  private static final int[] COL_STEP = {-1, 1, -2, 2, -2, 2, -1, 1};

  /** From this size on, edges lengthen only the way between a corner and the square inside it. */
  private static final int ROOMY = 5;

  private static final int OPEN_SIZE = 2 * REACH + 1;
  private static final int OPEN_CENTRE = REACH * OPEN_SIZE + REACH;
  private static final byte[] OPEN_DISTANCES = distancesFrom(OPEN_SIZE, OPEN_CENTRE);

  private KnightMoves() {}

  /** The square that a leap from here lands on, or -1 if it leaves the board. */
  static int leap(int size, int row, int col, int leap) {
    int toRow = row + ROW_STEP[leap];
    int toCol = col + COL_STEP[leap];
    return toRow >= 0 && toRow < size && toCol >= 0 && toCol < size ? toRow * size + toCol : -1;
  }

  /** Whether a leap from the first square lands on a diagonal of the second. */
  static boolean leapsToDiagonal(int size, int row, int col, int toRow, int toCol) {
    for (int leap = 0; leap < LEAPS; leap++) {
      int rows = Math.abs(row + ROW_STEP[leap] - toRow);
      int cols = Math.abs(col + COL_STEP[leap] - toCol);
      if (rows == cols && rows > 0 && leap(size, row, col, leap) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** The fewest leaps between two squares, or {@link #FAR}. */
  static int distance(int size, int row, int col, int toRow, int toCol) {
    int rows = Math.abs(row - toRow);
    int cols = Math.abs(col - toCol);
    if (rows > REACH || cols > REACH) {
      return FAR;
    }
    if (size < ROOMY) {
      return distancesFrom(size, row * size + col)[toRow * size + toCol];
    }
    if (rows == 1 && cols == 1 && (isCorner(size, row, col) || isCorner(size, toRow, toCol))) {
      return 4;
    }
    return OPEN_DISTANCES[OPEN_CENTRE + rows * OPEN_SIZE + cols];
  }

  private static boolean isCorner(int size, int row, int col) {
    return (row == 0 || row == size - 1) && (col == 0 || col == size - 1);
  }

  private static byte[] distancesFrom(int size, int start) {
    byte[] distances = new byte[size * size];
    Arrays.fill(distances, (byte) FAR);
    distances[start] = 0;
    for (int distance = 1; distance < FAR; distance++) {
      for (int from = 0; from < distances.length; from++) {
        for (int leap = 0; leap < LEAPS && distances[from] == distance - 1; leap++) {
          int to = leap(size, from / size, from % size, leap);
          if (to >= 0 && distances[to] == FAR) {
            distances[to] = (byte) distance;
          }
        }
      }
    }
    return distances;
  }
}
