package knights.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import knights.cli.format.tour.GridWriter;
import knights.cli.format.tour.Phrases;
import knights.cli.format.tour.StepWriter;
import knights.cli.format.tour.TourWriter;
import knights.cli.option.Arguments;
import knights.cli.option.BoardOptions;
import knights.cli.option.Budget;
import knights.cli.option.Flags;
import knights.cli.option.Quantities;
import knights.cli.option.Seeds;
import knights.cli.picture.PictureFormat;
import knights.cli.picture.TourPicture;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.engine.CountException;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.tour.NoTourException;
import knights.engine.tour.Tours;
import org.apache.commons.cli.Option;

/** {@code knights tours}: finds, lists, samples and draws tours. */
public final class ToursCommand implements Command {
  private static final Option LIMIT = Flags.valued("limit", "N|all", "how many tours; default: 1");

  private static final Option RANDOM =
      Flags.toggle("random", "draw tours exactly uniformly; one may come twice");

  private static final Option TITLE = Flags.valued("title", "TEXT", "for a picture; \"\" for none");
  private static final Option SEED =
      Flags.valued("seed", "S", "for --random; default: a new one, which is shown");

  private static final String STILL_SEARCHING =
      "still searching; there may be no tour, and --time-limit sets an end";

  @Override
  public String help() {
    return """
        Examples:
          knights tours 8x8                            a closed tour, as a grid of step numbers
          knights tours 999x999 --from a1              a path from a square
          knights tours 8x8 -o tour.svg                a picture; or tour.png
          knights tours 3x4 --kind paths --limit all   every tour
          knights tours 8x8 --random --seed 1          each closed tour is equally likely

        Usage: knights tours BOARD [options]

        BOARD is ROWSxCOLS, or a file that draws it: . is a square, # a hole.
        The kind is cycles, or paths if --from or --to is given.
        The exit code is 1 if it is proved that there is no tour, and 3 if time runs out.
        """;
  }

  @Override
  public List<Option> options() {
    return List.of(
        LIMIT,
        RANDOM,
        SEED,
        TITLE,
        Flags.KIND,
        Flags.FROM,
        Flags.TO,
        Flags.PIECE,
        Flags.SHAPE,
        Flags.HOLES,
        Flags.THREADS,
        Flags.MEMORY,
        Flags.DISK,
        Flags.TIME_LIMIT,
        Flags.FORMAT,
        Flags.OUTPUT,
        Flags.FORCE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    String word = BoardOptions.operand(arguments);
    if (BoardOptions.fromAll(arguments)) {
      throw Failure.badInput(
          "--from all is for count: name one square, or use --kind paths --limit all");
    }
    Question question = BoardOptions.question(BoardOptions.board(word, arguments), arguments);
    long limit = limit(arguments);
    long seed = seed(arguments);
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, BoardOptions.inputs(word))) {
      Relay relay = new Relay(writer(question, limit, arguments, output));
      Tours tours =
          Tours.of(question)
              .withPool(budget.pool())
              .withBudget(budget.memory(), budget.disk().orElse(Long.MAX_VALUE))
              .onLongSearch(() -> streams.message(STILL_SEARCHING));
      Optional<String> time = arguments.value(Flags.TIME_LIMIT);
      if (time.isPresent()) {
        tours = tours.withTimeLimit(Quantities.duration("--time-limit", time.get()));
      }
      try {
        if (arguments.has(RANDOM)) {
          tours.sample(limit, seed, relay);
        } else {
          tours.list(limit, relay);
        }
      } catch (NoTourException none) {
        throw Failure.wrong(explain(question, none));
      } catch (CountException stop) {
        boolean shown = relay.written > 0 && Output.path(arguments).isEmpty();
        if (shown) {
          relay.writer.finish();
        }
        String task = arguments.has(RANDOM) ? "--random needs a count of the board: " : "";
        throw Failure.notDone(
            stop.reason() == CountException.Reason.TIMED_OUT
                ? explain(stop, relay.written, shown)
                : task + stop.getMessage());
      }
      relay.writer.finish();
      output.commit();
      if (arguments.has(RANDOM) && !arguments.has(SEED)) {
        streams.message("--seed " + seed + " draws these tours again");
      } else if (relay.written < limit) {
        streams.message(Phrases.tours(relay.written) + " in all");
      }
    }
    return 0;
  }

  private static long seed(Arguments arguments) {
    if (arguments.has(SEED) && !arguments.has(RANDOM)) {
      throw Failure.badInput("--seed is for --random: without it, every run gives the same tours");
    }
    return Seeds.of(arguments.value(SEED));
  }

  private static long limit(Arguments arguments) {
    String word = arguments.value(LIMIT).orElse("1").strip();
    if (word.equalsIgnoreCase("all") && arguments.has(RANDOM)) {
      throw Failure.badInput("--random never runs out of tours: give --limit a number");
    }
    return word.equalsIgnoreCase("all")
        ? Long.MAX_VALUE
        : Quantities.whole("--limit, unless it is all,", word, 1, Long.MAX_VALUE);
  }

  private static TourWriter writer(
      Question question, long limit, Arguments arguments, Output output) {
    String extension = Output.extension(arguments);
    if (!arguments.has(Flags.FORMAT)) {
      if (PictureFormat.of(extension).isPresent()) {
        var picture = new TourPicture(PictureFormat.of(extension).get(), arguments.value(TITLE));
        picture.requireRoom(question.board(), limit == Long.MAX_VALUE ? 1 : limit);
        return new TourWriter() {
          @Override
          public void write(List<Square> tour) {
            picture.add(question, tour);
          }

          @Override
          public void flush() {}

          @Override
          public void finish() throws IOException {
            picture.write(output.stream());
          }
        };
      }
      if (List.of("jpg", "jpeg", "gif", "eps", "webp").contains(extension)) {
        throw Failure.badInput("cannot draw a ." + extension + " picture: use .svg, .png or .pdf");
      }
    }
    if (arguments.has(TITLE)) {
      throw Failure.badInput(
          "--title is for a picture: give -o with .svg, .png or .pdf, and no --format");
    }
    Format format = Format.of(arguments, Format.TEXT);
    return format == Format.TEXT
        ? new GridWriter(question.board(), output.stream())
        : new StepWriter(format, output.stream());
  }

  private static String explain(Question question, NoTourException none) {
    boolean cycles = question.kind() == Kind.CYCLES;
    return "there is no "
        + Phrases.question(question)
        + ": "
        + none.getMessage()
        + (cycles ? " (--kind paths looks for tours that need not close)" : "");
  }

  private static String explain(CountException stop, long written, boolean shown) {

    if (written == 0) {
      return "not found, though there may be a tour: " + stop.getMessage();
    }
    String fate = shown ? "" : ", and wrote no file";
    return "stopped after " + Phrases.tours(written) + fate + ": " + stop.getMessage();
  }

  /** Passes tours to a writer, and flushes it often enough to notice a reader that has left. */
  private static final class Relay implements Consumer<List<Square>> {
    private static final long FLUSH_NANOS = 50_000_000;

    private final TourWriter writer;
    private long written;
    private long flushed = System.nanoTime() - FLUSH_NANOS;

    Relay(TourWriter writer) {
      this.writer = writer;
    }

    @Override
    public void accept(List<Square> tour) {
      try {
        writer.write(tour);
        written++;
        if (System.nanoTime() - flushed >= FLUSH_NANOS) {
          writer.flush();
          flushed = System.nanoTime();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
