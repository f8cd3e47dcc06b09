package knights.engine.internal.meet;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import knights.engine.internal.frontier.plan.LooseEdge;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.frontier.plan.StageCuts;
import knights.engine.internal.frontier.plan.SweepOrder;
import knights.engine.internal.frontier.plan.SweepPlan;
import knights.engine.internal.frontier.plan.SweepPlanner;
import knights.engine.internal.job.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The two halves of one count, cut into stages. Like a sweep's plan, it never depends on threads or
 * memory.
 *
 * @param parts how it is split, if it is
 * @param trunkStages how many of the near half's stages serve every part
 * @param saved what a checkpoint keeps: the order and its mirror, the near cuts, and the flip
 */
record MeetPlan(Seam seam, @Nullable Parts parts, int trunkStages, SavedPlan saved) {
  /** Groups this small are met in the cache, so the last stage may as well be longer. */
  private static final double GROUP_ENTRIES = 1e5;

  /**
   * Plans a count, or returns null if the graph has no two halves.
   *
   * @param variant odd ones take other seam edges, or else other stages, and every second one the
   *     next order. A part keeps its seam, and so its count, in every variant
   */
  static @Nullable MeetPlan of(Problem problem, int variant, int parts) {
    List<StageCuts> sweeps = SweepPlanner.candidates(problem);
    Division best = null;
    for (int i = 0; i < sweeps.size(); i++) {
      int turn = problem.isWhole() ? (i + variant / 2) % sweeps.size() : i;
      Division division = Division.of(problem, sweeps.get(turn).order());
      if (division != null && (best == null || division.compare(best) < 0)) {
        best = division;
        if (problem.isWhole()) {
          break;
        }
      }
    }
    return best == null ? null : of(problem, variant, parts, best, sweeps.get(0), null);
  }

  /** Returns the plan that a checkpoint was made with. */
  static MeetPlan restore(Problem problem, int variant, int parts, SavedPlan saved) {
    SavedPlan whole = new SavedPlan(saved.order(), saved.mirror(), List.of(0), List.of());
    StageCuts base = SweepPlanner.restore(problem, whole).sweep();
    MeetSymmetries symmetries = MeetSymmetries.of(problem, base.order());
    Division division =
        saved.classes().isEmpty()
            ? Division.opposed(base.order(), symmetries)
            : Division.reflected(
                problem.graph(), base.order(), symmetries.withFlip(saved.classes()));
    int[] cuts = new IntArrayList(saved.cuts()).toIntArray();
    return requireNonNull(of(problem, variant, parts, requireNonNull(division), base, cuts));
  }

  private static @Nullable MeetPlan of(
      Problem problem,
      int variant,
      int partCount,
      Division division,
      StageCuts model,
      int @Nullable [] givenCuts) {
    MeetSymmetries symmetries = division.symmetries();
    SeamEdges usual = SeamEdges.of(problem, division, false);
    SeamEdges edges =
        problem.isWhole() && variant % 2 == 1 ? SeamEdges.of(problem, division, true) : usual;
    boolean otherStages =
        problem.isWhole() ? variant % 2 == 1 && usual.own().equals(edges.own()) : variant > 0;
    boolean hub = model.target().hasHub();
    Parts parts =
        partCount == 1 ? null : new Parts(problem.graph(), division, edges, hub, partCount);

    int[] order = division.nearFirst();
    int finished = division.near().cardinality();
    int[] seam = division.seam();
    int[] stops = {};
    if (parts != null && symmetries.flips()) {
      stops = settleEarly(problem, order, finished, seam.length / 2, parts.leading(), symmetries);
    }
    StageCuts near = withLoose(problem, model, order, finished, edges.both(), symmetries);
    if (near == null) {
      return null;
    }
    int ownEnd = finished + edges.own().size();
    int end = ownEnd + edges.unpaired().size();
    int[] cuts = givenCuts;
    if (cuts == null) {
      int lastStart = lastStart(near, seam, finished, ownEnd, end, symmetries.flip());
      stops = Arrays.copyOf(stops, stops.length + 1);
      stops[stops.length - 1] = lastStart;
      cuts = otherStages ? near.shortest(lastStart) : near.through(stops);
    }
    Half nearHalf = new Half(new SweepPlan(near, new int[0], cuts), cuts.length - 1, end);
    Half farHalf =
        symmetries.flips()
            ? new Half(nearHalf.plan(), nearHalf.stages(), ownEnd)
            : opposite(problem, model, division);
    if (farHalf == null) {
      return null;
    }
    int trunkStages =
        parts == null
            ? nearHalf.stages()
            : nearHalf.plan().stageOf(Math.max(0, finished - seam.length / 2));
    SavedPlan saved =
        new SavedPlan(
            IntArrayList.wrap(symmetries.flips() ? order : division.baseOrder()),
            IntArrayList.wrap(symmetries.fold() == null ? new int[0] : symmetries.mirror()),
            IntArrayList.wrap(cuts),
            IntArrayList.wrap(symmetries.flips() ? symmetries.flip() : new int[0]));
    return new MeetPlan(
        new Seam(nearHalf, farHalf, seam, symmetries.flip(), symmetries.flips()),
        parts,
        trunkStages,
        saved);
  }

