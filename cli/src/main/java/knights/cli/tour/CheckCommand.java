package knights.cli.tour;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.graph.GraphFile;
import knights.cli.graph.GraphOptions;
import knights.cli.picture.PictureOptions;
import knights.cli.question.BoardOptions;
import knights.cli.question.HoleMarks;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.cli.text.RowWriter;
import knights.cli.text.TextInput;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** {@code knights check}: says of each tour in a file whether it is one. */
public final class CheckCommand implements Command {
  private static final Option BOARD =
      Flags.valued("board", "BOARD", "a size or a drawing; default: the rectangle of each tour");

  @Override
  public String help() {
    return """
        Examples:
          knights check tour.txt
          knights check moves.txt --board 8x8 --holes "a1 b1"
          knights check tour.txt -o tour.svg
          knights tours 6x6 --piece king | knights check - --piece king

        Usage: knights check FILE [options]

        FILE, or - for standard input, holds grids of step numbers from 0 or from 1,
        lists of squares (a1 b3 c5, or 0,0 1,2 2,4), or CSV with tour,step,row,col.
        A box has --board or its size above it, and its grid goes layer by layer.
        Put an empty line between tours. The exit code is 1 if any is not a tour.
        Any kind of tour passes, unless --kind or another option asks for more.
        """;
  }

  @Override
  public List<Option> options() {
    return List.of(
        BOARD,
        Flags.HOLES,
        Flags.HOLE_MARKS,
        Flags.START_MARK,
        Flags.END_MARK,
        Flags.PIECE,
        Flags.SHAPE,
        Flags.valued("kind", "K", "cycles, paths (default) or unclosable"),
        Flags.valued("from", "SQUARE", "the first square"),
        Flags.TO,
        Flags.GRAPH,
        GraphOptions.FORMAT,
        GraphOptions.EDGES,
        Flags.USING,
        Flags.AVOIDING,
        Flags.ONE_SYMMETRY,
        PictureOptions.TITLE,
        Flags.FORMAT,
        Flags.OUTPUT,
        Flags.OVERWRITE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    String file = arguments.operand("a file of tours, or - for standard input");
    List<Path> inputs = new ArrayList<>(List.of(TextInput.path(file)));
    arguments.value(BOARD).ifPresent(word -> inputs.addAll(BoardOptions.inputs(word)));
    arguments.value(Flags.GRAPH).ifPresent(name -> inputs.add(TextInput.path(name)));
    Question given = given(file, arguments, streams);
    TourPicture picture =
        PictureOptions.of(arguments)
            .map(it -> new TourPicture(it.format(), it.title()))
            .orElse(null);
    Format format = picture == null ? Output.format(arguments, Format.TEXT) : Format.TEXT;
    try (TextInput input = TextInput.open(file, streams.in());
        Output output = Output.open(arguments, streams, inputs)) {
      TourReader reader = new TourReader(input, HoleMarks.of(arguments), given);
      WrittenTour tour = reader.next();
      if (tour == null) {
        throw input.error(
            "no tour found: write a grid of step numbers, a list of squares such as a1 b3 or"
                + " 0,0 1,2, or CSV with the columns tour,step,row,col");
      }
      RowWriter rows = null;
      boolean boxes = tour.box != null;
      long count = 0;
      long valid = 0;
      long drawn = 0;
      for (; tour != null; tour = reader.next()) {
        TourVerdict verdict = new TourReferee(tour, given, arguments).verdict();
        count++;
        valid += verdict.fault().isEmpty() ? 1 : 0;
        if (format != Format.TEXT) {
          if (given == null && boxes != (tour.box != null)) {
            throw tour.start.error(
                "boxes and flat boards have different columns: check them apart");
          }
          rows = rows != null ? rows : RowWriter.open(format, output.stream(), verdict.columns());
          verdict.writeTo(rows, count);
        } else if (picture == null) {
          output.print(verdict.sentence(count));
        } else {
          streams.print(verdict.sentence(count));
          drawn += draw(verdict, picture) ? 1 : 0;
        }
      }
      if (rows != null) {
        rows.finish();
      } else if (picture != null && drawn > 0) {
        picture.write(output.stream());
      }
      if (picture == null || drawn > 0) {
        output.commit();
      }
      if (picture != null && drawn < count) {
        streams.message(
            "drew " + drawn + " of " + count + ": the steps must be in order and on the board");
      }
      if (count > 1) {
        streams.message(valid + " of " + count + " are tours");
      }
      return valid < count ? Failure.WRONG : 0;
    }
  }

  /** Returns the question about --board or --graph, if there is either. */
  private static @Nullable Question given(String file, Arguments arguments, Streams streams) {
    Optional<String> board = arguments.value(BOARD);
    Optional<String> graph = BoardOptions.graphFile(arguments);
    if (BoardOptions.fromAll(arguments)) {
      throw Failure.badInput("--from all is for count: name one square, or leave it out");
    } else if (graph.isEmpty()) {
      if (board.isEmpty()) {
        BoardOptions.refuseEndMarks(arguments);
      }
      return board
          .map(it -> BoardOptions.question(it, Kind.PATHS, arguments, streams))
          .orElse(null);
    } else if (board.isPresent()) {
      throw Failure.badInput("--board is not supported with --graph");
    } else if (file.equals(TextInput.STANDARD_INPUT) && graph.get().equals(file)) {
      throw Failure.badInput("standard input can be read only once: put the graph in a file");
    }
    Kind kind = BoardOptions.kind(arguments, Kind.PATHS);
    return BoardOptions.narrowed(
        Question.of(GraphFile.only(graph.get(), arguments, streams), kind), arguments);
  }

  private static boolean draw(TourVerdict verdict, TourPicture picture) {
    if (!verdict.squares().isEmpty()) {
      Question question = verdict.question();
      boolean cycle = verdict.closed() && question.to().isEmpty();
      picture.add(question.withKind(cycle ? Kind.CYCLES : Kind.PATHS), verdict.squares());
    }
    return !verdict.squares().isEmpty();
  }
}
