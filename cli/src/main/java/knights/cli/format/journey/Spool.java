package knights.cli.format.journey;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import knights.cli.terminal.Failure;
import org.jspecify.annotations.Nullable;

/** Keeps blocks to be read again: the first few in memory, the rest in a temporary file. */
final class Spool implements AutoCloseable {
  private static final int BLOCKS_IN_MEMORY = 16;

  private final List<Block> first = new ArrayList<>();
  private @Nullable Path file;
  private @Nullable ObjectOutputStream out;
  private long blocksInFile;

  void add(Block block) {
    if (first.size() < BLOCKS_IN_MEMORY) {
      first.add(block);
      return;
    }
    try {
      if (out == null) {
        file = Files.createTempFile("knights-", ".spool");
        // Ctrl-C runs no finally block.
        file.toFile().deleteOnExit();
        out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
      }
      out.writeObject(block);
      // Otherwise the stream remembers every object that it has written.
      out.reset();
      out.flush();
      blocksInFile++;
    } catch (IOException e) {
      throw failure(e);
    }
  }

  void forEach(Consumer<Block> action) {
    first.forEach(action);
    if (file != null) {
      try (var in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
        for (long at = 0; at < blocksInFile; at++) {
          action.accept((Block) in.readObject());
        }
      } catch (IOException e) {
        throw failure(e);
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  @Override
  public void close() {
    try {
      if (out != null) {
        out.close();
      }
      if (file != null) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private static Failure failure(IOException cause) {
    return Failure.cannotWrite(
        "a temporary file in " + System.getProperty("java.io.tmpdir"), cause);
  }
}
