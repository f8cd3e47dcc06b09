package knights.engine.internal.symmetry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Symmetry;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.graph.Motion;
import knights.engine.internal.symmetry.Quotient.Action;

/**
 * The undirected tours that one motion maps onto themselves, each in just one of two places: in a
 * quotient, or in a list if the board has only a few squares.
 */
public final class SymmetricTours {
  private final List<Quotient> quotients = new ArrayList<>();
  private final List<int[]> listed = new ArrayList<>();
  private Optional<String> objection = Optional.empty();

  /**
   * Splits up the tours of a question that has a symmetry other than CLASSES.
   *
   * @param graph the question's graph, against whose tours a survey has no objection
   */
  public SymmetricTours(Graph graph, Question question) {
    Symmetry symmetry = question.symmetry().orElseThrow();
    Motion motion = motion(symmetry);
    if (!motion.keeps(question.board())) {
      objection = Optional.of("the board has no " + symmetry + " symmetry");
      return;
    }
    Orbits orbits = new Orbits(graph, question.board(), motion);
    boolean closed = question.kind() == Kind.CYCLES;
    int fixed = orbits.fixed().size();
    if (orbits.period() == 1) {
      add(new Quotient(orbits, Action.NOTHING, closed));
    } else if (fixed > (closed ? 2 : 1)) {
      objection = Optional.of(fixed + " squares lie on the axis, and a tour turns back on each");
    } else {
      if (closed && fixed == 0 && coloursAllowRotation(orbits)) {
        add(new Quotient(orbits, Action.ROTATES, true));
      }
      if (orbits.period() == 2) {
        add(new Quotient(orbits, Action.REVERSES, closed));
      }
    }
    if (objection.isEmpty() && quotients.isEmpty() && listed.isEmpty()) {
      objection = Optional.of("the symmetry could neither rotate nor reverse such a tour");
    }
  }

  /** Returns the motion that a symmetry other than CLASSES names. */
  public static Motion motion(Symmetry symmetry) {
    return switch (symmetry) {
      case CLASSES -> throw new IllegalArgumentException("classes are a count, and no symmetry");
      case HALF_TURN -> Motion.HALF_TURN;
      case QUARTER_TURN -> Motion.QUARTER_TURN;
      case TOP_BOTTOM -> Motion.FLIP_ROWS;
      case LEFT_RIGHT -> Motion.FLIP_COLS;
      case DIAGONAL -> Motion.TRANSPOSE;
    };
  }

  /** A square is as many moves from its image as there are orbits, and each changes the colour. */
  private static boolean coloursAllowRotation(Orbits orbits) {
    int[] colours = orbits.graph.colours();
    return colours[orbits.image(0)] == (orbits.count() % 2 == 0 ? colours[0] : -colours[0]);
  }

  private void add(Quotient quotient) {
    if (quotient.isTiny()) {
      listed.addAll(quotient.tinyTours());
    } else if (quotient.mayHaveTours()) {
      quotients.add(quotient);
    }
  }

  /** Returns the quotients that may have tours: at most two. */
  public List<Quotient> quotients() {
    return quotients;
  }

  /** Returns the other tours, as sequences of vertices. */
  public List<int[]> listed() {
    return listed;
  }

  /** Returns why there is no tour, if there is neither a quotient nor a listed one. */
  public Optional<String> objection() {
    return objection;
  }
}
