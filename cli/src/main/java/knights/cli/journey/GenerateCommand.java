package knights.cli.journey;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import knights.cli.question.Budget;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Seeds;
import knights.cli.terminal.Streams;
import knights.cli.text.Output;
import knights.engine.journey.JourneyPipeline;
import knights.engine.journey.JourneySolver;
import org.apache.commons.cli.Option;

/** {@code knights generate}: seeded random boards for {@code journey}. */
public final class GenerateCommand implements Command {
  private static final long MAX_BOARDS = 1_000_000_000_000L;
  private static final int BATCH_BYTES = 1 << 18;

  private static final Option SIZE =
      Flags.valued("size", "N", "rows and columns, from 1 to " + JourneySolver.MAX_SIZE);
  private static final Option COUNT = Flags.valued("count", "BOARDS", "how many; default: 1");
  private static final Option SEED =
      Flags.valued("seed", "S", "a whole number; default: a new one, which is shown");

  /** The text of some boards, and how many have been made with them. */
  private record Made(ByteText text, long upTo) {}

  @Override
  public String help() {
    return """
        Examples:
          knights generate --size 10 --count 1000 --seed 1 -o boards.txt
          knights generate --size 5 --count 20 -o samples/     a .in file for each board

        Usage: knights generate --size N [--count BOARDS] [options]

        Each board is N on a line, then 1 to N*N in an order drawn uniformly at random.
        """;
  }

  @Override
  public List<Option> options() {
    return List.of(SIZE, COUNT, SEED, Flags.THREADS, Flags.MEMORY, Flags.OUTPUT, Flags.OVERWRITE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    arguments.allowOperands(0);
    String word =
        arguments
            .value(SIZE)
            .orElseThrow(() -> Failure.badInput("generate needs --size N, such as --size 10"));
    int size = (int) Quantities.whole("--size", word, 1, JourneySolver.MAX_SIZE);
    long count = Quantities.whole("--count", arguments.value(COUNT).orElse("1"), 1, MAX_BOARDS);
    long seed = Seeds.of(arguments.value(SEED));
    RandomBoards boards = new RandomBoards(size, seed);
    Optional<Path> folder = folder(arguments);
    int perBatch = folder.isPresent() ? 1 : Math.max(1, BATCH_BYTES / boards.bytesPerBoard());
    try (Budget budget = Budget.of(arguments);
        Output output = folder.isPresent() ? null : Output.open(arguments, streams, List.of());
        Progress progress = Progress.start(streams, "boards")) {
      Consumer<Made> writer =
          made -> {
            if (output == null) {
              save(made, count, folder.orElseThrow());
            } else {
              made.text().writeTo(output.stream());
            }
            progress.accept((double) made.upTo() / count);
          };
      var pipeline = new JourneyPipeline<>(budget.pool(), budget.memory() / 2, writer);
      // The text, and a grid that is about as large.
      long bytes = 2L * perBatch * boards.bytesPerBoard();
      for (long next = 0; next < count; next += perBatch) {
        long from = next;
        long to = Math.min(count, from + perBatch);
        pipeline.submit(bytes, solver -> new Made(boards.text(from, to), to));
      }
      pipeline.finish();
      if (output != null) {
        output.commit();
      }
    }
    if (!arguments.has(SEED)) {
      streams.message("--seed " + seed + " makes these boards again");
    }
    return 0;
  }

  /** Makes the folder that -o names, if it ends in a slash or is a folder already. */
  private static Optional<Path> folder(Arguments arguments) {
    String name = arguments.value(Flags.OUTPUT).orElse("");
    Optional<Path> path = Output.path(arguments);
    if (path.isEmpty()
        || !(name.endsWith("/")
            || name.endsWith(File.separator)
            || Files.isDirectory(path.get()))) {
      return Optional.empty();
    }
    try {
      return Files.isDirectory(path.get())
          ? path
          : Optional.of(Files.createDirectories(path.get()));
    } catch (IOException e) {
      throw Failure.badInput("cannot make the folder " + name + ": " + Failure.reason(e));
    }
  }

  /**
   * Names are padded with zeros, so that they sort in order. A file is whole or absent. It is not
   * locked and synced as an {@link Output} is: that takes far longer than making a board again.
   */
  private static void save(Made board, long count, Path folder) {
    String number = Long.toString(board.upTo());
    String zeros = "0".repeat(Long.toString(count).length() - number.length());
    Path file = folder.resolve("board-" + zeros + number + ".in");
    Path draft = folder.resolve("." + file.getFileName() + ".part");
    try {
      try (OutputStream out = Files.newOutputStream(draft)) {
        board.text().writeTo(out);
      } catch (UncheckedIOException e) {
        throw Objects.requireNonNull(e.getCause());
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      draft.toFile().deleteOnExit();
      throw Failure.cannotWrite(file, e);
    }
  }
}
