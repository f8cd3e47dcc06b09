package knights.engine.internal.frontier.meet;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import knights.engine.internal.frontier.plan.LooseEdge;
import knights.engine.internal.frontier.plan.PassOrder;
import knights.engine.internal.frontier.plan.PassPlan;
import knights.engine.internal.frontier.plan.PassPlanner;
import knights.engine.internal.frontier.plan.SavedPlan;
import knights.engine.internal.frontier.plan.StageCuts;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The first half of a strip cut into seams, one against the next, and one order that serves as the
 * near half of them all and, reflected, as every far half.
 *
 * <pre>
 * | band 2 ... | band 1 | band 0 |        |        ...        |
 * | near       | seam 1 | far, the reflection of a long trunk |
 * </pre>
 *
 * @param bands from the middle outwards
 * @param saved what tells this plan from any other: its classes are followed by the flip
 */
record StripSeams(PassPlan plan, List<Band> bands, SavedPlan saved) {
  /** A seam, and one start of each class whose paths are met there. */
  @SuppressWarnings("ArrayRecordComponent")
  record Band(Seam seam, int[] starts) {}

  /** Returns the seams of a problem's best order, or null if no flip turns that order round. */
  static @Nullable StripSeams of(Problem problem, int variant) {
    List<StageCuts> passes = PassPlanner.candidates(problem);
    if (passes.isEmpty()) {
      return null;
    }
    StageCuts base = passes.get(variant / 2 % passes.size());
    for (MeetSymmetries symmetries :
        MeetSymmetries.of(problem, base.order()).withEachFlip(problem)) {
      int[] borders = borders(problem.graph(), base.order(), symmetries.flip());
      if (borders.length > 1) {
        return of(problem, base, symmetries, borders, variant % 2 == 1);
      }
    }
    return null;
  }

  /**
   * Returns the cuts between the seams, falling from the far side of the middle one. The flip takes
   * what lies before each to the end of the order, and no edge crosses a seam.
   */
  private static int[] borders(Graph graph, PassOrder order, int[] flip) {
    int size = order.size();
    int[] reach = new int[size / 2 + 1];
    boolean[] matched = new boolean[reach.length];
    int lowestImage = size;
    for (int cut = 1; cut < reach.length; cut++) {
      int vertex = order.vertex(cut - 1);
      reach[cut] = Math.max(cut + 1, reach[cut - 1]);
      for (int next : graph.neighbours(vertex)) {
        reach[cut] = Math.max(reach[cut], order.position(next) + 1);
      }
      lowestImage = Math.min(lowestImage, order.position(flip[vertex]));
      matched[cut] = lowestImage == size - cut && !order.splitsPair(cut);
    }
    IntArrayList borders = new IntArrayList();
    for (int cut = size / 2; cut > 0; cut--) {
      if (matched[cut] && borders.isEmpty() && reach[cut] <= size - cut) {
        borders.add(size - cut);
      }
      if (matched[cut] && !borders.isEmpty() && reach[cut] <= borders.topInt()) {
        borders.add(cut);
      }
    }
    return borders.toIntArray();
  }

  private static @Nullable StripSeams of(
      Problem problem,
      StageCuts base,
      MeetSymmetries symmetries,
      int[] borders,
      boolean shortStages) {
    int size = base.order().size();
    int[] vertices = new int[size];
    Arrays.setAll(vertices, base.order()::vertex);
    int count = borders.length - 1;
    int[][] seams = new int[count][];
    int[] nearEnds = new int[count];
    IntArrayList order = new IntArrayList(vertices, 0, borders[count]);
    List<LooseEdge> loose = new ArrayList<>();
    for (int i = count - 1; i >= 0; i--) {
      seams[i] = Arrays.copyOfRange(vertices, borders[i + 1], borders[i]);
      if (seams[i].length > 2 * base.order().width()) {
        return null;
      }
      for (LooseEdge edge : SeamEdges.all(problem, seams[i], symmetries).own()) {
        order.add(size + loose.size());
        loose.add(edge);
      }
      nearEnds[i] = order.size();
      order.addElements(order.size(), seams[i]);
    }
    order.addElements(order.size(), vertices, borders[0], size - borders[0]);
    StageCuts pass = base.rearranged(problem, order.toIntArray(), loose, symmetries.fold());
    if (pass == null) {
      return null;
    }
    int[] farEnds = new int[count];
    Arrays.setAll(farEnds, i -> size - borders[i] + loose.size());
    farEnds[0] = count == 1 ? borders[1] : nearEnds[1] + seams[1].length;
    int[] stops =
        IntStream.concat(IntStream.of(nearEnds), IntStream.of(farEnds)).sorted().toArray();
    PassPlan plan =
        new PassPlan(
            pass,
            new int[0],
            shortStages ? pass.shortest(stops[stops.length - 1]) : pass.through(stops));

    int[] classes = problem.graph().classes();
    boolean[] taken = new boolean[size];
    Band[] bands = new Band[count];
    for (int i = count - 1; i >= 0; i--) {
      IntArrayList starts = new IntArrayList();
      for (int at = i == count - 1 ? 0 : borders[i + 1]; at < borders[i]; at++) {
        if (!taken[classes[vertices[at]]] && problem.graph().mayEnd(vertices[at])) {
          taken[classes[vertices[at]]] = true;
          starts.add(vertices[at]);
        }
      }
      Half near = new Half(plan, plan.stageOf(nearEnds[i]), nearEnds[i]);
      Half far = new Half(plan, plan.stageOf(farEnds[i]), farEnds[i]);
      bands[i] =
          new Band(new Seam(near, far, seams[i], symmetries.flip(), false), starts.toIntArray());
    }
    SavedPlan stages = plan.savedPlan();
    IntArrayList division = new IntArrayList(classes);
    division.addElements(size, symmetries.flip());
    return new StripSeams(
        plan,
        List.of(bands),
        new SavedPlan(stages.order(), stages.mirror(), stages.cuts(), division));
  }
}
