package knights.engine.internal.frontier.meet;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import knights.engine.internal.frontier.plan.SlotMap;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.stage.Block;
import knights.engine.internal.frontier.stage.BuildOrder;
import knights.engine.internal.frontier.stage.Cohorts;
import knights.engine.internal.frontier.stage.Diagram;
import knights.engine.internal.frontier.stage.Portion;
import knights.engine.internal.frontier.stage.RecordSink;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Takes a cohort of each half through its last stage, and adds up the tours that their blocks make
 * together. The finished halves are never stored. What it writes is a cut of one state, whose count
 * is the sum.
 *
 * <p>The far half's cut comes in place of a pruning set; without one, the near cut serves as both.
 *
 * @param pairings the partner of a signature; and, if the far cut is folded, its mirror image
 * @param symmetries maps of near signatures that keep the number of tours, the identity apart. They
 *     read and write only the slots in {@code paired}
 * @param paired the slots whose degrees those maps speak of; they include the key
 */
record Meeting(Stage near, Stage far, List<Pairing> pairings, List<SlotMap> symmetries, long paired)
    implements Transfer {
  @Override
  public int buckets() {
    return 1;
  }

  @Override
  public boolean needsWholeBucket() {
    return true;
  }

  @Override
  public void apply(
      List<byte[]> pages,
      @Nullable List<byte[]> farPages,
      Portion portion,
      Workspace space,
      RecordSink sink) {
    Cohorts farCohorts = farPages == null ? space.input : space.allowed;
    space.input.readCounts(pages, near.in().keyMask());
    if (farPages != null) {
      farCohorts.readCounts(farPages, far.in().keyMask());
    }
    CohortMeeting cohorts = space.tool(CohortMeeting.class, CohortMeeting.MAKER);
    space.diagram.use(near, space.input);
    cohorts.farDiagram.use(far, farCohorts);
    BuildOrder order = new BuildOrder(space.diagram, near.steps(), portion);
    long[] keys = space.input.sortedKeys();
    long[] workBefore = new long[keys.length + 1];
    for (int i = 0; i < keys.length; i++) {
      long farEntries = leads(keys[i]) ? farCohorts.entries(farKey(keys[i])) : 0;
      long work = farEntries == 0 ? 0 : farEntries + space.input.entries(keys[i]);
      workBefore[i + 1] = workBefore[i] + work;
    }
    double total = (double) workBefore[keys.length];
    for (int i = 0; i < keys.length; i++) {
      double from = workBefore[i] / total;
      double to = workBefore[i + 1] / total;
      if (workBefore[i + 1] > workBefore[i] && portion.meets(from, to)) {
        cohorts.begin(this, keys[i]);
        order.visit(from, to, cohorts);
      }
    }
    BigInteger sum = cohorts.product.take();
    if (sum.signum() > 0) {
      byte[] record = Records.ofCount(sum);
      sink.append(0, record, record.length, 1);
    }
  }

  /** Returns the pairing that leads from a near key to a cohort that the far half's fold kept. */
  private Pairing pairing(long key) {
    return pairings.get(far.in().mirror().keeps(pairings.get(0).partner(key)) ? 0 : 1);
  }

  private long farKey(long key) {
    return pairing(key).partner(key) & far.in().keyMask();
  }

  /** Returns whether a key is the least of those of its images that the fold kept. */
  private boolean leads(long key) {
    for (SlotMap symmetry : symmetries) {
      long image = symmetry.apply(key) & near.in().keyMask();
      if (image < key && near.in().mirror().keeps(image)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns for how many of its images a signature of a leading cohort stands, or 0 if another in
   * the cohort stands for it.
   */
  private int weight(long signature) {
    long own = signature & paired;
    int unmoved = 1;
    for (int i = 0; i < symmetries.size(); i++) {
      long image = symmetries.get(i).apply(own);
      if (image < own && ((image ^ own) & near.in().keyMask()) == 0) {
        return 0;
      }
      unmoved += image == own ? 1 : 0;
    }
    return (symmetries.size() + 1) / unmoved;
  }

  /** A worker's state while it meets one cohort with its partner. */
  private static final class CohortMeeting implements IntConsumer {
    static final Function<Workspace, CohortMeeting> MAKER = CohortMeeting::new;

    private final Workspace space;
    private final Diagram farDiagram;
    private final BlockProduct product;
    private @Nullable Meeting meeting;
    private @Nullable Pairing pairing;

    CohortMeeting(Workspace space) {
      this.space = space;
      farDiagram = space.newDiagram();
      product = new BlockProduct(space);
    }

    void begin(Meeting stages, long key) {
      meeting = stages;
      pairing = stages.pairing(key);
      space.diagram.build(key, null);
      farDiagram.build(stages.farKey(key), null);
    }

    @Override
    public void accept(int node) {
      long signature = space.diagram.last().signature(node);
      int weight = requireNonNull(meeting).weight(signature);
      long partner = requireNonNull(pairing).partner(signature);
      int farNode = weight == 0 ? -1 : farDiagram.last().find(partner);
      if (farNode >= 0) {
        Block block = space.diagram.block(node);
        pairing.placeEnds(signature, partner, product);
        product.add(block, farDiagram.block(farNode), weight);
        space.worked((long) block.size * block.limbs + BuildOrder.BLOCK_OVERHEAD);
      }
    }
  }
}
