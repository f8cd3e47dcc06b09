package knights.engine.internal.symmetry;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import knights.engine.board.Board;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;
import knights.engine.internal.graph.Motion;

/**
 * Burnside's rule: the number of classes is the mean, over the motions that keep the board, of the
 * tours that each maps onto themselves.
 */
public final class Burnside {
  private Burnside() {}

  /** Returns the question for each motion that keeps the board, by name, the identity first. */
  public static Map<String, Question> terms(Question classes) {
    Board board = classes.board();
    Map<String, Question> terms = new LinkedHashMap<>();
    terms.put("identity", about(board, classes));
    for (Symmetry symmetry : Symmetry.values()) {
      if (symmetry != Symmetry.CLASSES && SymmetricTours.motion(symmetry).keeps(board)) {
        Question kept = about(board, classes).withSymmetry(symmetry);
        terms.put(symmetry.toString(), kept);
        if (symmetry == Symmetry.QUARTER_TURN) {
          terms.put("quarter-turn back", kept);
        }
      }
    }
    if (Motion.ANTI_TRANSPOSE.keeps(board)) {
      List<Square> holes = new ArrayList<>();
      for (Square hole : board.holes()) {
        holes.add(Motion.FLIP_COLS.apply(hole, board));
      }
      Board flipped = Board.of(board.rows(), board.cols()).withHoles(holes);
      terms.put("other diagonal", about(flipped, classes).withSymmetry(Symmetry.DIAGONAL));
    }
    return terms;
  }

  private static Question about(Board board, Question classes) {
    return Question.of(board, classes.kind()).withPiece(classes.piece());
  }

  /** Returns the mean of the terms' undirected counts. Only a wrong term can leave a remainder. */
  public static BigInteger classes(Collection<BigInteger> terms) {
    BigInteger sum = terms.stream().reduce(BigInteger.ZERO, BigInteger::add);
    BigInteger[] mean = sum.divideAndRemainder(BigInteger.valueOf(terms.size()));
    if (mean[1].signum() != 0) {
      throw new IllegalStateException(
          "Burnside's sum of " + terms + " does not divide by " + terms.size());
    }
    return mean[0];
  }
}
