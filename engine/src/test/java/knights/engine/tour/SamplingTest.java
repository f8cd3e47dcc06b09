package knights.engine.tour;

import static knights.engine.tour.TourFixtures.question;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import knights.engine.Counter;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;
import knights.engine.internal.frontier.whole.Sampler;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplingTest {
  private static final int DRAWS_PER_TOUR = 30;

  /** A fair sampler is this many standard deviations off, either way, once in 15,000 seeds. */
  private static final double REJECTION = 4;

  /** Returns the chi-square over all directed tours, as a normal deviate (Wilson and Hilferty). */
  private static double deviation(Question question, PathSampler source) throws NoTourException {
    int tours = Counter.create().count(question).directed().intValueExact();
    Map<List<Square>, Integer> seen = new HashMap<>();
    TourFixtures.tours(question)
        .sample(
            source, (long) tours * DRAWS_PER_TOUR, 1, tour -> seen.merge(tour, 1, Integer::sum));
    assertThat(seen.size()).isLessThanOrEqualTo(tours);
    double chiSquare = (double) (tours - seen.size()) * DRAWS_PER_TOUR;
    for (int times : seen.values()) {
      chiSquare += Math.pow(times - DRAWS_PER_TOUR, 2) / DRAWS_PER_TOUR;
    }
    double variance = 2.0 / 9 / (tours - 1);
    return (Math.cbrt(chiSquare / (tours - 1)) - 1 + variance) / Math.sqrt(variance);
  }

  static Stream<Question> questions() {
    Piece king = Piece.of("king");
    Square corner = new Square(0, 0);
    return Stream.of(
        question(3, 4, Kind.PATHS),
        question(5, 5, Kind.PATHS),
        question(5, 6, Kind.CYCLES),
        question(3, 12, Kind.CYCLES).withFrom(new Square(1, 5)),
        question(5, 5, Kind.PATHS).withFrom(corner),
        question(5, 5, Kind.PATHS).withTo(new Square(2, 2)),
        question(5, 5, Kind.PATHS).withFrom(new Square(4, 4)).withTo(corner),
        question(3, 3, Kind.UNCLOSABLE).withPiece(king),
        question(3, 3, Kind.UNCLOSABLE).withPiece(king).withTo(corner),
        question(6, 6, Kind.CYCLES).withSymmetry(Symmetry.HALF_TURN),
        question(3, 14, Kind.CYCLES).withSymmetry(Symmetry.HALF_TURN),
        question(5, 5, Kind.PATHS).withSymmetry(Symmetry.HALF_TURN),
        question(2, 4, Kind.CYCLES).withPiece(king).withSymmetry(Symmetry.LEFT_RIGHT),
        question(2, 2, Kind.CYCLES).withPiece(king).withSymmetry(Symmetry.HALF_TURN),
        question(3, 3, Kind.UNCLOSABLE)
            .withPiece(king)
            .withUsing(List.of(new Move(corner, new Square(1, 1))))
            .withAvoiding(List.of(new Move(corner, new Square(0, 1)))),
        question(1, 2, Kind.UNCLOSABLE).withPiece(king),
        Question.of(Board.of(3, 4).withShape(Shape.TORUS).withHoles(List.of(corner)), Kind.CYCLES)
            .withPiece(Piece.of("wazir")));
  }

  @ParameterizedTest
  @MethodSource("questions")
  void acceptsTheSampler(Question question) throws NoTourException {
    assertThat(deviation(question, Sampler::draw)).isBetween(-REJECTION, REJECTION);
  }

  /** The usual mistake: random walks, of which those that get stuck are thrown away. */
  @Test
  void rejectsRandomWalks() throws NoTourException {
    Question question = question(3, 3, Kind.PATHS).withPiece(Piece.of("king"));
    assertThat(deviation(question, SamplingTest::randomWalks)).isGreaterThan(REJECTION);
  }

  @Test
  void oneSquareHasOneTour() throws NoTourException {
    List<List<Square>> drawn = new ArrayList<>();
    TourFixtures.tours(question(1, 1, Kind.PATHS))
        .sample(Sampler::draw, 2, 1, tour -> drawn.add(tour));
    assertThat(drawn).containsExactly(List.of(new Square(0, 0)), List.of(new Square(0, 0)));
  }

  private static List<int[]> randomWalks(Problem problem, Job job, int count, long seed) {
    Graph graph = problem.graph();
    Random random = new Random(seed);
    List<int[]> tours = new ArrayList<>();
    while (tours.size() < count) {
      List<Integer> walk = new ArrayList<>();
      List<Integer> next = List.of(random.nextInt(graph.size()));
      while (!next.isEmpty()) {
        int vertex = next.get(random.nextInt(next.size()));
        walk.add(vertex);
        next =
            Arrays.stream(graph.neighbours(vertex)).boxed().filter(v -> !walk.contains(v)).toList();
      }
      if (walk.size() == graph.size()) {
        tours.add(walk.stream().mapToInt(Integer::intValue).toArray());
      }
    }
    return tours;
  }
}
