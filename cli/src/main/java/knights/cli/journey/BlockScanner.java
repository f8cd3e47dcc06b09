package knights.cli.journey;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import knights.cli.text.InputException;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/** Cuts an input at line ends, has the pieces parsed on a pool, and gives them back in order. */
final class BlockScanner {
  /** A piece of text and its numbers fit in one core's own cache. */
  static final int PIECE_BYTES = 1 << 17;

  /** The longest line, in bytes. A row of the largest board takes a thirtieth of it. */
  static final int MAX_LINE = 1 << 20;

  /** So many blocks are read ahead at least, and they hold the first rows of any board. */
  private static final int HEAD_BLOCKS = 8;

  /** Handing less than this to another thread takes longer than parsing it. */
  private static final int WORTH_HANDING_OVER = 1 << 12;

  private final TextInput input;
  private final InputStream bytes;
  private final Executor pool;
  private final int depth;
  private final Deque<NumberBlock> spare;
  private final Deque<CompletableFuture<NumberBlock>> ahead = new ArrayDeque<>();
  private byte[] unfinishedLine = {};
  private long nextLine = 1;
  private boolean ended;
  private boolean lineTooLong;
  private @Nullable InputException failure;

  /** Keeps up to {@code depth} blocks on their way, and takes them from {@code spare} first. */
  BlockScanner(TextInput input, Executor pool, int depth, Deque<NumberBlock> spare) {
    this.input = input;
    this.bytes = input.utf8();
    this.pool = pool;
    this.depth = Math.max(HEAD_BLOCKS, depth);
    this.spare = spare;
  }

  /** Returns the first blocks, which {@link #next} will give again. */
  List<NumberBlock> head() {
    readAhead();
    return ahead.stream().limit(HEAD_BLOCKS).map(CompletableFuture::join).toList();
  }

  /**
   * Returns the next block, which is good until the next call; or null at the end.
   *
   * @throws InputException after the last good block, if the input cannot be read to its end
   */
  @Nullable NumberBlock next() {
    readAhead();
    if (!ahead.isEmpty()) {
      NumberBlock block = ahead.remove().join();
      spare.push(block);
      if (block.isBinary()) {
        throw input.notText();
      }
      nextLine = block.startAt(nextLine);
      return block;
    } else if (failure != null) {
      throw failure;
    } else if (lineTooLong) {
      throw input.lineTooLong(nextLine, MAX_LINE);
    }
    return null;
  }

  private void readAhead() {
    try {
      while (!ended && ahead.size() < depth) {
        NumberBlock block = spare.isEmpty() ? new NumberBlock() : spare.pop();
        int end = fill(block);
        Executor parser = end < WORTH_HANDING_OVER ? Runnable::run : pool;
        ahead.add(CompletableFuture.supplyAsync(() -> block.parse(end), parser));
      }
    } catch (IOException e) {
      ended = true;
      failure = new InputException(input.name(), e);
    } catch (InputException e) {
      ended = true;
      failure = e;
    }
  }

  /** Reads at least one whole line into the block, if there is one, and gives the last's end. */
  private int fill(NumberBlock block) throws IOException {
    int filled = unfinishedLine.length;
    byte[] text = block.text(filled);
    System.arraycopy(unfinishedLine, 0, text, 0, filled);
    int end = 0;
    while (end == 0 && !ended) {
      int wanted =
          filled < PIECE_BYTES / 2 ? PIECE_BYTES : Math.min(filled + PIECE_BYTES, MAX_LINE + 1);
      text = block.text(wanted);
      filled += bytes.readNBytes(text, filled, wanted - filled);
      if (filled < wanted) {
        // The last line may have no end, and one more empty line does no harm.
        ended = true;
        text[filled++] = '\n';
      }
      end = lastLineEnd(text, filled);
      lineTooLong = end == 0 && filled > MAX_LINE;
      ended |= lineTooLong;
    }
    unfinishedLine = Arrays.copyOfRange(text, end, filled);
    return end;
  }

  /** A CR at the very end does not count, as its LF may be still to come. */
  private static int lastLineEnd(byte[] text, int filled) {
    int end = filled;
    while (end > 0 && text[end - 1] != '\n' && (text[end - 1] != '\r' || end == filled)) {
      end--;
    }
    return end;
  }
}
