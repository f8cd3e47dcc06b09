package knights.engine.internal.frontier.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import knights.engine.internal.frontier.stage.Portion;
import knights.engine.internal.frontier.stage.RecordSink;
import knights.engine.internal.frontier.stage.Records;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalStoreTest {
  private static final long MEMORY = 1L << 28;
  private static final int BUCKETS = 40;

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void wholeBucketsThatDoNotFitTogetherAreEachCountedOnce(int workers) {
    assertThat(sum(workers, MEMORY / 4)).isEqualTo(BUCKETS * (BUCKETS + 1) / 2);
  }

  @Test
  void aWholeBucketThatDoesNotFitAloneStopsTheCount() {
    assertThatThrownBy(() -> sum(3, 2 * MEMORY)).hasMessageContaining("does not fit in memory");
  }

  private static BigInteger sum(int workers, long bytesEach) {
    Graph triangle = Graph.of(new int[][] {{1, 2}, {0, 2}, {0, 1}});
    CountIdentity identity = new CountIdentity(Problem.of(triangle, Problem.Goal.CYCLES), "test");
    Watch watch = new Watch(null, null, null);
    Job job = new Job(new ForkJoinPool(workers), MEMORY, Long.MAX_VALUE, null, 0, watch);
    MemorySplit split = new MemorySplit(workers, MEMORY / 2, MEMORY / 2);
    try (LocalStore store = new LocalStore(job, identity, split)) {
      LocalCut first = store.of(Records.first(), 0, 1);
      LocalCut numbers = store.apply(new Numbers(), first, null, Round.only(), true, done -> {});
      return store.total(
          store.apply(new GreedySum(bytesEach), numbers, null, Round.only(), true, done -> {}));
    }
  }

  private static void write(RecordSink sink, int bucket, long count) {
    byte[] record = Records.ofCount(BigInteger.valueOf(count));
    sink.append(bucket, record, record.length, 1);
  }

  /** Writes 1, 2, 3 and so on, each to a bucket of its own. */
  private record Numbers() implements Transfer {
    @Override
    public int buckets() {
      return BUCKETS;
    }

    @Override
    public void apply(
        List<byte[]> pages, List<byte[]> none, Portion all, Workspace space, RecordSink sink) {
      for (int bucket = 0; bucket < BUCKETS; bucket++) {
        write(sink, bucket, bucket + 1);
      }
    }
  }

  /** Like a meeting, it has half a sum in its workspace when it asks for more memory. */
  private record GreedySum(long bytes) implements Transfer {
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
        List<byte[]> pages, List<byte[]> none, Portion all, Workspace space, RecordSink sink) {
      AtomicLong sum = space.tool(AtomicLong.class, unused -> new AtomicLong());
      pages.forEach(page -> sum.addAndGet(Records.total(page).longValueExact()));
      space.scratch.take(bytes);
      write(sink, 0, sum.getAndSet(0));
    }
  }
}
