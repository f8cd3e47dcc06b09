package knights.engine.internal.batch;

import java.math.BigInteger;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import knights.engine.Count;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Symmetry;
import knights.engine.internal.count.Reduction;
import knights.engine.internal.symmetry.Burnside;
import org.jspecify.annotations.Nullable;

/**
 * A question that is made of others, so that in a batch its terms share work with the rest.
 *
 * @param terms the questions to count in its place
 * @param combine gives its count from theirs, in the same order
 */
record Compound(List<Question> terms, Function<List<Count>, Count> combine) {
  /** Returns whether a question can be counted in no other way, even alone. */
  static boolean isNeeded(Question question) {
    return question.symmetry().orElse(null) == Symmetry.CLASSES;
  }

  /** Returns what a question is made of, if it is best counted so. */
  static @Nullable Compound of(Question question) {
    if (isNeeded(question)) {
      Map<String, Question> terms = Burnside.terms(question);
      return new Compound(List.copyOf(terms.values()), counts -> classes(terms.keySet(), counts));
    }
    boolean bothEnds = question.from().isPresent() && question.to().isPresent();
    if (question.kind() == Kind.UNCLOSABLE && !bothEnds && LengthGroup.isStrip(question)) {
      Question cycles = Question.of(question.board(), Kind.CYCLES).withPiece(question.piece());
      return new Compound(
          List.of(question.withKind(Kind.PATHS), cycles),
          counts -> Reduction.unclosable(question, counts.get(0), counts.get(1)));
    }
    return null;
  }

  /** The identity's term, which comes first and costs most, gives the method or the note. */
  private static Count classes(Collection<String> motions, List<Count> counts) {
    Map<String, BigInteger> terms = new LinkedHashMap<>();
    for (String motion : motions) {
      terms.put(motion, counts.get(terms.size()).undirected().orElseThrow());
    }
    BigInteger classes = Burnside.classes(terms.values());
    Count all = counts.get(0);
    return new Count(classes, Optional.of(classes), all.computation(), all.note(), terms);
  }
}
