package knights.engine.internal.frontier;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The count that the method is known by, at full size. */
class ChessboardTest {
  @ParameterizedTest
  @EnumSource(names = {"FRONTIER", "MEET"})
  void eachEndingFindsTheClosedTours(Method ending) {
    Count count =
        Counter.create().withMethod(ending).count(Question.of(Board.of(8, 8), Kind.CYCLES));
    assertThat(count.undirected())
        .as("OEIS A001230")
        .hasValue(BigInteger.valueOf(13_267_364_410_532L));
    assertThat(count.method()).hasValue(ending);
  }
}
