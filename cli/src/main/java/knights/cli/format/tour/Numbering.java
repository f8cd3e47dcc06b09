package knights.cli.format.tour;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;

/** Puts step numbers in order. They must run from 0 or from 1, with none twice and none missing. */
final class Numbering {
  private static final int NOWHERE = -1;

  private final int first;
  private final int[] places;
  private final Optional<String> fault;

  Numbering(IntArrayList steps) {
    // With both a 0 and the last number of a run from 1, either reading has the same faults.
    first = steps.contains(0) ? 0 : 1;
    places = new int[steps.size()];
    Arrays.fill(places, NOWHERE);
    String surplus = "";
    for (int place = 0; place < places.length; place++) {
      int step = steps.getInt(place);
      boolean inRange = step >= first && step - first < places.length;
      if (inRange && places[step - first] == NOWHERE) {
        places[step - first] = place;
      } else if (surplus.isEmpty()) {
        surplus = step + (inRange ? " appears " + times(steps, step) : " is out of range");
      }
    }
    int missing = 0;
    while (missing < places.length && places[missing] != NOWHERE) {
      missing++;
    }
    fault =
        surplus.isEmpty()
            ? Optional.empty()
            : Optional.of(surplus + ", " + (first + missing) + " is missing");
  }

  private static String times(IntArrayList steps, int step) {
    long count = steps.intStream().filter(other -> other == step).count();
    return count == 2 ? "twice" : count + " times";
  }

  Optional<String> fault() {
    return fault;
  }

  /** Returns where in the list a step, counted from 0, was written. */
  int place(int step) {
    return places[step];
  }

  /** Returns the number that the file gives to a step counted from 0. */
  int label(int step) {
    return first + step;
  }
}
