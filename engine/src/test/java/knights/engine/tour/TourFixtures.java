package knights.engine.tour;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import knights.engine.Counter;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.NamedGraph;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Watch;

final class TourFixtures {
  private static final String[] PIECES = {
    "knight", "knight", "king", "wazir", "1,2+0,1", "1,1+0,3", "rook"
  };

  private TourFixtures() {}

  /** The limit only keeps a broken search from hanging the build. */
  static Job job() {
    Duration limit = Duration.ofMinutes(5);
    return new Job(ForkJoinPool.commonPool(), 1L << 28, 0, null, 0, new Watch(limit, null, null));
  }

  static Tours tours(Question question) {
    return Tours.of(question)
        .withCounter(
            Counter.create().withMemory(1L << 28).withDisk(0).withTimeLimit(Duration.ofMinutes(5)));
  }

  static Question question(int rows, int cols, Kind kind) {
    return Question.of(Board.of(rows, cols), kind);
  }

  /** Returns whether a tour is found, which must then be valid. */
  static boolean finds(Question question) {
    try {
      if (new TourChecker(question).fault(tours(question).first()).isPresent()) {
        throw new AssertionError("an invalid tour for " + question);
      }
      return true;
    } catch (NoTourException none) {
      return false;
    }
  }

  static List<Square> squares(Board board) {
    return IntStream.range(0, board.rows() * board.cols())
        .mapToObj(cell -> new Square(cell / board.cols(), cell % board.cols()))
        .filter(board::has)
        .toList();
  }

  static List<List<Square>> listAll(Question question) {
    List<List<Square>> found = new ArrayList<>();
    try {
      tours(question).list(Long.MAX_VALUE, found::add);
      return found;
    } catch (NoTourException none) {
      return List.of();
    }
  }

  /** Returns a small question of any piece, shape, holes, kind and ends. */
  static Question randomQuestion(Random random) {
    Piece piece = Piece.of(PIECES[random.nextInt(PIECES.length)]);
    Shape shape = Shape.values()[random.nextInt(Shape.values().length)];
    boolean sparse = piece.equals(Piece.of("wazir")) || piece.equals(Piece.KNIGHT);
    int most = !sparse ? 8 : shape == Shape.PLAIN ? 24 : 12;
    int rows = 1 + random.nextInt(5);
    Board board = Board.of(rows, Math.max(1, most / rows - random.nextInt(2))).withShape(shape);
    for (int holes = random.nextInt(3); holes > 0 && board.squareCount() > 1; holes--) {
      board = board.withHoles(List.of(any(board, random)));
    }
    Question question = Question.of(board, Kind.values()[random.nextInt(3)]).withPiece(piece);
    question = random.nextBoolean() ? question.withFrom(any(board, random)) : question;
    boolean to = question.kind() != Kind.CYCLES && random.nextBoolean();
    return to ? question.withTo(any(board, random)) : question;
  }

  /** Returns a small question about a board or a graph, with moves to use and to avoid. */
  static Question randomQuestionWithMoves(Random random) {
    Question question = randomQuestion(random);
    if (random.nextBoolean()) {
      int size = 1 + random.nextInt(8);
      NamedGraph.Builder graph = NamedGraph.builder("g").vertex("v0");
      for (int edge = 0; edge < 4 * size; edge++) {
        graph.edge("v" + random.nextInt(size), "v" + random.nextInt(size));
      }
      question = Question.of(graph.build(), question.kind());
      question = random.nextBoolean() ? question.withFrom(any(question.board(), random)) : question;
    }
    for (int moves = random.nextInt(4); moves > 0; moves--) {
      Square from = any(question.board(), random);
      List<Square> next = question.neighbours(from);
      if (!next.isEmpty()) {
        Move move = new Move(from, next.get(random.nextInt(next.size())));
        if (!question.using().contains(move) && !question.avoiding().contains(move)) {
          List<Move> one = List.of(move);
          question = random.nextBoolean() ? question.withUsing(one) : question.withAvoiding(one);
        }
      }
    }
    return question;
  }

  static Square any(Board board, Random random) {
    List<Square> squares = squares(board);
    return squares.get(random.nextInt(squares.size()));
  }
}
