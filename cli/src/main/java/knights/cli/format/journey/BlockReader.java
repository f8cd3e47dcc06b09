package knights.cli.format.journey;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import knights.cli.text.InputException;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/** Cuts text at line ends, has the pieces parsed on a pool, and gives the blocks back in order. */
public final class BlockReader {
  /** A piece of text and its numbers fit in one core's own cache. */
  static final int PIECE_BYTES = 1 << 17;

  /** The most that a piece on its way takes, with its parser and its block. */
  public static final int BYTES_PER_PIECE = 24 * PIECE_BYTES;

  /** Handing less than this to another thread takes longer than parsing it. */
  private static final int WORTH_HANDING_OVER = 1 << 12;

  private final Executor pool;
  private final int mostAhead;
  private final Deque<Piece> spare = new ArrayDeque<>();

  /** Parses up to {@code mostAhead} pieces at once; they are reused from file to file. */
  public BlockReader(Executor pool, int mostAhead) {
    this.pool = pool;
    this.mostAhead = mostAhead;
  }

  Blocks of(TextInput input) {
    return new Blocks(input);
  }

  private static final class Piece {
    final BlockParser parser = new BlockParser();
    byte[] text = new byte[PIECE_BYTES + BlockParser.PADDING];

    int capacity() {
      return text.length - BlockParser.PADDING;
    }

    void reserve(int bytes) {
      if (bytes > capacity()) {
        text = Arrays.copyOf(text, bytes + BlockParser.PADDING);
      }
    }
  }

  private record Parsing(Piece piece, CompletableFuture<Block> block) {}

  /** The blocks of one input. */
  final class Blocks {
    private final TextInput input;
    private final Deque<Parsing> ahead = new ArrayDeque<>();
    private byte[] unfinishedLine = {};
    private long nextLine = 1;
    private boolean ended;
    private boolean lineTooLong;

    private Blocks(TextInput input) {
      this.input = input;
    }

    /**
     * The next block, or null at the end.
     *
     * @throws InputException if the input cannot be read, or has a line past the limit
     */
    @Nullable Block next() {
      while (!ended && ahead.size() < mostAhead) {
        readPiece();
      }
      Parsing first = ahead.poll();
      if (first == null) {
        if (lineTooLong) {
          throw input.lineTooLong(nextLine);
        }
        return null;
      }
      Block block = first.block().join();
      spare.push(first.piece());
      block.startAt(nextLine);
      nextLine += block.lineCount;
      return block;
    }

    private void readPiece() {
      Piece piece = spare.isEmpty() ? new Piece() : spare.pop();
      int end = fill(piece);
      if (end == 0) {
        spare.push(piece);
        return;
      }
      Executor parser = end < WORTH_HANDING_OVER ? Runnable::run : pool;
      ahead.add(
          new Parsing(
              piece,
              CompletableFuture.supplyAsync(() -> piece.parser.parse(piece.text, end), parser)));
    }

    /** Reads at least one whole line into the piece, if there is one, and gives the last's end. */
    private int fill(Piece piece) {
      int filled = unfinishedLine.length;
      piece.reserve(filled);
      System.arraycopy(unfinishedLine, 0, piece.text, 0, filled);
      int end = 0;
      while (end == 0 && !ended) {
        int wanted = Math.min(filled + PIECE_BYTES, TextInput.MAX_LINE_BYTES + 1);
        if (filled < PIECE_BYTES / 2) {
          wanted = PIECE_BYTES;
        }
        piece.reserve(wanted);
        filled += input.read(piece.text, filled, wanted - filled);
        end = filled;
        while (end > 0 && piece.text[end - 1] != '\n') {
          end--;
        }
        lineTooLong = end == 0 && filled > TextInput.MAX_LINE_BYTES;
        ended = filled < wanted || lineTooLong;
      }
      unfinishedLine = Arrays.copyOfRange(piece.text, end, filled);
      return end;
    }
  }
}
