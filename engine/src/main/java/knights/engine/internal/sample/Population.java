package knights.engine.internal.sample;

import static knights.engine.internal.sample.Course.NEEDS;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/**
 * Partial tours that follow a course side by side (sequential Monte Carlo). Each takes or leaves an
 * edge in proportion to the promise of the two, and its weight makes up for the choice. When the
 * weights grow uneven, heavy tours are copied over light ones. No step changes the expected total
 * of the weights, and at the end every promise is 1, so the total estimates the count without bias.
 */
final class Population {
  // What a slot holds, unless its vertex ends a fragment: then it is the slot of the other end.
  private static final int UNTOUCHED = -1;
  private static final int FULL = -2;

  /** Tours are copied once their weights are worth less than this fraction of as many even ones. */
  private static final double EVEN_ENOUGH = 0.7;

  private final Course course;
  private final SplittableRandom random;

  /** For each tour, its slots and then the number of edges that it has taken. */
  private final int[] tours;

  private final int stride;
  private final double[] weights;
  private final int[] copies;
  private int arrived;

  Population(Course course, int size, SplittableRandom random) {
    this.course = course;
    this.random = random;
    stride = course.slots + 1;
    tours = new int[size * stride];
    weights = new double[size];
    copies = new int[size];
  }

  /** Returns the bytes that each tour of a course takes. */
  static long bytesEach(Course course) {
    return Integer.BYTES * (course.slots + 2L) + Double.BYTES;
  }

  /**
   * Makes a run, and returns the logarithm of its value: minus infinity if every tour failed, and
   * NaN if it was stopped.
   */
  double run(BooleanSupplier stopped) {
    Arrays.fill(weights, 1);
    for (int base = 0; base < tours.length; base += stride) {
      tours[base + course.slots] = 0;
      for (int terminal = 0; terminal < course.terminals; terminal++) {
        tours[base + terminal] = 1 - terminal;
      }
    }
    double log = course.logPromise;
    double mean = 1;
    for (arrived = course.terminals; arrived < course.slotOf.length && mean > 0; arrived++) {
      if (stopped.getAsBoolean()) {
        return Double.NaN;
      }
      double sum = 0;
      double squares = 0;
      double scale = 1 / mean;
      for (int tour = 0; tour < weights.length; tour++) {
        double weight = weights[tour] == 0 ? 0 : weights[tour] * scale * extend(tour * stride);
        weights[tour] = weight;
        sum += weight;
        squares += weight * weight;
      }
      mean = sum / weights.length;
      log += Math.log(mean);
      if (sum * mean < EVEN_ENOUGH * squares) {
        even(mean);
      }
    }
    return log;
  }

  /** Returns the fraction of the course that the last run went through. */
  double reached() {
    return (course.firstEdge[arrived] + 1.0) / (course.firstEdge[course.slotOf.length] + 1);
  }

  /** Decides the edges of the vertex that arrives, and returns the factor for the tour's weight. */
  private double extend(int base) {
    int late = course.slotOf[arrived];
    tours[base + late] = UNTOUCHED;
    double factor = 1;
    int last = 2 * course.firstEdge[arrived + 1];
    for (int end = 2 * course.firstEdge[arrived]; end < last; end += 2) {
      int early = course.slotOf[course.vertexAt[end]];
      int earlyMate = tours[base + early];
      int lateMate = tours[base + late];
      int first = NEEDS * end + need(earlyMate);
      int second = NEEDS * (end + 1) + need(lateMate);
      boolean closesEarly = earlyMate == late && tours[base + course.slots] < course.length - 1;
      double taken = closesEarly ? 0 : course.ifTaken[first] * course.ifTaken[second];
      double either = taken + course.ifLeft[first] * course.ifLeft[second];
      factor *= either;
      if (random.nextDouble() * either < taken) {
        int oneEnd = earlyMate == UNTOUCHED ? early : earlyMate;
        int otherEnd = lateMate == UNTOUCHED ? late : lateMate;
        tours[base + early] = FULL;
        tours[base + late] = FULL;
        if (oneEnd != late) {
          tours[base + oneEnd] = otherEnd;
          tours[base + otherEnd] = oneEnd;
        }
        tours[base + course.slots]++;
      }
    }
    return factor;
  }

  private static int need(int mate) {
    return mate >= 0 ? 1 : mate == UNTOUCHED ? 2 : 0;
  }

  /** Gives every tour the mean weight. On average each is kept as many times as it held that. */
  private void even(double mean) {
    double passed = random.nextDouble();
    int given = 0;
    for (int tour = 0; tour < weights.length; tour++) {
      passed += weights[tour] / mean;
      copies[tour] = Math.min((int) passed, weights.length) - given;
      given += copies[tour];
    }
    int spare = 0;
    for (int tour = 0; tour < weights.length; tour++) {
      for (; copies[tour] > 1; copies[tour]--) {
        while (copies[spare] > 0) {
          spare++;
        }
        System.arraycopy(tours, tour * stride, tours, spare * stride, stride);
        copies[spare] = 1;
      }
    }
    // Rounding may leave a place unfilled.
    Arrays.setAll(weights, tour -> copies[tour] * mean);
  }
}
