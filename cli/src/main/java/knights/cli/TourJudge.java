package knights.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import knights.engine.Counter;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;

/** The judge that asks for a board's directed cycles, and its paths from some squares. */
final class TourJudge {
  private TourJudge() {}

  static String answer(Arguments arguments, Streams streams) throws IOException {
    List<String> words = Words.split(new String(streams.in().readAllBytes(), UTF_8));
    Board board = Board.of(Integer.parseInt(words.get(0)), Integer.parseInt(words.get(1)));
    try (Budget budget = Budget.of(arguments)) {
      Counter counter = budget.counter();
      StringBuilder text = new StringBuilder();
      text.append(counter.count(Question.of(board, Kind.CYCLES)).directed()).append('\n');
      for (int i = 3; i + 1 < words.size(); i += 2) {
        Square from = Words.square(words.get(i) + "," + words.get(i + 1), board.rows());
        text.append(counter.count(Question.of(board, Kind.PATHS).withFrom(from)).directed());
        text.append('\n');
      }
      return text.toString();
    }
  }
}
