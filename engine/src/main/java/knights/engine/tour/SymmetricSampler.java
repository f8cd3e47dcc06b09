package knights.engine.tour;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.symmetry.Quotient;
import knights.engine.internal.symmetry.SymmetricTours;

/**
 * Draws symmetric tours: a quotient in proportion to its tours, a tour of it, a lift and a
 * direction.
 */
record SymmetricSampler(SymmetricTours tours, PathSampler quotientSampler) implements PathSampler {
  @Override
  public List<int[]> draw(Problem whole, Job job, int count, long seed) {
    List<Quotient> quotients = tours.quotients();
    // A number below ends[0] stands for a listed tour, and one from ends[i] on for quotient i.
    List<BigInteger> ends = new ArrayList<>(List.of(BigInteger.valueOf(tours.listed().size())));
    for (Quotient quotient : quotients) {
      boolean alone = quotients.size() == 1 && tours.listed().isEmpty();
      ends.add(ends.get(ends.size() - 1).add(alone ? BigInteger.ONE : weight(quotient, job)));
    }
    Random random = new Random(seed);
    List<int[]> drawn = new ArrayList<>();
    int[] wanted = new int[quotients.size()];
    for (int draw = 0; draw < count; draw++) {
      BigInteger number = below(ends.get(quotients.size()), random);
      int place = (int) ends.stream().filter(end -> end.compareTo(number) <= 0).count();
      if (place == 0) {
        drawn.add(tours.listed().get(number.intValue()).clone());
      } else {
        wanted[place - 1]++;
      }
    }
    for (int at = 0; at < wanted.length; at++) {
      Quotient quotient = quotients.get(at);
      if (wanted[at] > 0) {
        quotientSampler
            .draw(quotient.problem(), job, wanted[at], random.nextLong())
            .forEach(tour -> drawn.add(quotient.lifts(tour).draw(random)));
      }
    }
    Collections.shuffle(drawn, random);
    drawn.replaceAll(tour -> random.nextBoolean() ? IntArrays.reverse(tour) : tour);
    return drawn;
  }

  /** Returns the undirected tours that a quotient stands for. */
  private static BigInteger weight(Quotient quotient, Job job) {
    BigInteger count = new FrontierSolver(quotient.problem(), job).solve().get(0);
    return quotient.problem().from() == Problem.ANY ? count.shiftRight(1) : count;
  }

  private static BigInteger below(BigInteger bound, Random random) {
    BigInteger number = new BigInteger(bound.bitLength(), random);
    return number.compareTo(bound) < 0 ? number : below(bound, random);
  }
}
