package knights.engine.internal.frontier.stage;

import java.util.List;
import knights.engine.internal.frontier.plan.Mirror;
import knights.engine.internal.frontier.plan.Routing;
import knights.engine.internal.frontier.plan.Stage;
import knights.engine.internal.frontier.plan.Step;
import org.jspecify.annotations.Nullable;

/**
 * Takes a pruning set back through a stage. A stage's pruning set holds the signatures at its end
 * from which the board can still be filled, in the stage's own cohorts; this makes the set of the
 * stage before.
 */
public record Retreat(Stage stage, Stage earlier) implements Transfer {
  /** Signatures go to the sink in batches, since its lock costs more than one of them. */
  private static final int BATCH_BYTES = 32 * Long.BYTES;

  @Override
  public int buckets() {
    return earlier.in().buckets();
  }

  @Override
  public void apply(
      List<byte[]> pages,
      @Nullable List<byte[]> allowed,
      Portion portion,
      Workspace space,
      RecordSink sink) {
    Cohorts cohorts = space.allowed;
    cohorts.readSignatures(pages, stage.in().keyMask());
    Batches batches = new Batches(buckets(), sink);
    double total = (double) cohorts.totalEntries();
    long done = 0;
    for (long key : cohorts.sortedKeys()) {
      if (portion.meets(done / total, done / total)) {
        write(undo(key, space), batches);
      }
      done += cohorts.entries(key);
    }
    batches.flush();
  }

  private LongIndex undo(long key, Workspace space) {
    Cohorts cohorts = space.allowed;
    LongIndex later = space.sets[0];
    LongIndex sooner = space.sets[1];
    later.clear((int) cohorts.entries(key));
    for (int record = cohorts.first(key); record != Cohorts.END; record = cohorts.next(record)) {
      later.add(cohorts.signature(record));
    }
    for (int i = stage.steps().size() - 1; i >= 0; i--) {
      undo(stage.steps().get(i), later, sooner);
      space.worked(16L * later.size());
      LongIndex spare = later;
      later = sooner;
      sooner = spare;
    }
    return later;
  }

  private static void undo(Step step, LongIndex later, LongIndex sooner) {
    long[] befores = new long[step.choiceCount() + 1];
    int[] choices = new int[befores.length];
    sooner.clear(2 * later.size());
    for (int node = 0; node < later.size(); node++) {
      int found = step.backward(later.key(node), befores, choices);
      for (int i = 0; i < found; i++) {
        sooner.add(befores[i]);
      }
    }
  }

  /** The stage saw one cohort of each mirror pair, but the stage before may produce either. */
  private void write(LongIndex signatures, Batches batches) {
    Mirror fold = stage.in().mirror();
    Step last = earlier.steps().get(earlier.steps().size() - 1);
    Routing routing = earlier.in();
    for (int node = 0; node < signatures.size(); node++) {
      long signature = signatures.key(node);
      if (!last.couldReach(signature)) {
        continue;
      }
      if (routing.mirror().keeps(signature)) {
        batches.add(routing.bucket(signature), signature);
      }
      long image = fold.reflect(signature);
      if (!fold.keeps(image) && routing.mirror().keeps(image)) {
        batches.add(routing.bucket(image), image);
      }
    }
  }

  private static final class Batches {
    private final byte[][] batches;
    private final int[] lengths;
    private final RecordSink sink;

    Batches(int buckets, RecordSink sink) {
      batches = new byte[buckets][];
      lengths = new int[buckets];
      this.sink = sink;
    }

    void add(int bucket, long signature) {
      if (batches[bucket] == null) {
        batches[bucket] = new byte[BATCH_BYTES];
      }
      Pages.set(batches[bucket], lengths[bucket], signature);
      lengths[bucket] += Long.BYTES;
      if (lengths[bucket] == BATCH_BYTES) {
        sink.append(bucket, batches[bucket], BATCH_BYTES, BATCH_BYTES / Long.BYTES);
        lengths[bucket] = 0;
      }
    }

    void flush() {
      for (int bucket = 0; bucket < lengths.length; bucket++) {
        if (lengths[bucket] > 0) {
          sink.append(bucket, batches[bucket], lengths[bucket], lengths[bucket] / Long.BYTES);
        }
      }
    }
  }
}
