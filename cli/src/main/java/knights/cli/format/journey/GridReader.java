package knights.cli.format.journey;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import knights.cli.text.InputException;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/** Reads the boards of one file, once it has settled whether the first number is N or a count. */
public final class GridReader {
  private final JourneyFile file;
  private final BlockReader.Blocks blocks;
  private @Nullable InputException failure;

  private GridReader(JourneyFile file, BlockReader.Blocks blocks) {
    this.file = file;
    this.blocks = blocks;
  }

  /** Passes on at least one board. Whatever is wrong with the file becomes an invalid one. */
  public static void read(
      JourneyFile file, BlockReader reader, IntConsumer onRead, Consumer<Grid> sink) {
    TextInput input;
    try {
      input = file.open(onRead);
    } catch (InputException e) {
      new GridCutter(file, false, sink).abandon(e);
      return;
    }
    try (input) {
      new GridReader(file, reader.of(input)).read(sink);
    }
  }

  private void read(Consumer<Grid> sink) {
    GridCutter cutter;
    try (Spool seen = new Spool()) {
      cutter = new GridCutter(file, startsWithCount(seen), sink);
      seen.forEach(cutter::add);
    }
    for (Block block = next(); block != null; block = next()) {
      cutter.add(block);
    }
    if (failure == null) {
      cutter.finish();
    } else {
      cutter.abandon(failure);
    }
  }

  private boolean startsWithCount(Spool seen) {
    int first = -1;
    for (Block block = next(); block != null; block = next()) {
      seen.add(block);
      int offset = 0;
      for (int row = 0; row < block.widths.length; row++) {
        int width = block.widths[row];
        int value = block.numbers[offset];
        offset += width;
        if (first >= 0) {
          // A lone 1 after a 1 is as wide as a grid of that size, so it too is in doubt.
          return width == 1
              ? first != 1 || value != 1 || holdsBoards(first, seen)
              : width != first && holdsBoards(first, seen);
        } else if (width == 1 && block.badCell(row) == null) {
          first = value;
        } else if (!block.hasWord(row)) {
          return false;
        }
      }
    }
    return false;
  }

  /** Reads ahead to see whether, with the first number as a count, there are that many boards. */
  private boolean holdsBoards(int count, Spool seen) {
    GridCutter trial = new GridCutter(file, true, grid -> {});
    seen.forEach(trial::add);
    while (trial.boards() <= count) {
      Block block = next();
      if (block == null) {
        trial.close();
        break;
      }
      seen.add(block);
      trial.add(block);
    }
    return trial.boards() == count && trial.wholeBoards() > 0;
  }

  private @Nullable Block next() {
    try {
      return failure == null ? blocks.next() : null;
    } catch (InputException e) {
      failure = e;
      return null;
    }
  }
}
