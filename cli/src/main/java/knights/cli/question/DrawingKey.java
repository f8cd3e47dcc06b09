package knights.cli.question;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import org.apache.commons.cli.Option;

/** What each mark of a drawing stands for. A mark that an option names loses its usual meaning. */
final class DrawingKey {
  enum Meaning {
    SQUARE,
    HOLE,
    START,
    END,
    UNKNOWN
  }

  private final Map<String, Meaning> meanings = new HashMap<>();
  private final String square;

  /**
   * A square is a dot. If options name marks, and there is no dot among those that are drawn, it is
   * the commonest mark that has no meaning yet.
   */
  DrawingKey(Arguments arguments, List<String> drawn) {
    HoleMarks.of(arguments).marks().forEach(mark -> name(mark, Meaning.HOLE));
    mark(arguments, Flags.START_MARK).ifPresent(mark -> name(mark, Meaning.START));
    mark(arguments, Flags.END_MARK).ifPresent(mark -> name(mark, Meaning.END));
    boolean dots = meanings.isEmpty() || (drawn.contains(".") && !meanings.containsKey("."));
    usual(arguments.has(Flags.START_MARK) ? "" : "Ss", Meaning.START);
    usual(arguments.has(Flags.END_MARK) ? "" : "Ee", Meaning.END);
    usual(arguments.has(Flags.HOLE_MARKS) && !dots ? "" : "#Xx*", Meaning.HOLE);
    Map<String, Integer> times = new TreeMap<>();
    drawn.forEach(mark -> times.merge(mark, 1, Integer::sum));
    times.keySet().removeIf(mark -> meanings.containsKey(mark) || mark.matches("(-\\d+)?"));
    square =
        dots || times.isEmpty()
            ? "."
            : Collections.max(times.entrySet(), Map.Entry.comparingByValue()).getKey();
    meanings.putIfAbsent(square, Meaning.SQUARE);
  }

  private static Optional<String> mark(Arguments arguments, Option option) {
    Optional<List<String>> marks = arguments.value(option).map(HoleMarks::split);
    if (marks.isPresent() && marks.get().size() != 1) {
      throw Failure.badInput(Flags.name(option) + " needs one character, or a number such as -1");
    }
    return marks.map(it -> it.get(0));
  }

  private void name(String mark, Meaning meaning) {
    if (meanings.computeIfAbsent(mark, unused -> meaning) != meaning) {
      throw Failure.badInput(
          "'" + mark + "' is in two of --hole-marks, --start-mark and --end-mark: name it once");
    }
  }

  private void usual(String marks, Meaning meaning) {
    HoleMarks.split(marks).forEach(mark -> meanings.putIfAbsent(mark, meaning));
  }

  Meaning of(String mark) {
    return meanings.getOrDefault(mark, Meaning.UNKNOWN);
  }

  /** Returns how many of these marks have a meaning. */
  int known(List<String> marks) {
    return (int) marks.stream().filter(meanings::containsKey).count();
  }

  /** Returns the mark of a square. */
  String square() {
    return square;
  }

  /** Returns a mark of a hole, for advice. */
  String hole() {
    List<String> holes = new ArrayList<>(meanings.keySet());
    holes.removeIf(mark -> of(mark) != Meaning.HOLE);
    return holes.isEmpty() ? "a mark of --hole-marks" : Collections.min(holes);
  }
}
