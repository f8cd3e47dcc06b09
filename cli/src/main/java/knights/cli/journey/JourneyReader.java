package knights.cli.journey;

import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import knights.cli.text.InputException;
import knights.cli.text.TextInput;

/** Reads files of journey boards. Whatever is wrong with a file becomes an invalid board. */
public final class JourneyReader {
  /** The most that a block on its way takes. */
  public static final int BYTES_PER_BLOCK = 16 * BlockScanner.PIECE_BYTES;

  private final Executor pool;
  private final int depth;
  private final IntConsumer bytesRead;
  private final Deque<NumberBlock> spare = new ArrayDeque<>();

  /** Parses about {@code depth} blocks of text at once. */
  public JourneyReader(Executor pool, int depth, IntConsumer bytesRead) {
    this.pool = pool;
    this.depth = depth;
    this.bytesRead = bytesRead;
  }

  /** Passes on the boards of a file, or of standard input for {@code -}: always at least one. */
  public void read(String file, InputStream standardInput, Consumer<JourneyBoard> sink) {
    BoardCutter cutter = new BoardCutter(file, false, sink);
    try (TextInput input = TextInput.open(file, standardInput)) {
      BlockScanner blocks = new BlockScanner(input, pool, depth, spare);
      boolean counted = startsWithCount(blocks.head());
      cutter = new BoardCutter(input.name(), counted, sink);
      for (NumberBlock block = blocks.next(); block != null; block = blocks.next()) {
        cutter.add(block);
        bytesRead.accept(block.bytes());
      }
      cutter.finish();
    } catch (InputException e) {
      cutter.abandon(e);
    }
  }

  /**
   * A file's first number is a count of boards if it cannot be N: another lone number follows it,
   * or two rows of another width.
   */
  private static boolean startsWithCount(List<NumberBlock> head) {
    List<Start> rows = new ArrayList<>();
    for (NumberBlock block : head) {
      for (int row = 0; row < block.rows() && rows.size() < 4; row++) {
        if (!block.hasWord(row)) {
          rows.add(new Start(block.width(row), block.first(row)));
        }
      }
    }
    if (rows.size() < 3 || rows.get(0).width != 1 || rows.get(0).first == 0) {
      return false;
    }
    int number = rows.get(0).first;
    Start next = rows.get(1);
    if (next.width > 1) {
      return next.width != number && next.width == rows.get(2).width;
    }
    // The board of one square is itself two lone 1s, so three lines are that board and its count.
    return number != 1 || next.first != 1 || rows.size() == 3;
  }

  /** How many numbers a row has, and its first. */
  private record Start(int width, int first) {}
}
