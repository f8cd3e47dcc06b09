package knights.engine.internal.frontier.meet;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.frontier.Runner;
import knights.engine.internal.frontier.stage.Portion;
import knights.engine.internal.frontier.stage.RecordSink;
import knights.engine.internal.frontier.stage.Transfer;
import knights.engine.internal.frontier.stage.Workspace;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.LocalStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.frontier.whole.FrontierSolver;
import knights.engine.internal.graph.QuestionGraph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;
import knights.engine.internal.job.Watch;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Meetings that keep no list, and that run out of memory again and again. */
class ShortMemoryTest {
  private static final long MEMORY = 1L << 28;
  private static final AtomicInteger REFUSED = new AtomicInteger();

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theCountStaysTheSame(boolean reflected) {
    List<Square> holes = reflected ? List.of() : List.of(new Square(0, 0), new Square(2, 3));
    Question question = Question.of(Board.of(6, 8).withHoles(holes), Kind.CYCLES);
    Problem problem = Problem.of(QuestionGraph.of(question), Problem.Goal.CYCLES);
    Watch watch = new Watch(null, null, null);
    Job job = new Job(new ForkJoinPool(3), MEMORY, Long.MAX_VALUE, null, 0, watch);
    MeetPlan plan = MeetPlanner.plan(problem, 0, 1);
    assertThat(plan.seam().isReflected()).isEqualTo(reflected);

    REFUSED.set(0);
    List<BigInteger> counts = new ArrayList<>();
    MemorySplit noCache = new MemorySplit(3, MEMORY, 0);
    try (LocalStore store = new LocalStore(job, new CountIdentity(problem, "test"), noCache)) {
      new MeetCount<>(plan, new Runner<>(withGreedyMeetings(store), watch))
          .count(List.of(1), (part, tours) -> counts.add(tours.shiftLeft(1)));
    }
    assertThat(counts).isEqualTo(new FrontierSolver(problem, job).solve());
    assertThat(REFUSED).hasPositiveValue();
  }

  private static CutStore<?> withGreedyMeetings(LocalStore store) {
    return (CutStore<?>)
        Proxy.newProxyInstance(
            CutStore.class.getClassLoader(),
            new Class<?>[] {CutStore.class},
            (proxy, method, arguments) -> {
              if (arguments != null && arguments[0] instanceof Meeting meeting) {
                arguments[0] = new Greedy(meeting);
              }
              return method.invoke(store, arguments);
            });
  }

  /** Asks for most of the memory just before it writes a sum. */
  private record Greedy(Meeting meeting) implements Transfer {
    @Override
    public int buckets() {
      return meeting.buckets();
    }

    @Override
    public boolean needsWholeBucket() {
      return meeting.needsWholeBucket();
    }

    @Override
    public void apply(
        List<byte[]> near, List<byte[]> far, Portion portion, Workspace space, RecordSink sink) {
      meeting.apply(
          near,
          far,
          portion,
          space,
          (bucket, records, length, count) -> {
            REFUSED.incrementAndGet();
            space.scratch.take(MEMORY * 2 / 3);
            REFUSED.decrementAndGet();
            sink.append(bucket, records, length, count);
          });
    }
  }
}
