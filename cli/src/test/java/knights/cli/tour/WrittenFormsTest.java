package knights.cli.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import knights.cli.Cli;
import knights.cli.count.CountCommand;
import knights.cli.question.BoardOptions;
import knights.cli.question.Words;
import knights.cli.text.InputException;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random boards and tours, written in any form, come back the same or are refused. */
class WrittenFormsTest {
  private static final int TRIALS = 900;

  /** What stands before the grid, between cells, between rows, and after the grid. */
  private static final String[][] LAYOUTS = {
    {"", " ", "\n", ""},
    {"", ",", "\n", ""},
    {"", ";", "\r\n", ""},
    {"", "\t", "\n", ""},
    {"", " ", "\n\n", ""},
    {"| ", " | ", " |\n| ", " |"},
    {"[[", ",", "],[", "]]"},
    {"grid = [[", ", ", "],\n  [", "]]"},
    {"{{", ", ", "}, {", "}}"},
    {"My example\n\n", " ", "\n", "\n\nMade on Monday"}
  };

  private final Random random = new Random(7);

  @TempDir Path folder;

  private String grid(Board board, Function<Square, String> cell, boolean joined) {
    String[] layout = LAYOUTS[random.nextInt(LAYOUTS.length)];
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      List<String> cells = new ArrayList<>();
      for (int col = 0; col < board.cols(); col++) {
        cells.add(cell.apply(new Square(row, col)));
      }
      rows.add(String.join(joined ? "" : layout[1], cells));
    }
    String size = random.nextInt(4) == 0 ? board.rows() + " " + board.cols() + "\n" : "";
    return size + layout[0] + String.join(layout[2], rows) + layout[3] + "\n";
  }

  /** Returns a king's walk of four squares or more, which touches every side of its board. */
  private List<Square> walk(Board frame) {
    while (true) {
      List<Square> walk = new ArrayList<>();
      List<Square> next =
          List.of(new Square(random.nextInt(frame.rows()), random.nextInt(frame.cols())));
      while (!next.isEmpty()) {
        walk.add(next.get(random.nextInt(next.size())));
        next = new ArrayList<>(frame.neighbours(walk.get(walk.size() - 1), Piece.of("king")));
        next.removeAll(walk);
      }
      if (walk.stream().map(Square::row).distinct().count() == frame.rows()
          && walk.stream().map(Square::col).distinct().count() == frame.cols()) {
        return walk;
      }
    }
  }

  private static Board under(List<Square> walk, Board frame) {
    List<Square> holes = new ArrayList<>();
    for (int at = 0; at < frame.squareCount(); at++) {
      holes.add(new Square(at / frame.cols(), at % frame.cols()));
    }
    holes.removeAll(walk);
    return frame.withHoles(holes);
  }

  @Test
  void drawings() throws IOException {
    String[][] keys = {{".", "#", "S", "E"}, {"0", "-1", "1", "2"}, {"0", "1", "2", "3"}};
    int read = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      Board frame = Board.of(2 + random.nextInt(4), 2 + random.nextInt(4));
      List<Square> walk = walk(frame);
      Board board = under(walk, frame);
      String[] key = keys[trial % keys.length];
      Function<Square, String> mark =
          at -> key[walk.indexOf(at) < 0 ? 1 : walk.indexOf(at) < 2 ? 2 + walk.indexOf(at) : 0];
      String text = grid(board, mark, key[0].equals(".") && random.nextBoolean());
      String[] options = {"--hole-marks", key[1], "--start-mark", key[2], "--end-mark", key[3]};
      String file = Files.writeString(folder.resolve("b.txt"), text).toString();
      try {
        var arguments = Cli.arguments(new CountCommand(), options);
        Question question = BoardOptions.question(file, Kind.CYCLES, arguments, Cli.streams());
        assertThat(question.board()).as(text).isEqualTo(board);
        assertThat(question.from()).as(text).contains(walk.get(0));
        assertThat(question.to()).as(text).contains(walk.get(1));
        read++;
      } catch (InputException refusal) {
        assertThat(refusal).as(text).hasMessageContaining("b.txt, line ");
      }
    }
    assertThat(read).isGreaterThan(TRIALS * 95 / 100);
  }

  private String list(List<Square> walk, Board board) {
    int from = random.nextInt(2);
    List<Function<Square, String>> notations =
        List.of(
            at -> Words.chessName(at, board.rows()),
            at -> (at.row() + from) + "," + (at.col() + from),
            at -> "(" + (at.row() + from) + ", " + (at.col() + from) + ")");
    String between = List.of(" ", "\n", " -> ", "-").get(random.nextInt(4));
    return walk.stream().map(notations.get(random.nextInt(3))).collect(Collectors.joining(between))
        + "\n";
  }

  @Test
  void tours() {
    int read = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      Board frame = Board.of(2 + random.nextInt(4), 2 + random.nextInt(4));
      List<Square> walk = walk(frame);
      Board board = under(walk, frame);
      int first = random.nextInt(2);
      boolean grid = random.nextBoolean();
      String text =
          grid
              ? grid(board, at -> board.has(at) ? "" + (first + walk.indexOf(at)) : "#", false)
              : list(walk, board);
      int copies = 1 + random.nextInt(2);
      String file = copies == 1 ? text : text + "\n\nAnother tour\n" + text;
      String ends = " --from " + walk.get(0) + " --to " + walk.get(walk.size() - 1);
      List<String> words = new ArrayList<>(Words.split("check - --piece king" + ends));
      if (!grid) {
        words.addAll(List.of("--board", Words.size(frame), "--holes", Words.holes(board)));
      }
      Cli result = Cli.feed(file, words.toArray());
      if (result.exit() == 2) {
        assertThat(result.err()).as(file + words).contains(", line ");
      } else {
        assertThat(result.exit()).as(file + result).isZero();
        assertThat(result.lines())
            .as(file)
            .hasSize(copies)
            .allMatch(line -> line.contains("tour of " + Words.size(frame)));
        read++;
      }
    }
    assertThat(read).isGreaterThan(TRIALS * 95 / 100);
  }
}
