package knights.cli.tour;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import knights.cli.question.Words;
import knights.cli.terminal.Failure;
import knights.cli.text.Line;
import knights.cli.tour.WrittenTour.SquareNotation;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** What is particular to the written tours of a box. */
final class BoxTours {
  /** A step's number, and a coordinate for each side. */
  @SuppressWarnings("ArrayRecordComponent")
  record Step(Line line, int number, int[] place) {}

  private BoxTours() {}

  /** Returns the board that a line names, if it holds just a size. */
  static Optional<Board> heading(Line line) {
    try {
      return line.text().contains("x") ? Words.size(line.text().strip()) : Optional.empty();
    } catch (Failure | BadInputException e) {
      throw line.error(String.valueOf(e.getMessage()));
    }
  }

  /** Returns the rows of all the layers of a box together. */
  static int gridRows(Board box) {
    return box.cols() / box.sides().get(1);
  }

  /**
   * Places steps in a box, or else in the smallest that holds them. Coordinates count from 1 if
   * none is 0, and they are not all in a given box from 0.
   */
  static WrittenTour of(List<Step> steps, @Nullable Board given) {
    boolean fromOne =
        steps.stream().flatMapToInt(step -> Arrays.stream(step.place)).allMatch(it -> it > 0)
            && !steps.stream().allMatch(step -> given != null && isIn(given, step));
    WrittenTour tour = new WrittenTour(SquareNotation.COORDINATES, steps.get(0).line);
    tour.origin = fromOne ? 1 : 0;
    Board box = given != null ? given : around(steps, tour.origin);
    tour.box = box;
    for (Step step : steps) {
      int[] place = Arrays.stream(step.place).map(it -> it - tour.origin).toArray();
      Optional<Square> square = box.square(place);
      if (square.isEmpty() && tour.fault.isEmpty()) {
        tour.fault = "step " + step.number + ", " + name(step.place, 0) + ", is outside the box";
      }
      tour.add(step.number, 0, square.map(Square::col).orElse(0));
    }
    return tour;
  }

  private static boolean isIn(Board box, Step step) {
    return box.square(step.place).filter(box::has).isPresent();
  }

  private static Board around(List<Step> steps, int origin) {
    List<Integer> sides = new ArrayList<>();
    for (int axis = 0; axis < steps.get(0).place.length; axis++) {
      int most = 0;
      for (Step step : steps) {
        most = Math.max(most, axis < step.place.length ? step.place[axis] : 0);
      }
      sides.add(most + 1 - origin);
    }
    try {
      return Board.of(sides);
    } catch (BadInputException e) {
      throw steps.get(0).line.error(String.valueOf(e.getMessage()));
    }
  }

  /** Returns coordinates as a file writes them that counts from an origin. */
  static String name(int[] place, int origin) {
    return Arrays.stream(place).mapToObj(it -> Integer.toString(it + origin)).collect(joining(","));
  }
}
