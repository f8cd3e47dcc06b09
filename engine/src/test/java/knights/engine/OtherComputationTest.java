package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Part;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Symmetry;
import org.junit.jupiter.api.Test;

/** A count names the computation that ran, and a repeat never passes for a check. */
class OtherComputationTest {
  private static final Counter COUNTER = Counter.create();
  private static final Question KING = cycles(4, 4).withPiece(Piece.of("king"));

  @Test
  void aWholePassInPlaceOfAMeetingIsNamedAsSuch() {
    Question turned = cycles(6, 6).withSymmetry(Symmetry.QUARTER_TURN);
    Counter meeting = COUNTER.withMethod(Method.MEET);
    assertThat(meeting.count(turned)).isEqualTo(COUNTER.withMethod(Method.FRONTIER).count(turned));
    assertThat(meeting.estimate(turned).method()).contains(Method.FRONTIER);
    assertThat(meeting.count(cycles(6, 6)).method()).contains(Method.MEET);
  }

  @Test
  void theVariantOfASearchIsAnotherMethod() {
    assertThat(COUNTER.count(KING).method()).contains(Method.BACKTRACK);
    Count other = COUNTER.withVariant(1).count(KING);
    assertThat(other.method()).contains(Method.FRONTIER);
    assertThat(other.undirected().orElseThrow()).isEqualTo(2830);
  }

  @Test
  void aVariantThatWouldOnlyRepeatIsRefused() {
    assertThatThrownBy(() -> COUNTER.withMethod(Method.BACKTRACK).withVariant(1).count(KING))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("no variant 1", "backtracking");
    for (Method method : List.of(Method.AUTO, Method.FRONTIER, Method.MEET)) {
      assertThatThrownBy(() -> COUNTER.withMethod(method).withVariant(20).count(cycles(6, 6)))
          .hasMessageContaining("no variant 20");
    }
  }

  @Test
  void theRecordsHaveTheVariantsThatConfirmedThem() {
    Question part = cycles(10, 10).withPart(new Part(7, 8));
    assertThat(COUNTER.withVariant(1).estimate(cycles(9, 10)).method()).isPresent();
    assertThat(COUNTER.withVariant(1).estimate(part).method()).contains(Method.MEET);
    assertThat(COUNTER.withVariant(2).estimate(part).method()).contains(Method.MEET);
  }

  @Test
  void aRecountOfAnUnknownMakerAvoidsWhatWeWouldHaveDone() {
    List<Question> strip = IntStream.rangeClosed(6, 30).mapToObj(n -> cycles(3, 2 * n)).toList();
    Computation pass = new Computation(Method.FRONTIER, 0, false);
    COUNTER
        .recounting(Method.AUTO)
        .countAll(
            strip,
            (question, recount) -> {
              Count usual = COUNTER.count(question);
              assertThat(recount.directed()).isEqualTo(usual.directed());
              assertThat(recount.computation().orElseThrow())
                  .isNotIn(pass, usual.computation().orElseThrow())
                  .returns(false, Computation::repeat);
            });
  }

  @Test
  void aRecountWithNoOtherWayIsMarked() {
    Counter only = COUNTER.withMethod(Method.BACKTRACK).recounting(Method.BACKTRACK);
    assertThat(only.count(KING).computation().orElseThrow().repeat()).isTrue();
  }

  private static Question cycles(int rows, int cols) {
    return Question.of(Board.of(rows, cols), Kind.CYCLES);
  }
}
