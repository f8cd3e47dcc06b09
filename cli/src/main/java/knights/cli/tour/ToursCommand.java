package knights.cli.tour;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import knights.cli.graph.GraphFile;
import knights.cli.graph.GraphOptions;
import knights.cli.picture.PictureOptions;
import knights.cli.question.BoardOptions;
import knights.cli.question.Budget;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Seeds;
import knights.cli.terminal.Spelling;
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
          knights tours 8x8 -o tour.svg                a picture; or .png or .pdf
          knights tours 3x4 --kind paths --limit all   every tour
          knights tours 8x8 --random --seed 1          each closed tour is equally likely
          knights tours 8x8 --symmetry half-turn       a tour that looks the same upside down

        Usage: knights tours BOARD|--graph FILE [options]

        BOARD is ROWSxCOLS, a box such as 3x3x4, or a file that draws it: . is a square,
        # a hole, S the start and E the end.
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
        PictureOptions.TITLE,
        Flags.KIND,
        Flags.FROM,
        Flags.TO,
        Flags.PIECE,
        Flags.SHAPE,
        Flags.HOLES,
        Flags.HOLE_MARKS,
        Flags.START_MARK,
        Flags.END_MARK,
        Flags.GRAPH,
        GraphOptions.FORMAT,
        GraphOptions.EDGES,
        Flags.USING,
        Flags.AVOIDING,
        Flags.ONE_SYMMETRY,
        Flags.THREADS,
        Flags.MEMORY,
        Flags.DISK,
        Flags.TIME_LIMIT,
        Flags.FORMAT,
        Flags.OUTPUT,
        Flags.OVERWRITE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    Optional<String> graph = BoardOptions.graphFile(arguments);
    if (graph.isPresent()) {
      arguments.allowOperands(0);
    }
    String word = graph.orElseGet(() -> BoardOptions.operand(arguments));
    if (BoardOptions.fromAll(arguments)) {
      throw Failure.badInput(
          "--from all is for count: name one square, or use --kind paths --limit all");
    }
    Question question =
        graph.isPresent()
            ? BoardOptions.question(GraphFile.only(word, arguments, streams), arguments)
            : BoardOptions.question(word, Kind.CYCLES, arguments, streams);
    long limit = limit(arguments);
    long seed = seed(arguments);
    TourPicture picture =
        PictureOptions.of(arguments)
            .map(it -> new TourPicture(it.format(), it.title()))
            .orElse(null);
    if (picture != null) {
      picture.requireRoom(question.board(), limit == Long.MAX_VALUE ? 1 : limit);
    }
    Format format = picture == null ? Output.format(arguments, Format.TEXT) : Format.TEXT;
    AtomicLong found = new AtomicLong();
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, BoardOptions.inputs(word))) {
      TourWriter writer = new TourWriter(question, format, output.stream());
      Consumer<List<Square>> sink =
          picture == null ? writer::write : tour -> picture.add(question, tour);
      sink = sink.andThen(tour -> found.incrementAndGet());
      Tours tours = tours(question, budget, streams);
      try {
        if (arguments.has(RANDOM)) {
          tours.sample(limit, seed, sink);
        } else {
          tours.list(limit, sink);
        }
      } catch (NoTourException none) {
        boolean cycles = question.kind() == Kind.CYCLES;
        throw Failure.wrong(
            ("there is no " + Phrases.question(question) + ": " + none.getMessage())
                + (cycles ? " (--kind paths looks for tours that need not close)" : ""));
      } catch (CountException stop) {
        writer.finish();
        throw Failure.notDone(outcome(stop, found.get(), arguments) + stop.getMessage());
      }
      writer.finish();
      if (picture != null) {
        picture.write(output.stream());
      }
      output.commit();
    }
    if (arguments.has(RANDOM) && !arguments.has(SEED)) {
      streams.message("--seed " + seed + " draws these tours again");
    } else if (found.get() < limit) {
      streams.message(Spelling.some(found.get(), "tour") + " in all");
    }
    return 0;
  }

  private static Tours tours(Question question, Budget budget, Streams streams) {
    return Tours.of(question)
        .withCounter(budget.counter())
        .onLongSearch(() -> streams.message(STILL_SEARCHING));
  }

  private static String outcome(CountException stop, long found, Arguments arguments) {
    if (stop.reason() != CountException.Reason.TIMED_OUT) {
      return arguments.has(RANDOM) ? "--random needs a count of the board: " : "";
    } else if (found == 0) {
      return "not found, though there may be a tour: ";
    }
    String fate = Output.path(arguments).isEmpty() ? "" : ", and wrote no file";
    return "stopped after " + Spelling.some(found, "tour") + fate + ": ";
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
}
