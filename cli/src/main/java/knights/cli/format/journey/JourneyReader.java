package knights.cli.format.journey;

import java.io.InputStream;
import java.util.ArrayDeque;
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
  private final Consumer<String> messages;
  private final IntConsumer bytesRead;
  private final Deque<NumberBlock> spare = new ArrayDeque<>();

  /** Parses about {@code depth} blocks of text at once. */
  public JourneyReader(Executor pool, int depth, Consumer<String> messages, IntConsumer bytesRead) {
    this.pool = pool;
    this.depth = depth;
    this.messages = messages;
    this.bytesRead = bytesRead;
  }

  /** Passes on the boards of a file, or of standard input for {@code -}: always at least one. */
  public void read(String file, InputStream standardInput, Consumer<JourneyBoard> sink) {
    BoardCutter cutter = new BoardCutter(file, false, sink, title -> {});
    try (TextInput input = TextInput.open(file, standardInput).reportingTo(messages)) {
      BlockScanner blocks = new BlockScanner(input, pool, depth, spare);
      boolean counted = startsWithCount(blocks.head());
      cutter = new BoardCutter(input.name(), counted, sink, input::skipUnlessCaption);
      for (NumberBlock block = blocks.next(); block != null; block = blocks.next()) {
        block.titles().forEach(input::skipUnlessCaption);
        cutter.add(block);
        bytesRead.accept(block.bytes());
      }
      cutter.finish();
    } catch (InputException e) {
      cutter.abandon(e);
    }
  }

  /** Settles whether a file's first number is N or a count of boards. */
  private static boolean startsWithCount(List<NumberBlock> head) {
    int first = -1;
    for (NumberBlock block : head) {
      for (int row = 0; row < block.rows(); row++) {
        boolean lone = block.width(row) == 1;
        if (first >= 0) {
          // A lone 1 after a 1 is as wide as a grid of that size, so it too is in doubt.
          return lone
              ? first != 1 || block.first(row) != 1 || fitsCount(head)
              : block.width(row) != first && fitsCount(head);
        } else if (lone && block.badCell(row) == null) {
          first = block.first(row);
        } else if (block.wordy(row) == null) {
          return false;
        }
      }
    }
    return false;
  }

  private static boolean fitsCount(List<NumberBlock> head) {
    BoardCutter trial = new BoardCutter("", true, board -> {}, title -> {});
    long line = 1;
    for (NumberBlock block : head) {
      line = block.startAt(line);
      trial.add(block);
    }
    return trial.fitsCount(head.size() < BlockScanner.HEAD_BLOCKS);
  }
}
