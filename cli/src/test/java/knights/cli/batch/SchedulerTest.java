package knights.cli.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import knights.cli.Cli;
import knights.cli.command.SweepCommand;
import knights.cli.option.Arguments;
import knights.cli.option.Budget;
import knights.engine.internal.frontier.ClusterPool;
import knights.engine.internal.frontier.FrontierSolver;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import org.junit.jupiter.api.Test;

class SchedulerTest {
  /** No local path holds a NUL, so an attempt to make one of this name fails. */
  private static final String REMOTE = "hdfs:///work\0";

  private final List<String> events = new CopyOnWriteArrayList<>();

  /** Counts in this process, and notes what it is asked. */
  private final class Recorder extends ClusterPool {
    Recorder(int threads) {
      super(threads);
    }

    @Override
    public boolean keepsCheckpoints() {
      return false;
    }

    @Override
    public CutStore<?> open(CountIdentity subject, Job job) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void connect() {
      events.add("connect");
    }

    @Override
    public List<BigInteger> solve(Problem problem, Job job) {
      events.add("solve");
      return new FrontierSolver(problem, job).solve();
    }
  }

  private Scheduler scheduler(Arguments arguments) {
    return new Scheduler(
        arguments, threads -> new Budget(arguments, new Recorder(threads)), done -> {});
  }

  private static Arguments arguments(String methods) {
    String line = "--rows 5 --cols 6 --spark local --work-dir " + REMOTE + " --method " + methods;
    return Cli.arguments(new SweepCommand(), line.split(" "));
  }

  private List<Batch> batches(Plan plan) {
    return Batch.of(plan, plan.slots(), (slot, row) -> events.add("row"));
  }

  @Test
  void sweepConnectsFirstAndOnlyIfThereIsWork() {
    Arguments arguments = arguments("frontier");
    Plan plan = Plan.of(arguments, Cli.streams());
    scheduler(arguments).sweep(plan.runs().get(0), List.of());
    assertThat(events).isEmpty();
    scheduler(arguments).sweep(plan.runs().get(0), batches(plan));
    assertThat(events).containsExactly("connect", "solve", "row");
  }

  @Test
  void studyConnectsForTheFrontierRunAndLeavesTheFolderToTheCluster() {
    Arguments arguments = arguments("backtrack,frontier");
    scheduler(arguments).study(batches(Plan.of(arguments, Cli.streams())));
    assertThat(events).containsExactly("row", "connect", "solve", "row");
  }
}
