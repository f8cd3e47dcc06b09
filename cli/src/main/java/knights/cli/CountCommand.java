package knights.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SortedMap;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.apache.commons.cli.Option;

/** {@code knights count}: the tours of one board. */
final class CountCommand implements Command {
  @Override
  public String help() {
    return """
        Examples:
          knights count 8x8                      closed tours
          knights count 6x6 --kind paths         every tour
          knights count 5x5 --from all           the tours from each square
          knights count 5x6 --from a1 --to b3    tours between two squares
          knights count 9x10 --estimate          what it would take
          knights count 9x10 --work-dir work     go on after a kill or a crash

        Usage: knights count BOARD [options]

        BOARD is ROWSxCOLS, or a file that draws it: . is a square, # a hole.
        The kind is cycles, or paths if --from or --to is given.
        """;
  }

  @Override
  public List<Option> options() {
    return List.of(
        Flags.KIND,
        Flags.FROM,
        Flags.TO,
        Flags.PIECE,
        Flags.SHAPE,
        Flags.HOLES,
        Flags.METHOD,
        Flags.THREADS,
        Flags.MEMORY,
        Flags.DISK,
        Flags.WORK_DIR,
        Flags.TIME_LIMIT,
        Flags.FORMAT,
        Flags.OUTPUT,
        Flags.FORCE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    String word = arguments.operand("a board, such as 8x8");
    Question question = BoardOptions.question(BoardOptions.board(word, arguments), arguments);
    Format format = Format.of(arguments, Format.TEXT);
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, BoardOptions.inputs(word))) {
      List<CountRow> rows = new ArrayList<>();
      String text;
      try (Progress progress = Progress.start(streams, Words.size(question.board()))) {
        Counter counter = budget.counter().withProgress(progress);
        long started = System.nanoTime();
        if (BoardOptions.fromAll(arguments)) {
          SortedMap<Square, Count> counts = counter.countFromEach(question);
          OptionalDouble seconds = OptionalDouble.of((System.nanoTime() - started) / 1e9);
          for (Map.Entry<Square, Count> entry : counts.entrySet()) {
            rows.add(
                CountRow.of(
                    question.withFrom(entry.getKey()),
                    entry.getValue(),
                    budget.threads(),
                    seconds));
            seconds = OptionalDouble.empty();
          }
          text = CountText.grid(question, counts);
        } else {
          Count count = counter.count(question);
          OptionalDouble seconds = OptionalDouble.of((System.nanoTime() - started) / 1e9);
          rows.add(CountRow.of(question, count, budget.threads(), seconds));
          text = CountText.of(question, count);
        }
      }
      if (format == Format.TEXT) {
        output.print(text);
      } else {
        RowWriter writer = RowWriter.open(format, output.stream(), CountRow.COLUMNS);
        for (CountRow row : rows) {
          row.writeTo(writer);
        }
        writer.finish();
      }
      output.commit();
    }
    return 0;
  }
}
