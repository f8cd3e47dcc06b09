package knights.engine.internal.subsets;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import knights.engine.internal.graph.Automorphisms;
import knights.engine.internal.graph.Graph;

/**
 * A group of a route's symmetries, with every element listed as the image of each vertex. It need
 * not have them all.
 */
final class Symmetries {
  /** After so many symmetries that would make the group too large, no more are tried. */
  private static final int MOST_REJECTED = 4;

  private final List<int[]> elements;

  private Symmetries(List<int[]> elements) {
    this.elements = elements;
  }

  /** Finds a group of at most so many elements. */
  static Symmetries of(Route route, int most) {
    int[] identity = Route.members((1L << route.after.length) - 1);
    List<int[]> group = List.of(identity);
    List<int[]> generators = new ArrayList<>();
    int rejected = 0;
    for (int[] image : most < 2 ? List.<int[]>of() : search(route)) {
      if (rejected < MOST_REJECTED && keeps(route, image) && !contains(group, image)) {
        generators.add(image);
        List<int[]> larger = closure(identity, generators, most);
        if (larger.size() <= most) {
          group = larger;
        } else {
          generators.remove(generators.size() - 1);
          rejected++;
        }
      }
    }
    return new Symmetries(group);
  }

  /** The search ignores directions, and the vertices that are left out stay in place. */
  private static List<int[]> search(Route route) {
    int[][] neighbours = new int[route.after.length][];
    long[] marks = new long[neighbours.length];
    for (int vertex = 0; vertex < marks.length; vertex++) {
      neighbours[vertex] = Route.members(route.after[vertex] | route.before[vertex]);
      long ends = 2 * (route.firsts >>> vertex & 1) + (route.lasts >>> vertex & 1);
      long mark = 4L * Long.bitCount(route.after[vertex]) + ends;
      marks[vertex] = (route.vertices >>> vertex & 1) == 0 ? -2 - vertex : mark;
    }
    return Automorphisms.of(Graph.of(neighbours), marks);
  }

  private static boolean keeps(Route route, int[] image) {
    boolean keeps =
        imageOf(route.vertices, image) == route.vertices
            && imageOf(route.firsts, image) == route.firsts
            && imageOf(route.lasts, image) == route.lasts;
    for (int vertex = 0; vertex < image.length; vertex++) {
      keeps &= imageOf(route.after[vertex], image) == route.after[image[vertex]];
    }
    return keeps;
  }

  private static boolean contains(List<int[]> group, int[] image) {
    for (int[] element : group) {
      if (Arrays.equals(element, image)) {
        return true;
      }
    }
    return false;
  }

  /** Returns all products of the generators, or more than {@code most} of them. */
  private static List<int[]> closure(int[] identity, List<int[]> generators, int most) {
    List<int[]> group = new ArrayList<>(List.of(identity));
    Set<String> seen = new HashSet<>(List.of(new String(identity, 0, identity.length)));
    for (int i = 0; i < group.size() && group.size() <= most; i++) {
      for (int[] generator : generators) {
        int[] product = group.get(i).clone();
        for (int vertex = 0; vertex < product.length; vertex++) {
          product[vertex] = generator[product[vertex]];
        }
        if (seen.add(new String(product, 0, product.length))) {
          group.add(product);
        }
      }
    }
    return group;
  }

  private static long imageOf(long set, int[] image) {
    long moved = 0;
    for (long left = set; left != 0; left &= left - 1) {
      moved |= 1L << image[Long.numberOfTrailingZeros(left)];
    }
    return moved;
  }

  int order() {
    return elements.size();
  }

  /** Returns the powers of one element. */
  Symmetries powersOf(int element) {
    return new Symmetries(closure(elements.get(0), List.of(elements.get(element)), order()));
  }

  /** Returns the elements that take a set to itself. */
  Symmetries keeping(long set) {
    List<int[]> kept = new ArrayList<>();
    for (int[] image : elements) {
      if (imageOf(set, image) == set) {
        kept.add(image);
      }
    }
    return new Symmetries(kept);
  }

  /** Returns the images of a vertex. */
  long orbit(int vertex) {
    long orbit = 0;
    for (int[] image : elements) {
      orbit |= 1L << image[vertex];
    }
    return orbit;
  }

  /** Returns how many images a set has. */
  int images(long set) {
    return order() / keeping(set).order();
  }

  /** Returns whether a set stands for its images, as the least of them. */
  boolean isLeast(long set) {
    for (int[] image : elements) {
      if (imageOf(set, image) < set) {
        return false;
      }
    }
    return true;
  }

  /** Returns a hash of the elements, whatever their order. */
  long fingerprint() {
    long sum = 0;
    for (int[] image : elements) {
      sum += HashCommon.murmurHash3((long) Arrays.hashCode(image));
    }
    return sum;
  }
}
