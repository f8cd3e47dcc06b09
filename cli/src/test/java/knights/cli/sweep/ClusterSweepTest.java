package knights.cli.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import knights.cli.Cli;
import knights.cli.counting.Plan;
import knights.cli.counting.RowCounter;
import knights.cli.terminal.Arguments;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.ClusterBackEnd;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Job;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClusterSweepTest {
  /** No local path holds a NUL, so an attempt to make one of this name fails. */
  private static final String REMOTE = "hdfs:///work\0";

  private static final List<String> EVENTS = new CopyOnWriteArrayList<>();

  /** Counts in this process, and notes what it is asked. */
  public static final class Recorder implements ClusterBackEnd {
    @Override
    public boolean serves(ClusterSettings cluster) {
      return cluster.master().equals("recorder");
    }

    @Override
    public void connect(ClusterSettings cluster) {
      EVENTS.add("connect");
    }

    @Override
    public void disconnect(ClusterSettings cluster) {}

    @Override
    public boolean hasCheckpoint(Job job, CountIdentity identity) {
      return false;
    }

    @Override
    public <R> R run(
        Job job, CountIdentity identity, MemorySplit split, Function<CutStore<?>, R> count) {
      EVENTS.add("solve");
      Job here = new Job(job.pool(), job.memory(), job.disk(), job.workDir(), 0, job.watch());
      return BackEnd.of(here).run(here, identity, split, count);
    }
  }

  @BeforeEach
  void forget() {
    EVENTS.clear();
  }

  private static void sweep(String methods, boolean hasWork) {
    String line =
        "--rows 5 --cols 6 --spark recorder --work-dir " + REMOTE + " --method " + methods;
    Arguments arguments = Cli.arguments(new SweepCommand(), line.split(" "));
    Plan plan = SweepOptions.plan(arguments, Cli.streams());
    new RowCounter(arguments, Cli.streams(), plan.isStudy())
        .inOrder(hasWork ? plan.slots() : List.of(), row -> EVENTS.add("row"));
  }

  @Test
  void sweepConnectsFirstAndOnlyIfThereIsWork() {
    sweep("frontier", false);
    assertThat(EVENTS).isEmpty();
    sweep("frontier", true);
    assertThat(EVENTS).containsExactly("connect", "solve", "row");
  }

  @Test
  void studyConnectsForTheFrontierRunAndLeavesTheFolderToTheCluster() {
    sweep("backtrack,frontier", true);
    assertThat(EVENTS).containsExactly("row", "connect", "solve", "row");
  }
}
