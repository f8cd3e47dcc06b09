package knights.cli.verify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.counts.Value;
import knights.cli.counts.WrittenCount;
import knights.cli.verify.Recounts.Recount;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;

/**
 * A figure that differs from the right count, and why, if it is a mistake that people often make.
 */
final class Mismatch {
  /** A question that may have been answered in place of the row's, and the words for that slip. */
  private record Mixup(Question question, String cause) {}

  /** Symmetries, directions and their products come to no more than this. */
  private static final int MAX_FACTOR = 16;

  private final Question question;
  private final Value value;
  private final WrittenCount figure;
  private final Recount right;

  /** The questions whose counts may yet explain the figure, the likeliest first. */
  private final List<Mixup> mixups = new ArrayList<>();

  private Optional<String> found;

  /** A figure that should have been the {@code value} count of a row's question. */
  Mismatch(Question question, Value value, WrittenCount figure, Recount right) {
    this.question = question;
    this.value = value;
    this.figure = figure;
    this.right = right;
    found =
        match(right, "")
            .or(this::smallestCycle)
            .or(this::everyStartOfACycle)
            .or(this::halvedAfterOverflow);
    if (question.part().isEmpty()) {
      addMixups();
    }
  }

  /** Has this question tried before all others. */
  void suspect(Question meant, String cause) {
    mixups.add(0, new Mixup(meant, cause));
  }

  /**
   * Tries the next mix-up of every unexplained figure in one batch, so that strips share passes.
   */
  static void explain(List<Mismatch> all, Recounts recounts) {
    List<Mismatch> open = new ArrayList<>(all);
    while (true) {
      open.removeIf(it -> it.found.isPresent() || it.mixups.isEmpty());
      if (open.isEmpty()) {
        return;
      }
      recounts.explore(open.stream().map(it -> it.mixups.get(0).question).toList());
      for (Mismatch mismatch : open) {
        Mixup mixup = mismatch.mixups.remove(0);
        Recount count = recounts.of(mixup.question);
        mismatch.found = count == null ? Optional.empty() : mismatch.match(count, mixup.cause);
      }
    }
  }

  BigInteger rightCount() {
    return right.as(value);
  }

  /** What is wrong, and why, as far as that is known. */
  String words() {
    String why = found.or(this::factor).map(cause -> ": " + cause).orElse("");
    return value.column() + " should be " + rightCount() + ", not " + figure + why;
  }

  private void addMixups() {
    Kind kind = question.kind();
    boolean free = question.to().isEmpty();
    // Each costs a count, so only those are tried that err on the same side as the figure.
    boolean more = figure.value().compareTo(right.as(Value.UNDIRECTED)) > 0;
    boolean less = figure.value().compareTo(right.as(Value.DIRECTED)) < 0;
    boolean some = figure.value().signum() > 0;
    if (kind == Kind.PATHS && less && question.symmetry().isEmpty()) {
      addKind(Kind.UNCLOSABLE, "it leaves out the tours that could close");
    }
    if (kind == Kind.UNCLOSABLE && more) {
      addKind(Kind.PATHS, "it takes in the tours that could close");
    }
    if (kind == Kind.CYCLES && more) {
      addKind(Kind.PATHS, "it counts all paths, not just cycles");
    }
    if (kind != Kind.CYCLES && less && some && free) {
      addKind(Kind.CYCLES, "it counts only the cycles");
    }
    if (some
        && free
        && question.isBasic()
        && (kind == Kind.CYCLES ? more : less || question.from().isPresent())) {
      Question paths = question.withKind(kind == Kind.CYCLES ? Kind.PATHS : kind);
      String cause = kind == Kind.CYCLES ? "it is the count of paths" : "it is the count";
      for (Square corner : corners(question.board())) {
        mixups.add(new Mixup(paths.withFrom(corner), cause + " from one corner (" + corner + ")"));
      }
    }
  }

  private void addKind(Kind kind, String cause) {
    mixups.add(new Mixup(question.withKind(kind), cause));
  }

  private static List<Square> corners(Board board) {
    int bottom = board.rows() - 1;
    int right = board.cols() - 1;
    List<Square> corners = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      corners.add(new Square(corner / 2 * bottom, corner % 2 * right));
    }
    return corners.stream().distinct().filter(board::has).toList();
  }

  /**
   * The slips that lead from a count to the figure, if some do: the one that chose this count, then
   * the wrong direction, then damage.
   */
  private Optional<String> match(Recount count, String slip) {
    Value opposite = value == Value.DIRECTED ? Value.UNDIRECTED : Value.DIRECTED;
    String turned = "it is the " + opposite.column() + " count";
    if (count.as(value).equals(figure.value())) {
      return Optional.of(slip);
    }
    if (count.as(opposite).equals(figure.value())) {
      return Optional.of(and(slip, turned));
    }
    return Damage.between(count.as(value), figure)
        .or(() -> Damage.between(count.as(opposite), figure).map(damage -> and(turned, damage)))
        .map(rest -> and(slip, rest));
  }

  private static String and(String first, String second) {
    return first.isEmpty() ? second : first + ", and " + second;
  }

  private Optional<String> smallestCycle() {
    long squares = question.board().squareCount();
    if (question.kind() != Kind.CYCLES
        || squares >= question.shortestCycle()
        || !figure.value().equals(BigInteger.ONE)) {
      return Optional.empty();
    }
    return Optional.of(
        "it follows the convention, as some OEIS entries do, that "
            + (squares == 1 ? "a single square" : "a move there and back")
            + " is a cycle; here a cycle has "
            + (question.isDirected() ? "two vertices or more" : "three squares or more"));
  }

  private Optional<String> everyStartOfACycle() {
    BigInteger squares = BigInteger.valueOf(question.board().squareCount());
    boolean found =
        question.kind() == Kind.CYCLES
            && (right.as(Value.DIRECTED).multiply(squares).equals(figure.value())
                || right.as(Value.UNDIRECTED).multiply(squares).equals(figure.value()));
    return found ? Optional.of("it counts each cycle once for every square") : Optional.empty();
  }

  /** The last thing to say: that one number is a small multiple of the other. */
  private Optional<String> factor() {
    BigInteger count = right.as(value);
    for (int times = 2; times <= MAX_FACTOR && count.signum() > 0; times++) {
      BigInteger factor = BigInteger.valueOf(times);
      if (count.multiply(factor).equals(figure.value())) {
        return Optional.of("it is " + times + " times the right count");
      } else if (figure.value().multiply(factor).equals(count)) {
        return Optional.of("the right count is " + times + " times as many");
      }
    }
    return Optional.empty();
  }

  private Optional<String> halvedAfterOverflow() {
    if (value != Value.UNDIRECTED || figure.isRounded()) {
      return Optional.empty();
    }
    return Damage.between(right.as(Value.DIRECTED), WrittenCount.of(figure.value().shiftLeft(1)))
        .map(damage -> damage + " before it was halved");
  }
}
