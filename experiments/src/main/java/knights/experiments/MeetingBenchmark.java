package knights.experiments;

import java.math.BigInteger;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import knights.engine.internal.frontier.matching.Matchings;
import knights.engine.internal.frontier.meet.BlockProduct;
import knights.engine.internal.frontier.stage.Block;
import knights.engine.internal.frontier.stage.ScratchMemory;
import knights.engine.internal.frontier.stage.Workspace;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The meeting's inner loop, in nanoseconds for each rank of two dense blocks. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(KernelBenchmark.COUNTS)
@Warmup(iterations = 2, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class MeetingBenchmark {
  /** The ends of each block. */
  @Param({"8", "10", "12", "14", "16"})
  public int ends;

  private final BlockProduct product =
      new BlockProduct(new Workspace(new ScratchMemory(Long.MAX_VALUE), 0, () -> {}));
  private final Block block = new Block();

  /** Makes a block of one limb. */
  @Setup
  public void fill() {
    block.ends = ends;
    block.dense = true;
    block.size = (int) Matchings.count(ends);
    block.limbs = 1;
    block.cells = new Random(1).longs(block.size, 1, 1 << 30).toArray();
  }

  /** Meets the block with itself, its two rows of ends exchanged as by a flip. */
  @Benchmark
  public BigInteger meet() {
    for (int done = 0; done < KernelBenchmark.COUNTS; done += block.size) {
      for (int end = 0; end < ends; end++) {
        product.place(ends, end, (end + ends / 2) % ends);
      }
      product.add(block, block, 1);
    }
    return product.take();
  }
}
