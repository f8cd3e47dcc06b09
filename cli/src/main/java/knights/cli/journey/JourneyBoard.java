package knights.cli.journey;

import java.util.Arrays;
import java.util.BitSet;
import knights.cli.terminal.Failure;
import knights.cli.text.InputException;
import knights.cli.text.Numbering;
import knights.engine.journey.Journey;
import knights.engine.journey.JourneySolver;
import org.jspecify.annotations.Nullable;

/** One board of a file: its numbers, or what is wrong with it. */
public final class JourneyBoard {
  /** The size of a board whose N is not known or not allowed. */
  static final int NO_SIZE = 0;

  /** The most numbers that get room on the word of a board's first row alone. */
  private static final int TRUSTED = 1 << 14;

  private static final int[] NONE = {};

  /** What messages call the file. */
  final String file;

  final int size;

  /** Counts from 1 in each file. */
  long number;

  private int[] numbers = NONE;
  private int filled;
  private long firstLine;

  /** For each row, how many lines that are no rows lie between the first row and it. */
  private int[] gaps = NONE;

  private @Nullable BitSet seen;
  private int seenUpTo;
  private @Nullable String fault;

  JourneyBoard(String file, int size) {
    this.file = file;
    this.size = size;
  }

  /** Returns N. */
  public int size() {
    return size;
  }

  /** Returns the numbers in reading order. */
  public int[] numbers() {
    return numbers;
  }

  /** Returns what makes the board invalid, with its file and line, as far as is known yet. */
  @Nullable String fault() {
    return fault;
  }

  /** Makes the board invalid, unless it is already. */
  void reject(long line, String cause) {
    reject(InputException.describe(file, line, cause));
  }

  void reject(String message) {
    fault = fault == null ? message : fault;
    numbers = NONE;
  }

  void addToFault(String remark) {
    fault += remark;
  }

  /** Takes all N rows, from successive lines. */
  void setRows(int[] from, int offset, long line) {
    filled = size * size;
    numbers = Arrays.copyOfRange(from, offset, offset + filled);
    firstLine = line;
  }

  /** Adds the next row of N numbers, unless the board is invalid. */
  void addRow(int[] from, int offset, int row, long line) {
    if (fault != null) {
      return;
    } else if (filled + size > numbers.length) {
      numbers = Arrays.copyOf(numbers, row == 0 ? Math.min(size * size, TRUSTED) : size * size);
    }
    System.arraycopy(from, offset, numbers, filled, size);
    filled += size;
    firstLine = row == 0 ? line : firstLine;
    if (line > firstLine + row) {
      gaps = gaps.length == 0 ? new int[size] : gaps;
      gaps[row] = (int) (line - firstLine - row);
    }
  }

  /** Returns whether a row of N numbers has one that the board has already. */
  boolean isRepeatedBy(int[] from, int offset) {
    BitSet known = seen == null ? new BitSet() : seen;
    seen = known;
    for (; seenUpTo < filled && fault == null; seenUpTo++) {
      known.set(Math.min(numbers[seenUpTo], size * size + 1));
    }
    return Arrays.stream(from, offset, offset + size).anyMatch(known::get);
  }

  /** Returns the best journey; or null, and then the board has a {@link #fault}. */
  @Nullable Journey solve(JourneySolver solver) {
    try {
      return fault == null ? solver.solve(size, numbers, 0) : null;
    } catch (IllegalArgumentException e) {
      Numbering numbering = new Numbering(numbers, 1);
      int row = numbering.strayPlace() / size;
      reject(firstLine + row + (gaps.length == 0 ? 0 : gaps[row]), describe(numbering, size));
      return null;
    }
  }

  /** Returns the best journey, and refuses an invalid board. */
  public Journey solveOrRefuse(JourneySolver solver) {
    Journey journey = solve(solver);
    if (journey == null) {
      throw Failure.badInput(String.valueOf(fault));
    }
    return journey;
  }

  static String describe(Numbering wrong, int size) {
    int others = wrong.missing() - 1;
    return wrong.fault("is not from 1 to " + size * size)
        + (others == 0 ? " is missing" : " and " + others + " more are missing");
  }
}
