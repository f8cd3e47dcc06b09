package knights.engine.internal.frontier.stage;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import knights.engine.internal.frontier.plan.Mirror;
import knights.engine.internal.frontier.plan.Routing;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.plan.Step;
import org.jspecify.annotations.Nullable;

/**
 * Takes counts through a stage, one group at a time.
 *
 * @param variants the stage; or several with the same routings, whose results are added up
 */
public record Advance(List<Stage> variants) implements Transfer {
  /** What a block costs beside its entries, in entries. */
  private static final int BLOCK_OVERHEAD = 64;

  @Override
  public int buckets() {
    return variants.get(0).out().buckets();
  }

  @Override
  public void apply(
      List<byte[]> pages,
      @Nullable List<byte[]> allowed,
      BucketShare share,
      Workspace space,
      RecordSink sink) {
    long keyMask = variants.get(0).in().keyMask();
    space.input.readCounts(pages, keyMask);
    if (allowed != null) {
      space.allowed.readSignatures(allowed, keyMask);
    }
    long[] keys = space.input.sortedKeys();
    double total = (double) space.input.totalEntries();
    for (Stage stage : variants) {
      space.diagram.use(stage);
      long done = 0;
      for (long key : keys) {
        double from = done / total;
        done += space.input.entries(key);
        double to = done / total;
        if (share.meets(from, to) && (allowed == null || space.allowed.entries(key) > 0)) {
          space.diagram.build(key, allowed == null ? null : space.allowed);
          boolean shared = !share.meets(from, from) || !share.meets(to, to);
          if (shared || space.input.entries(key) > space.diagram.layerCells() / 8) {
            emitInOrder(stage, share, from, to, space, sink);
          } else {
            emitAll(stage, space, sink);
          }
        }
      }
    }
  }

  private static void emitAll(Stage stage, Workspace space, RecordSink sink) {
    Layer last = space.diagram.layer(space.diagram.depth());
    for (int node = 0; node < last.size(); node++) {
      if (last.firstLink(node) != Layer.END) {
        emit(node, stage.out(), space, sink);
      }
    }
  }

  /**
   * For a group that is large, or shared. Signatures that agree wherever the last steps do not
   * reach have the same sources, so they are built together, and the sources can then be forgotten.
   */
  private static void emitInOrder(
      Stage stage, BucketShare share, double from, double to, Workspace space, RecordSink sink) {
    int depth = space.diagram.depth();
    Layer last = space.diagram.layer(depth);
    int[] nodes = new int[last.size()];
    int count = 0;
    long total = 0;
    for (int node = 0; node < last.size(); node++) {
      if (last.firstLink(node) != Layer.END) {
        nodes[count++] = node;
        total += last.incoming(node) + BLOCK_OVERHEAD;
      }
    }
    long[] kept = keptFrom(stage.steps());
    IntArrays.quickSort(
        nodes, 0, count, (a, b) -> compare(last.signature(a), last.signature(b), kept));
    long done = 0;
    for (int i = 0; i < count; i++) {
      long changed = i == 0 ? 0 : last.signature(nodes[i]) ^ last.signature(nodes[i - 1]);
      for (int layer = 0; layer < depth; layer++) {
        if ((changed & kept[layer]) != 0) {
          space.diagram.forget(layer);
        }
      }
      double point = Math.min(to, from + (to - from) * done / total);
      if (share.meets(point, point)) {
        emit(nodes[i], stage.out(), space, sink);
      }
      done += last.incoming(nodes[i]) + BLOCK_OVERHEAD;
    }
  }

  /** Returns, for each layer, the bits that the steps after it leave alone. */
  private static long[] keptFrom(List<Step> steps) {
    long[] kept = new long[steps.size() + 1];
    kept[steps.size()] = -1;
    for (int layer = steps.size() - 1; layer >= 0; layer--) {
      kept[layer] = kept[layer + 1] & ~steps.get(layer).touched();
    }
    return kept;
  }

  private static int compare(long first, long second, long[] kept) {
    for (long mask : kept) {
      if (((first ^ second) & mask) != 0) {
        return Long.compare(first & mask, second & mask);
      }
    }
    return 0;
  }

  private static void emit(int node, Routing out, Workspace space, RecordSink sink) {
    int depth = space.diagram.depth();
    Block block = space.diagram.block(depth, node);
    long signature = space.diagram.layer(depth).signature(node);
    space.worked((long) block.size * block.limbs + BLOCK_OVERHEAD);
    Mirror mirror = out.mirror();
    if (!mirror.keeps(signature)) {
      block = space.reflector.reflect(block, mirror.swaps(signature));
      signature = mirror.reflect(signature);
    }
    space.packer.pack(signature, block, out.bucket(signature), sink);
  }
}
