package knights.cli.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import knights.cli.journey.JourneyJudge;
import knights.cli.question.Budget;
import knights.cli.question.Words;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Progress;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.cli.text.Output;
import knights.cli.text.TextInput;
import knights.engine.Counter;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import org.apache.commons.cli.Option;

/** {@code knights judge}: reads standard input, and prints just what an online judge expects. */
public final class JudgeCommand implements Command {
  private static final List<String> JUDGES = List.of("tour", "16959", "16952");

  @Override
  public String help() {
    return """
        Examples:
          echo "3 4  2  0 0  1 0" | knights judge tour
          knights judge 16959 < sample.in

        Usage: knights judge tour|16959|16952 [options]

          tour    In: rows cols, then T, then T pairs row col. Out: the directed
                  cycles, then the paths from each pair's square, one a line.
          16959   In: N, then an N x N grid of 1 to N*N. Out: the least time.
          16952   The same. Out: the least time and the fewest swaps.
        """;
  }

  @Override
  public List<Option> options() {
    return List.of(
        Flags.METHOD,
        Flags.THREADS,
        Flags.MEMORY,
        Flags.DISK,
        Flags.WORK_DIR,
        Flags.TIME_LIMIT,
        Flags.OUTPUT,
        Flags.FORCE);
  }

  @Override
  public int run(Arguments arguments, Streams streams) throws IOException {
    List<String> words = arguments.operands();
    if (words.size() == 2 && JUDGES.contains(words.get(0))) {
      throw Failure.badInput(
          "a judge reads standard input: knights judge " + words.get(0) + " < " + words.get(1));
    }
    String judge = arguments.operand("a judge: " + Spelling.either(JUDGES));
    try (Output output = Output.open(arguments, streams, List.of())) {
      output.print(
          switch (judge) {
            case "tour" -> tours(arguments, streams);
            case "16959", "16952" -> JourneyJudge.answer(streams, judge.equals("16952"));
            default -> throw Failure.badInput(Spelling.unknown("judge", judge, JUDGES));
          });
      output.commit();
    }
    return 0;
  }

  /** Returns the board's directed cycles, and then its paths from each start. */
  private static String tours(Arguments arguments, Streams streams) {
    try (Budget budget = Budget.of(arguments)) {
      Counter counter = budget.counter();
      TourJudgeInput input;
      try (TextInput text = TextInput.open(TextInput.STANDARD_INPUT, streams.in())) {
        input = TourJudgeInput.read(text);
      }
      Question paths = Question.of(input.board(), Kind.PATHS);
      List<Question> lines = new ArrayList<>(List.of(paths.withKind(Kind.CYCLES)));
      input.starts().forEach(start -> lines.add(paths.withFrom(start)));
      Map<Question, String> counts = new HashMap<>();
      try (Progress progress = Progress.start(streams, Words.size(input.board()))) {
        counter
            .withProgress(progress)
            .answerAll(
                List.copyOf(new LinkedHashSet<>(lines)),
                answer -> counts.put(answer.question(), answer.orElseThrow().directed() + "\n"));
      }
      return lines.stream().map(counts::get).collect(Collectors.joining());
    }
  }
}
