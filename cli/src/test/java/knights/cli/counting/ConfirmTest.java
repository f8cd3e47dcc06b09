package knights.cli.counting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import knights.cli.Cli;
import knights.engine.internal.frontier.store.BackEnd;
import knights.engine.internal.frontier.store.ClusterBackEnd;
import knights.engine.internal.frontier.store.CountIdentity;
import knights.engine.internal.frontier.store.CutStore;
import knights.engine.internal.frontier.store.MemorySplit;
import knights.engine.internal.job.ClusterSettings;
import knights.engine.internal.job.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfirmTest {
  private static final String FAULTY = " --method frontier --spark faulty";

  @TempDir Path folder;

  /** A back end on which every pass finds one tour too many. */
  public static final class Faulty implements ClusterBackEnd {
    @Override
    public boolean serves(ClusterSettings cluster) {
      return cluster.master().equals("faulty");
    }

    @Override
    public void connect(ClusterSettings cluster) {}

    @Override
    public void disconnect(ClusterSettings cluster) {}

    @Override
    public boolean hasCheckpoint(Job job, CountIdentity identity) {
      return false;
    }

    @Override
    public <R> R run(
        Job job, CountIdentity identity, MemorySplit split, Function<CutStore<?>, R> count) {
      Job here = new Job(job.pool(), job.memory(), job.disk(), null, 0, job.watch());
      return BackEnd.of(here).run(here, identity, split, store -> count.apply(spoilt(store)));
    }

    private static CutStore<?> spoilt(CutStore<?> store) {
      return (CutStore<?>)
          Proxy.newProxyInstance(
              CutStore.class.getClassLoader(),
              new Class<?>[] {CutStore.class},
              (proxy, method, arguments) -> {
                Object result = method.invoke(store, arguments);
                return result instanceof BigInteger total ? total.add(BigInteger.ONE) : result;
              });
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count 5x6",
        "count 5x6 --format csv",
        "sweep --rows 5 --cols 6",
        "sweep --rows 5 --cols 6 --format text"
      })
  void aPlantedFaultIsCaughtAndBothValuesAreKept(String command) {
    assertThat(Cli.line(command + FAULTY).exit()).isZero();
    Cli caught = Cli.line(command + FAULTY + " --confirm");
    assertThat(caught.exit()).isEqualTo(70);
    String both = "frontier gives 9 undirected, but backtrack gives 8";
    assertThat(caught.out()).contains(both).doesNotContain(",ok,");
    assertThat(caught.err()).contains(both);
  }

  @Test
  void aStoredRowIsConfirmedOrContradicted() throws IOException {
    Path table = folder.resolve("t.csv");
    Cli.line("sweep --rows 5 --cols 6" + FAULTY + " -o", table);
    Cli.line("sweep --rows 3 --cols 10 -o", table);
    assertThat(Cli.line("sweep --rows 3,5 --cols 6,10 --confirm -o", table).exit()).isEqualTo(70);
    assertThat(Files.readString(table))
        .contains("note,confirmed_by\n", "gives 9 undirected, but backtrack gives 8")
        .containsPattern(",16,32,ok,backtrack,.*,(frontier|meet)\n")
        .containsPattern(",13311268,26622536,ok,.*,,\\w.*\n");

    assertThat(Cli.line("sweep --rows 5 --cols 6 --confirm -o", table).exit()).isZero();
    assertThat(Cli.line("table --board 5x6", table).out()).endsWith(" 8\n");
    assertThat(Cli.run("verify", table).out()).contains(" 0 differ");
  }

  @Test
  void theTextSaysWhatTheTwoShare() {
    assertThat(Cli.line("count 5x6 --confirm").out())
        .contains("8 undirected", "Counted by backtracking, and again by", "no solver");
    assertThat(Cli.line("count 7x8 --confirm").out()).contains("share the code of a stage");
    assertThat(Cli.line("count 6x6 --part 1..2/2 --confirm --format csv").lines())
        .hasSize(3)
        .allMatch(row -> row.matches(".*,(fingerprint,confirmed_by|\"meet, another plan\")"));
    assertThat(Cli.line("count 5x7 --kind paths --variant 1 --confirm").out()).contains("again by");
    assertThat(Cli.line("count 3x4 --from all --confirm").out()).contains("again by");
  }

  @Test
  void whatWasNotCountedTwiceHasAnEmptyCell() {
    Cli argued = Cli.line("count 7x7 --confirm --format csv");
    assertThat(argued.exit()).isZero();
    assertThat(argued.lines().get(1)).endsWith(",");
    assertThat(argued.err()).contains("not confirmed", "a short argument");
  }

  @Test
  void aVariantIsRecordedSoThatItIsNotRepeated() {
    String row = Cli.line("count 6x6 --part 2/3 --variant 1 --format csv").out();
    assertThat(row).contains(",variant 1,");
    Cli checked = Cli.feed(row, "verify", "-", "--format", "csv");
    assertThat(checked.exit()).isZero();
    assertThat(checked.out()).contains("cause,confirmed_by\n", ",\"meet, another plan\"\n");
  }

  @Test
  void aNegativePartKeepsItsRowInAStream() {
    String options = "count --graph - --kind paths --method subsets --part 1..8/8 --format csv";
    Cli run = Cli.feed("L~~~~~~~~~~~~~\nL~z~~~^~~~v~~~\n", (Object[]) options.split(" "));
    assertThat(run.lines()).hasSize(17).anyMatch(row -> row.matches(".*,-\\d+,ok,.*"));
  }

  @Test
  void verifyTakesAMethodButNoRepeat() {
    String row = Cli.line("count 5x6 --format csv").out();
    assertThat(Cli.feed(row, "verify", "-", "--method", "meet").out()).contains("agrees (meet)");
    assertThat(Cli.feed(row, "verify", "-", "--method", "backtrack").exit()).isEqualTo(3);
    String theirs = "rows,cols,undirected,kind\n6,6,9862,cycles\n";
    assertThat(Cli.feed(theirs, "verify", "-", "--method", "backtrack").out())
        .contains("agrees (backtrack)");
  }
}
