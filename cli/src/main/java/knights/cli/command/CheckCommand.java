package knights.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.format.tour.Claim;
import knights.cli.format.tour.Referee;
import knights.cli.format.tour.TourReader;
import knights.cli.format.tour.Verdict;
import knights.cli.option.Arguments;
import knights.cli.option.BoardOptions;
import knights.cli.option.Flags;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.cli.text.RowWriter;
import knights.cli.text.TextInput;
import knights.engine.board.Board;
import org.apache.commons.cli.Option;

/** {@code knights check}: says of each tour in a file whether it is one. */
public final class CheckCommand implements Command {
  private static final Option BOARD =
      Flags.valued("board", "BOARD", "ROWSxCOLS or a drawing; default: the rectangle of each tour");

  @Override
  public String help() {
    return """
        Examples:
          knights check tour.txt
          knights check moves.txt --board 8x8 --holes "a1 b1"
          knights tours 6x6 --piece king | knights check - --piece king

        Usage: knights check FILE [options]

        FILE, or - for standard input, holds grids of step numbers from 0 or from 1,
        lists of squares (a1 b3 c5, or 0,0 1,2 2,4), or CSV with tour,step,row,col.
        An empty line ends a tour. The exit code is 1 if any of them is not a tour.
        """;
  }

  @Override
  public List<Option> options() {
    return List.of(
        BOARD, Flags.HOLES, Flags.PIECE, Flags.SHAPE, Flags.FORMAT, Flags.OUTPUT, Flags.OVERWRITE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    String file = arguments.operand("a file of tours, or - for standard input");
    List<Path> inputs = new ArrayList<>(List.of(TextInput.path(file)));
    Optional<Board> board = Optional.empty();
    Optional<String> word = arguments.value(BOARD);
    if (word.isPresent()) {
      board = Optional.of(BoardOptions.board(word.get(), arguments));
      inputs.addAll(BoardOptions.inputs(word.get()));
    }
    Referee referee = new Referee(board, arguments);
    Format format = Format.of(arguments, Format.TEXT);
    try (TextInput input = TextInput.open(file, streams.in());
        Output output = Output.open(arguments, streams, inputs)) {
      TourReader reader = new TourReader(input, board);
      Claim claim = reader.next();
      if (claim == null) {
        throw input.error(
            "no tour found: write a grid of step numbers, a list of squares such as a1 b3 or"
                + " 0,0 1,2, or CSV with the columns tour,step,row,col");
      }
      RowWriter rows =
          format == Format.TEXT ? null : RowWriter.open(format, output.stream(), Verdict.COLUMNS);
      long count = 0;
      long invalid = 0;
      for (; claim != null; claim = reader.next()) {
        Verdict verdict = referee.judge(claim);
        count++;
        invalid += verdict.status() == Verdict.Status.INVALID ? 1 : 0;
        if (rows == null) {
          output.print(verdict.sentence(count));
        } else {
          verdict.writeTo(rows, count);
        }
      }
      if (rows != null) {
        rows.finish();
      }
      output.commit();
      if (count > 1) {
        streams.message(count - invalid + " of " + count + " are tours");
      }
      return invalid > 0 ? Failure.WRONG : 0;
    }
  }
}
