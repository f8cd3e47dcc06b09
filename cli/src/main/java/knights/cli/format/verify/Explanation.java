package knights.cli.format.verify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.format.table.Value;
import knights.cli.format.table.WrittenCount;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;

/** Says why a figure differs from the right count, if it is a mistake that people often make. */
final class Explanation {
  /** A question that may have been answered in place of the row's, and the words for that slip. */
  record Mixup(Question question, String cause) {}

  /** Symmetries, directions and their products come to no more than this. */
  private static final int MAX_FACTOR = 16;

  private final Question question;
  private final Value value;
  private final WrittenCount figure;
  private final Recount.Done right;

  /** Explains a figure that should have been the {@code value} count of a row's question. */
  Explanation(Question question, Value value, WrittenCount figure, Recount.Done right) {
    this.question = question;
    this.value = value;
    this.figure = figure;
    this.right = right;
  }

  /** The cause, if the right count alone shows it. */
  Optional<String> fromOwnCount() {
    return match(right, "").or(this::everyStartOfACycle).or(this::halvedAfterOverflow);
  }

  /** The questions whose counts may explain the figure, the likeliest first. */
  List<Mixup> mixups() {
    List<Mixup> mixups = new ArrayList<>();
    if (question.part().isPresent()) {
      return mixups;
    }
    Kind kind = question.kind();
    boolean free = question.to().isEmpty();
    // Each costs a count, so only those are tried that err on the same side as the figure.
    boolean more = figure.value().compareTo(right.as(Value.UNDIRECTED)) > 0;
    boolean less = figure.value().compareTo(right.as(Value.DIRECTED)) < 0;
    boolean some = figure.value().signum() > 0;
    if (kind == Kind.PATHS && less && question.symmetry().isEmpty()) {
      mixups.add(other(Kind.UNCLOSABLE, "it leaves out the tours that could close"));
    }
    if (kind == Kind.UNCLOSABLE && more) {
      mixups.add(other(Kind.PATHS, "it takes in the tours that could close"));
    }
    if (kind == Kind.CYCLES && more) {
      mixups.add(other(Kind.PATHS, "it counts all paths, not just cycles"));
    }
    if (kind != Kind.CYCLES && less && some && free) {
      mixups.add(other(Kind.CYCLES, "it counts only the cycles"));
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
    return mixups;
  }

  private Mixup other(Kind kind, String cause) {
    return new Mixup(question.withKind(kind), cause);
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
  Optional<String> match(Recount.Done count, String slip) {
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

  private Optional<String> everyStartOfACycle() {
    BigInteger squares = BigInteger.valueOf(question.board().squareCount());
    boolean found =
        question.kind() == Kind.CYCLES
            && (right.as(Value.DIRECTED).multiply(squares).equals(figure.value())
                || right.as(Value.UNDIRECTED).multiply(squares).equals(figure.value()));
    return found ? Optional.of("it counts each cycle once for every square") : Optional.empty();
  }

  /** The last thing to say: that one number is a small multiple of the other. */
  Optional<String> factor() {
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
