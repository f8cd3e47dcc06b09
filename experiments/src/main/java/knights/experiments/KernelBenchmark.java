package knights.experiments;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import knights.engine.internal.frontier.matching.DenseAdder;
import knights.engine.internal.frontier.matching.Matchings;
import knights.engine.internal.frontier.matching.Op;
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

/** The frontier method's inner loop, in nanoseconds for each count of the source block. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(KernelBenchmark.COUNTS)
@Warmup(iterations = 2, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class KernelBenchmark {
  /** The ranks of 16 ends, a multiple of those of any fewer. */
  static final int COUNTS = 2_027_025;

  /** The ends of the source block. */
  @Param({"8", "10", "12", "14", "16"})
  public int ends;

  private final DenseAdder adder = new DenseAdder();
  private long[] from = new long[0];
  private long[] to = new long[0];

  /** Makes the blocks. */
  @Setup
  public void fill() {
    from = new Random(1).longs(Matchings.count(ends), 0, 1 << 20).toArray();
    to = new long[from.length + 1];
  }

  /** The vertex in hand is full already: one run. */
  @Benchmark
  public long[] keep() {
    return repeat(Op.keep(ends));
  }

  /** It passes its end on to a square that has just entered the frontier. */
  @Benchmark
  public long[] move() {
    return repeat(Op.move(ends, 0, ends - 2));
  }

  /** It joins its end to one in the middle of the frontier. */
  @Benchmark
  public long[] join() {
    return repeat(Op.join(ends, 0, ends / 2));
  }

  private long[] repeat(int op) {
    for (int done = 0; done < COUNTS; done += from.length) {
      adder.add(op, from, 0, to, 1, false);
    }
    return to;
  }
}