  int partCount() {
    return parts == null ? 1 : parts.count();
  }

  List<Integer> allParts() {
    List<Integer> all = new ArrayList<>();
    while (all.size() < partCount()) {
      all.add(all.size() + 1);
    }
    return all;
  }

  /** Returns a part's likely share of the work. */
  double share(int part) {
    return parts == null ? 1 : parts.share(part);
  }

  /**
   * Rearranges the last few finished vertices so that those next to some seam vertices come first,
   * and returns the cuts around them. From there on a part has few blocks to build.
   */
  private static int[] settleEarly(
      Problem problem,
      int[] order,
      int finished,
      int few,
      int[] leading,
      MeetSymmetries symmetries) {
    int start = Math.max(0, finished - few);
    start -= start > 0 && symmetries.mirror()[order[start]] == order[start - 1] ? 1 : 0;
    IntArrayList first = new IntArrayList();
    IntArrayList others = new IntArrayList();
    for (int vertex : Arrays.copyOfRange(order, start, finished)) {
      boolean next = Arrays.stream(leading).anyMatch(in -> problem.graph().adjacent(vertex, in));
      (next ? first : others).add(vertex);
    }
    first.getElements(0, order, start, first.size());
    others.getElements(0, order, start + first.size(), others.size());
    return new int[] {start, start + first.size()};
  }

  /** Lays out an order with some loose edges after its first few vertices. */
  private static @Nullable StageCuts withLoose(
      Problem problem,
      StageCuts model,
      int[] order,
      int finished,
      List<LooseEdge> edges,
      MeetSymmetries symmetries) {
    IntArrayList all = new IntArrayList(order);
    for (int i = 0; i < edges.size(); i++) {
      all.add(finished + i, order.length + i);
    }
    return model.rearranged(problem, all.toIntArray(), edges, symmetries.fold());
  }

  /** Returns the far half of a division with no flip: its order backwards, up to the seam. */
  private static @Nullable Half opposite(Problem problem, StageCuts model, Division division) {
    int[] order = IntArrays.reverse(division.nearFirst());
    int finished = division.far().cardinality();
    StageCuts far = withLoose(problem, model, order, finished, List.of(), division.symmetries());
    if (far == null) {
      return null;
    }
    int[] cuts = far.through(finished);
    return new Half(new SweepPlan(far, new int[0], cuts), cuts.length - 1, finished);
  }

  /**
   * The last stage takes in seam edges while its key has half of the seam, or its groups are small.
   */
  private static int lastStart(
      StageCuts near, int[] seam, int finished, int ownEnd, int end, int[] flip) {
    SweepOrder order = near.order();
    int start = ownEnd;
    for (int cut = ownEnd - 1; cut >= finished; cut--) {
      int key = 0;
      for (int vertex : seam) {
        int touch =
            Math.min(
                order.nextTouch(order.position(vertex), cut),
                order.nextTouch(order.position(flip[vertex]), cut));
        key += touch >= end ? 1 : 0;
      }
      boolean small =
          2 * key >= seam.length - 1 || near.largestGroup(cut, end, key) <= GROUP_ENTRIES;
      if (!small || near.growthBits(cut, end) > StageCuts.MAX_GROWTH_BITS) {
        break;
      }
      start = order.splitsPair(cut) ? start : cut;
    }
    return start;
  }
}
