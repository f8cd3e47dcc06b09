package knights.engine.internal.frontier.meet;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import knights.engine.internal.frontier.plan.LooseEdge;
import knights.engine.internal.frontier.plan.PassOrder;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A graph's vertices in three sets: those that the near half finishes, those that the far half
 * finishes, and the seam. No edge joins the first two.
 *
 * @param base the order that it was derived from, which the halves follow
 */
record Division(PassOrder base, MeetSymmetries symmetries, BitSet near, BitSet far) {
  /** A seam this small has so few signatures that a meeting needs no key. */
  private static final int SMALL_SEAM = 10;

  /** Each unpaired edge is a step of the meeting's own stage, whose growth is limited. */
  private static final int MOST_UNPAIRED = 4;

  /** Returns an order's best division: by a flip if one serves, and else at its middle. */
  static @Nullable Division of(Problem problem, PassOrder base) {
    MeetSymmetries mirror = MeetSymmetries.of(problem, base);
    Division best = null;
    for (MeetSymmetries symmetries : mirror.withEachFlip(problem)) {
      Division division = reflected(problem.graph(), base, symmetries);
      boolean better =
          division != null && (best == null || division.seam().length < best.seam().length);
      best = better && division != null && division.serves(problem) ? division : best;
    }
    return best != null ? best : opposed(base, mirror);
  }

  /** The seam must be no wider than the pass, and the unpaired edges must leave it a key. */
  private boolean serves(Problem problem) {
    int seam = seam().length;
    if (seam > base.width()) {
      return false;
    }
    BitSet touched = new BitSet();
    int between = 0;
    for (LooseEdge edge : SeamEdges.of(problem, this).unpaired()) {
      touched.set(edge.first());
      touched.set(edge.second() == LooseEdge.HUB ? edge.first() : edge.second());
      between += edge.second() == LooseEdge.HUB ? 0 : 1;
    }
    return between <= MOST_UNPAIRED
        && (seam <= SMALL_SEAM || 2 * touched.cardinality() <= seam + 1);
  }

  /**
   * Returns the division whose far set is the reflection of its near one, or null if they would be
   * empty. The near set takes each vertex of the order that it can, with its mirror image.
   */
  private static @Nullable Division reflected(
      Graph graph, PassOrder base, MeetSymmetries symmetries) {
    BitSet near = new BitSet();
    BitSet far = new BitSet();
    for (int at = 0; at < base.size(); at++) {
      int vertex = base.vertex(at);
      int[] images = symmetries.images(vertex);
      boolean apart = !far.get(vertex) && vertex != images[2] && vertex != images[3];
      for (int next : graph.neighbours(vertex)) {
        apart &= !far.get(next) && next != images[2] && next != images[3];
      }
      if (apart) {
        near.set(images[0]);
        near.set(images[1]);
        far.set(images[2]);
        far.set(images[3]);
      }
    }
    return near.isEmpty() ? null : new Division(base, symmetries, near, far);
  }

  /**
   * Returns the division at the middle of an order, or null if no frontier leaves a vertex beyond
   * it. The near half takes the seam's edges, so it finishes somewhat fewer vertices.
   */
  private static @Nullable Division opposed(PassOrder base, MeetSymmetries symmetries) {
    int chosen = 0;
    for (int cut = 1; cut < base.size(); cut++) {
      int seam = base.frontier(cut).length;
      int beyond = base.size() - cut - seam;
      if (beyond > 0 && !base.splitsPair(cut)) {
        chosen = cut;
        if (cut + seam / 4 >= beyond) {
          break;
        }
      }
    }
    BitSet near = new BitSet();
    BitSet far = new BitSet();
    for (int at = 0; at < base.size(); at++) {
      near.set(base.vertex(at), at < chosen);
      far.set(base.vertex(at), at >= chosen && base.firstTouch(at) >= chosen);
    }
    return chosen == 0 ? null : new Division(base, symmetries, near, far);
  }

  /** Returns the seam's vertices, in rising order. */
  int[] seam() {
    int[] seam = new int[base.size() - near.cardinality() - far.cardinality()];
    for (int vertex = 0, found = 0; found < seam.length; vertex++) {
      if (!near.get(vertex) && !far.get(vertex)) {
        seam[found++] = vertex;
      }
    }
    return seam;
  }

  /** Returns what a checkpoint keeps beside {@link #nearFirst}: the sets' sizes, then the flip. */
  List<Integer> saved() {
    IntArrayList saved = IntArrayList.of(near.cardinality(), far.cardinality());
    saved.addElements(saved.size(), symmetries.flip());
    return saved;
  }

  /** Returns the division that a checkpoint kept. Nothing is chosen again. */
  static Division restore(Problem problem, PassOrder nearFirst, List<Integer> saved) {
    BitSet near = new BitSet();
    BitSet far = new BitSet();
    for (int at = 0; at < nearFirst.size(); at++) {
      near.set(nearFirst.vertex(at), at < saved.get(0));
      far.set(nearFirst.vertex(at), at >= nearFirst.size() - saved.get(1));
    }
    MeetSymmetries mirror = MeetSymmetries.of(problem, nearFirst);
    return new Division(nearFirst, mirror.withFlip(saved.subList(2, saved.size())), near, far);
  }

  /** Returns the near set, the seam and the far set, each in the base order. */
  int[] nearFirst() {
    int[] order = new int[base.size()];
    int[] next = {0, near.cardinality(), base.size() - far.cardinality()};
    for (int at = 0; at < order.length; at++) {
      int vertex = base.vertex(at);
      order[next[near.get(vertex) ? 0 : far.get(vertex) ? 2 : 1]++] = vertex;
    }
    return order;
  }

  /**
   * Returns whether this is reflected and the other not, or else has the smaller reflected seam.
   *
   * @param breakTies whether to go on to the folding, the width and the order itself, so that no
   *     forecast decides what a count's parts are
   */
  boolean isBetter(Division other, boolean breakTies) {
    int order = Boolean.compare(other.symmetries.flips(), symmetries.flips());
    if (order == 0 && (breakTies || symmetries.flips())) {
      order = seam().length - other.seam().length;
    }
    if (order == 0 && breakTies) {
      order = Boolean.compare(symmetries.fold() == null, other.symmetries.fold() == null);
      order = order != 0 ? order : base.width() - other.base.width();
      order = order != 0 ? order : Arrays.compare(seam(), other.seam());
      order = order != 0 ? order : Arrays.compare(nearFirst(), other.nearFirst());
      order = order != 0 ? order : Arrays.compare(symmetries.mirror(), other.symmetries.mirror());
      order = order != 0 ? order : Arrays.compare(symmetries.flip(), other.symmetries.flip());
    }
    return order < 0;
  }
}
