package knights.engine.internal.frontier.meet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import knights.engine.internal.frontier.plan.PassOrder;
import knights.engine.internal.job.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The two symmetries that a meeting can use, each as the image of every vertex. They commute, and
 * each undoes itself. One that is not used is the identity.
 *
 * @param mirror turns each line round, and folds the cuts
 * @param flip takes the near half to the far one
 */
@SuppressWarnings("ArrayRecordComponent")
record MeetSymmetries(int[] mirror, int[] flip) {
  /** Returns an order's mirror, if it keeps the problem's fixed ends, and no flip. */
  static MeetSymmetries of(Problem problem, PassOrder order) {
    int[] identity = identity(order.size());
    int[] mirror = new int[order.size()];
    for (int at = 0; at < mirror.length; at++) {
      mirror[order.vertex(at)] = order.vertex(order.mirror(at));
    }
    return new MeetSymmetries(keepsEnds(problem, mirror) ? mirror : identity, identity);
  }

  /** Returns this mirror with each of the graph's symmetries that can serve as a flip. */
  List<MeetSymmetries> withEachFlip(Problem problem) {
    List<MeetSymmetries> found = new ArrayList<>();
    for (int[] image : problem.graph().symmetries()) {
      boolean fits = keepsEnds(problem, image);
      for (int vertex = 0; vertex < image.length && fits; vertex++) {
        fits = image[image[vertex]] == vertex && image[mirror[vertex]] == mirror[image[vertex]];
      }
      if (fits) {
        found.add(new MeetSymmetries(mirror, image));
      }
    }
    return found;
  }

  MeetSymmetries withFlip(List<Integer> image) {
    return new MeetSymmetries(mirror, image.stream().mapToInt(Integer::intValue).toArray());
  }

  /** Returns the mirror, or null if nothing is folded. */
  int @Nullable [] fold() {
    return isIdentity(mirror) ? null : mirror;
  }

  boolean flips() {
    return !isIdentity(flip);
  }

  /** Returns a vertex, its mirror image, and then their reflections. Some may be the same. */
  int[] images(int vertex) {
    return new int[] {vertex, mirror[vertex], flip[vertex], flip[mirror[vertex]]};
  }

  private static boolean keepsEnds(Problem problem, int[] image) {
    int from = problem.from();
    int to = problem.to() == Problem.ANY ? from : problem.to();
    return from == Problem.ANY
        || (image[from] == from && image[to] == to)
        || (image[from] == to && image[to] == from);
  }

  private static int[] identity(int size) {
    int[] identity = new int[size];
    for (int vertex = 0; vertex < size; vertex++) {
      identity[vertex] = vertex;
    }
    return identity;
  }

  private static boolean isIdentity(int[] image) {
    return Arrays.equals(image, identity(image.length));
  }
}
