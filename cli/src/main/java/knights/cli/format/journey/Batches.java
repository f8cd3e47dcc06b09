package knights.cli.format.journey;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import knights.cli.option.Budget;
import knights.engine.journey.Journey;
import knights.engine.journey.JourneySolver;
import org.jspecify.annotations.Nullable;

/** Gathers boards into batches, solves and formats them on the pool, and writes them in order. */
public final class Batches implements Consumer<Grid> {
  /** A batch is full when it needs this much memory. */
  private static final int BATCH_BYTES = 1 << 20;

  /** A board's own objects, and its row. */
  private static final int BYTES_PER_BOARD = 256;

  /** The solver's array; with a route, the choices and two words for each square too. */
  private static final int BYTES_PER_SQUARE = Integer.BYTES;

  private static final int ROUTE_BYTES_PER_SQUARE = 1 + 2 * RouteWords.MAX_WORD_BYTES;

  private final Layout layout;
  private final OutputStream out;
  private final InOrder<Batch> inOrder;
  private final ThreadLocal<JourneySolver> solvers;
  private Batch filling = new Batch(true);
  private @Nullable Block lastBlock;
  private long invalid;
  private String firstFault = "";

  public @SuppressWarnings("ThreadLocalUsage") // The solvers end with the command's own pool.
  Batches(Budget budget, Layout layout, OutputStream out) {
    this.layout = layout;
    this.out = out;
    this.inOrder = new InOrder<>(budget, this::write);
    this.solvers = ThreadLocal.withInitial(JourneySolver::new);
  }

  @Override
  public void accept(Grid grid) {
    filling.grids.add(grid);
    filling.bytes += BYTES_PER_BOARD;
    List<Block> blocks = grid.blocks();
    if (!blocks.isEmpty()) {
      long squares = (long) grid.size * grid.size;
      filling.bytes += squares * (BYTES_PER_SQUARE + (layout.routes ? ROUTE_BYTES_PER_SQUARE : 0));
    }
    for (int at = 0; at < blocks.size(); at++) {
      if (blocks.get(at) != lastBlock) {
        lastBlock = blocks.get(at);
        filling.bytes += (long) Integer.BYTES * lastBlock.numbers.length;
      }
    }
    if (filling.bytes >= BATCH_BYTES) {
      submit();
    }
  }

  /** Writes all that is left. */
  public void finish() {
    submit();
    inOrder.finish();
  }

  /** How many of the rows written were invalid. */
  public long invalid() {
    return invalid;
  }

  public String firstFault() {
    return firstFault;
  }

  private void submit() {
    Batch full = filling;
    filling = new Batch(false);
    inOrder.submit(full.bytes, full::solve);
  }

  private void write(Batch batch) throws IOException {
    batch.rows.drainTo(out);
    firstFault = invalid == 0 && !batch.faults.isEmpty() ? batch.faults.get(0) : firstFault;
    invalid += batch.faults.size();
  }

  private final class Batch {
    final List<Grid> grids = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    final Bytes rows = new Bytes();
    final boolean first;
    long bytes;

    Batch(boolean first) {
      this.first = first;
    }

    Batch solve() {
      // A thread keeps no solver that a large board has swollen.
      JourneySolver solver = bytes > 2 * BATCH_BYTES ? new JourneySolver() : solvers.get();
      byte[] start = {};
      for (int at = 0; at < grids.size(); at++) {
        Grid grid = grids.get(at);
        if (at == 0 || grid.file != grids.get(at - 1).file) {
          start = layout.start(grid.file.cell()).getBytes(UTF_8);
        }
        if (at > 0 || !first) {
          layout.separate(rows);
        }
        rows.add(start).number(grid.number);
        addResult(grid, solver);
      }
      grids.clear();
      return this;
    }

    private void addResult(Grid grid, JourneySolver solver) {
      Journey journey = grid.solve(solver);
      if (journey == null) {
        String fault = String.valueOf(grid.fault());
        faults.add(fault);
        layout.invalid(rows, grid.size, fault);
        return;
      }
      layout.solved(rows, grid.size, journey);
      if (layout.routes) {
        rows.reserve((journey.time() + 2) * RouteWords.MAX_WORD_BYTES);
        solver.route(new RouteWords(rows, grid.size));
      }
      layout.endSolved(rows);
    }
  }
}
