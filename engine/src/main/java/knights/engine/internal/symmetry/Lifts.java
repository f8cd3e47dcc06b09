package knights.engine.internal.symmetry;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import knights.engine.internal.symmetry.Quotient.Action;
import org.jspecify.annotations.Nullable;

/**
 * The board's tours that one tour of a {@link Quotient} stands for: one for each choice among
 * parallel edges that does not close too soon. There may be none. Each is a sequence of vertices.
 */
public final class Lifts implements Iterable<int[]> {
  private final Quotient quotient;
  private final Orbits orbits;

  /** The orbits in order, from a turning point if there is one; a rotated cycle's first again. */
  private final int[] route;

  /** For each step of the route, its parallel edges. */
  private final int[] choices;

  Lifts(Quotient quotient, int[] tour) {
    this.quotient = quotient;
    orbits = quotient.orbits;
    IntArrayList order = new IntArrayList(tour);
    int pivot = order.indexOf(quotient.pivot());
    if (pivot >= 0) {
      order.addAll(new IntArrayList(tour, 0, pivot));
      order.removeElements(0, pivot + 1);
    } else if (quotient.action == Action.ROTATES) {
      order.add(tour[0]);
    }
    route = order.toIntArray();
    choices = new int[route.length - 1];
    Arrays.setAll(choices, at -> orbits.landings(orbits.base(route[at]), route[at + 1]).size());
  }

  @Override
  public Iterator<int[]> iterator() {
    int[] first =
        Arrays.stream(choices).anyMatch(count -> count == 0) ? null : new int[choices.length];
    return Stream.iterate(first, Objects::nonNull, this::following)
        .map(this::lift)
        .filter(Objects::nonNull)
        .iterator();
  }

  /** Returns one of the tours, each as likely. There must be one. */
  public int[] draw(RandomGenerator random) {
    while (true) {
      int[] tour = lift(Arrays.stream(choices).map(random::nextInt).toArray());
      if (tour != null) {
        return tour;
      }
    }
  }

  private int @Nullable [] following(int[] chosen) {
    int[] next = chosen.clone();
    for (int at = 0; at < next.length; at++) {
      if (++next[at] < choices[at]) {
        return next;
      }
      next[at] = 0;
    }
    return null;
  }

  private int @Nullable [] lift(int[] chosen) {
    IntArrayList walk = IntArrayList.of(orbits.base(route[0]));
    for (int at = 0; at < chosen.length; at++) {
      walk.add(orbits.landings(walk.getInt(at), route[at + 1]).getInt(chosen[at]));
    }
    return switch (quotient.action) {
      case NOTHING -> walk.toIntArray();
      case ROTATES -> repeated(walk);
      case REVERSES -> mirrored(walk);
    };
  }

  /** Each further stretch of the cycle is the one before, turned as far as the walk has come. */
  private int @Nullable [] repeated(IntArrayList walk) {
    int turns = orbits.turns(walk.popInt());
    int[] tour = Arrays.copyOf(walk.toIntArray(), orbits.graph.size());
    for (int at = walk.size(); at < tour.length; at++) {
      tour[at] = tour[at - walk.size()];
      for (int turn = 0; turn < turns; turn++) {
        tour[at] = orbits.image(tour[at]);
      }
    }
    return turns % 2 == 1 ? tour : null;
  }

  /** The walk's image comes first, backwards, without the fixed squares that the two share. */
  private int[] mirrored(IntArrayList walk) {
    IntArrayList tour = new IntArrayList();
    for (int at = walk.size() - 1; at >= 0; at--) {
      if (orbits.image(walk.getInt(at)) != walk.getInt(at)) {
        tour.add(orbits.image(walk.getInt(at)));
      }
    }
    tour.addAll(walk);
    return tour.toIntArray();
  }
}
