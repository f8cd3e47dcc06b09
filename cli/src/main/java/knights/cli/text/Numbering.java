package knights.cli.text;

import java.util.Arrays;

/** Puts the numbers of a grid or list in order. They must run on, with none twice or missing. */
public final class Numbering {
  private static final int NOWHERE = -1;

  private final int[] numbers;
  private final int first;
  private final int[] places;
  private int stray = NOWHERE;
  private int missing;

  /** Takes numbers that should be {@code first} and those after it, once each. */
  public Numbering(int[] numbers, int first) {
    this.numbers = numbers;
    this.first = first;
    places = new int[numbers.length];
    Arrays.fill(places, NOWHERE);
    for (int place = 0; place < numbers.length; place++) {
      if (isInRange(numbers[place]) && places[numbers[place] - first] == NOWHERE) {
        places[numbers[place] - first] = place;
      } else if (missing++ == 0) {
        stray = place;
      }
    }
  }

  /** Takes the steps of a tour, which run from 0 or from 1. */
  public static Numbering ofSteps(int[] steps) {
    return new Numbering(steps, Arrays.stream(steps).anyMatch(step -> step == 0) ? 0 : 1);
  }

  /** Returns how many numbers are missing, which is as many as are repeats or out of range. */
  public int missing() {
    return missing;
  }

  /** Returns where a number was written; 0 stands for the first number. */
  public int placeOf(int ordinal) {
    return places[ordinal];
  }

  /** Returns where the first repeat, or number out of range, was written. */
  public int strayPlace() {
    return stray;
  }

  /** Returns {@code 7 appears twice, 9}: that stray number, and the first that is missing. */
  public String fault(String outOfRange) {
    int number = numbers[stray];
    long times = Arrays.stream(numbers).filter(other -> other == number).count();
    String repeat = "appears " + (times == 2 ? "twice" : times + " times");
    int absent = 0;
    while (places[absent] != NOWHERE) {
      absent++;
    }
    return number + " " + (isInRange(number) ? repeat : outOfRange) + ", " + (first + absent);
  }

  private boolean isInRange(int number) {
    return number >= first && number - first < places.length;
  }
}
