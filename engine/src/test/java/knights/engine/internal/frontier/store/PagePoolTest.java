package knights.engine.internal.frontier.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import knights.engine.internal.frontier.stage.Pages;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PagePoolTest {
  private static final int PAGES = 4;

  private final PagePool pool = new PagePool(3L * PAGES * Pages.SIZE);

  @Test
  void pagesGiveWayToScratchUnlessTheyAreBeingRead(@TempDir Path workDir) {
    Graph triangle = Graph.of(new int[][] {{1, 2}, {0, 2}, {0, 1}});
    CountIdentity identity = new CountIdentity(Problem.of(triangle, Problem.Goal.CYCLES), "test");
    try (CutFolder folder = new CutFolder(identity, workDir, Long.MAX_VALUE)) {
      Bucket beingRead = filled(folder, 0);
      Bucket idle = filled(folder, 1);
      assertThat(beingRead.pages()).hasSize(PAGES);

      assertThat(pool.lend(2L * PAGES * Pages.SIZE)).isTrue();
      assertThat(idle.file().length()).isGreaterThan(idle.bytes());
      idle.file().verify(false);
      assertThat(pool.lend(Pages.SIZE)).isFalse();
      assertThat(beingRead.file().length()).isZero();

      beingRead.unpin();
      assertThat(pool.lend(Pages.SIZE)).isTrue();
      assertThat(beingRead.pages()).isEmpty();
    }
  }

  private Bucket filled(CutFolder folder, int number) {
    Bucket bucket = new Bucket(pool, new PageFile(folder, 1, number, 0));
    byte[] records = new byte[Pages.SIZE / 2 + 1];
    for (int page = 0; page < PAGES; page++) {
      bucket.append(records, records.length, 1);
    }
    bucket.seal();
    return bucket;
  }
}
