package knights.cli.count;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import knights.cli.counting.EstimateReport;
import knights.cli.counting.Plan;
import knights.cli.counting.RowCounter;
import knights.cli.counting.RowPrinter;
import knights.cli.counting.RowSampler;
import knights.cli.counting.Run;
import knights.cli.counting.Slot;
import knights.cli.graph.GraphFile;
import knights.cli.graph.GraphOptions;
import knights.cli.question.BoardOptions;
import knights.cli.question.Breakdown;
import knights.cli.question.Budget;
import knights.cli.question.QuestionText;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Streams;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.cli.text.TextInput;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import org.apache.commons.cli.Option;

/** {@code knights count}: the tours of one board, or of each graph in a file. */
public final class CountCommand implements Command {
  @Override
  public String help() {
    return """
        Examples:
          knights count 8x8                      closed tours
          knights count 6x6 --kind paths         every tour
          knights count 5x5 --from all           the tours from each square
          knights count 5x6 --from a1 --to b3    tours between two squares
          knights count 6x6 --by move            the tours that make each move
          knights count 8x8 --part 1..4/16       parts that add up to the whole
          knights count --graph cube.txt         the cycles of each graph in a file
          knights count 9x10 --estimate          the time and memory it would take
          knights count 12x12 --approximate      a sampled value, with its error
          knights count 9x10 --work-dir work     keep checkpoints to go on from
          geng -c 8 | knights count --graph - --keep 1 --format graph6
                                                 the graphs with just one cycle

        Usage: knights count (BOARD | --graph FILE) [options]

        BOARD is ROWSxCOLS, a box such as 3x3x4, or a file that draws it: . is a square,
        # a hole, S the start and E the end.
        The kind is cycles, or paths if --from or --to is given.
        """;
  }

  @Override
  public List<Option> options() {
    List<Option> counting = new ArrayList<>(Flags.COUNTING);
    counting.set(counting.indexOf(Flags.FORMAT), RowFilter.FORMAT);
    return Flags.join(
        counting,
        List.of(RowFilter.KEEP),
        GraphOptions.ALL,
        List.of(Flags.HOLE_MARKS, Flags.START_MARK, Flags.END_MARK, Flags.VARIANT));
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    RowFilter filter = RowFilter.of(arguments);
    if (arguments.has(Flags.APPROXIMATE) || arguments.has(Flags.SEED)) {
      RowSampler.check(arguments);
    }
    Optional<String> path = BoardOptions.graphFile(arguments);
    if (path.isEmpty()) {
      String word = BoardOptions.operand(arguments);
      Question question = BoardOptions.question(word, Kind.CYCLES, arguments, streams);
      return run(
          question, Collections.emptyIterator(), BoardOptions.inputs(word), arguments, streams);
    }
    if (!arguments.operands().isEmpty()) {
      throw Failure.badInput(
          "unexpected '" + arguments.operands().get(0) + "': give a board or --graph, not both");
    }
    List<Path> inputs = List.of(TextInput.path(path.get()));
    try (GraphFile file = new GraphFile(path.get(), arguments, streams)) {
      if (file.isEmpty()) {
        streams.message("there is no graph to count");
        try (Output output = Output.open(arguments, streams, inputs)) {
          Format format = RowFilter.format(arguments);
          new RowPrinter(
                  format,
                  output,
                  streams,
                  List.of(),
                  RowCounter.results(arguments),
                  QuestionText::title,
                  false)
              .finish();
        }
        return 0;
      }
      GraphStream stream = new GraphStream(file, arguments, filter, options());
      if (stream.applies()) {
        report(stream, inputs, arguments, streams);
        return 0;
      }
      Question first = BoardOptions.question(file.first(), arguments);
      Iterator<Question> others = file.rest(graph -> BoardOptions.question(graph, arguments));
      return run(first, others, inputs, arguments, streams);
    }
  }

  /** Answers a question, and those about the other graphs of its file. */
  private static int run(
      Question question,
      Iterator<Question> others,
      List<Path> inputs,
      Arguments arguments,
      Streams streams)
      throws IOException {

    Format format = RowFilter.format(arguments);
    Optional<Path> file = format == Format.CSV ? Output.file(arguments) : Optional.empty();
    if (arguments.has(Flags.ESTIMATE)) {
      if (arguments.has(Flags.SPARK)) {
        streams.message(
            "this estimate is for one machine; docs/cluster.md says how to size a cluster");
      }
      try (Output output = Output.open(arguments, streams, inputs)) {
        EstimateReport.write(plan(question, others, arguments), arguments, format, output.stream());
        output.commit();
      }
    } else if (arguments.has(Flags.APPROXIMATE)) {
      try (Output output = Output.open(arguments, streams, inputs)) {
        List<Slot> slots = plan(question, others, arguments).slots();
        new RowCounter(arguments, streams, false).print(slots, format, output);
      }
    } else if (arguments.has(Flags.PART) && file.isPresent() && !others.hasNext()) {
      // A part may take hours, so a file of them is kept up to date as a sweep's is.
      List<Slot> slots = plan(question, others, arguments).slots();
      new RowCounter(arguments, streams, false).update(file.get(), slots);
    } else {
      report(report -> report.write(question, others), inputs, arguments, streams);
    }
    return 0;
  }

  private static void report(
      CountReport.Task task, List<Path> inputs, Arguments arguments, Streams streams)
      throws IOException {
    try (Budget budget = Budget.of(arguments);
        Output output = Output.open(arguments, streams, inputs)) {
      CountReport report = new CountReport(arguments, streams, budget, output);
      budget.connect();
      try {
        task.write(report);
      } finally {
        budget.showStats(streams);
      }
    }
  }

  /** Returns the questions as a plan with one run. */
  private static Plan plan(Question first, Iterator<Question> others, Arguments arguments) {
    List<Question> topics = new ArrayList<>(List.of(first));
    others.forEachRemaining(topics::add);
    Run run = new Run(Budget.method(arguments), Budget.threads(arguments), false, false);
    return new Plan(topics, Breakdown.of(arguments), List.of(run));
  }
}
