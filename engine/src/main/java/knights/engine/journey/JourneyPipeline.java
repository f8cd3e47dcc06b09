package knights.engine.journey;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Function;
import knights.engine.board.BadInputException;

/**
 * Works on many boards at once, and hands the results over in order, on the caller's thread. {@link
 * #solveAll} is enough for times and swaps. To do more on the pool, such as spelling out routes,
 * submit batches of your own. Memory does not grow with the number of boards.
 *
 * @param <T> the result of a batch
 */
public final class JourneyPipeline<T> {
  /** A batch of about this many bytes is worth a task, and stays in a core's cache. */
  public static final int BATCH_BYTES = 1 << 20;

  /** So many batches for each thread wait or run, so that no thread runs out of work. */
  private static final int BATCHES_PER_THREAD = 4;

  private record Pending<T>(long bytes, CompletableFuture<T> result) {}

  private final ForkJoinPool pool;
  private final long memory;
  private final Consumer<T> results;
  private final Deque<Pending<T>> pending = new ArrayDeque<>();
  private final Deque<JourneySolver> idleSolvers = new ConcurrentLinkedDeque<>();
  private long bytesHeld;

  /** Starts a pipeline whose batches hold at most so many bytes, unless one alone needs more. */
  public JourneyPipeline(ForkJoinPool pool, long memory, Consumer<T> results) {
    this.pool = pool;
    this.memory = memory;
    this.results = results;
  }

  /**
   * Solves boards that are given row by row, and hands over their journeys in the same order.
   *
   * @throws IllegalArgumentException for the first board that is none, with its number from 1
   */
  public static void solveAll(
      Iterable<int[][]> boards, ForkJoinPool pool, Consumer<Journey> journeys) {
    JourneyPipeline<List<Journey>> pipeline =
        new JourneyPipeline<>(
            pool, Runtime.getRuntime().maxMemory() / 2, solved -> solved.forEach(journeys));
    long submitted = 0;
    for (Iterator<int[][]> rest = boards.iterator(); rest.hasNext(); ) {
      List<int[][]> batch = new ArrayList<>();
      long bytes = 0;
      while (bytes < BATCH_BYTES && rest.hasNext()) {
        int[][] board = rest.next();
        batch.add(board);
        bytes += 2L * Integer.BYTES * (board.length + 2) * (board.length + 2);
      }
      long before = submitted;
      pipeline.submit(bytes, solver -> solve(solver, batch, before));
      submitted += batch.size();
    }
    pipeline.finish();
  }

  private static List<Journey> solve(JourneySolver solver, List<int[][]> batch, long before) {
    List<Journey> journeys = new ArrayList<>();
    try {
      batch.forEach(board -> journeys.add(solver.solve(board)));
    } catch (IllegalArgumentException e) {
      long number = before + journeys.size() + 1;
      throw new BadInputException("board " + number + ": " + e.getMessage(), e);
    }
    return journeys;
  }

  /**
   * Starts a batch, which gets a solver to itself, and hands over the results that are ready. It
   * waits while the pool or the memory is full.
   *
   * @param bytes the memory that the batch needs until its result is handed over
   */
  public void submit(long bytes, Function<JourneySolver, T> batch) {
    int most = BATCHES_PER_THREAD * pool.getParallelism();
    while (!pending.isEmpty() && (pending.size() >= most || bytesHeld + bytes > memory)) {
      handOverFirst();
    }
    pending.add(new Pending<>(bytes, CompletableFuture.supplyAsync(() -> run(bytes, batch), pool)));
    bytesHeld += bytes;
    // A batch that takes all the memory must not run while the caller gathers the next.
    while (!pending.isEmpty() && (pending.element().result().isDone() || bytesHeld > memory)) {
      handOverFirst();
    }
  }

  /** Waits for every batch, and hands over the remaining results. */
  public void finish() {
    while (!pending.isEmpty()) {
      handOverFirst();
    }
  }

  private T run(long bytes, Function<JourneySolver, T> batch) {
    JourneySolver idle = idleSolvers.pollFirst();
    JourneySolver solver = idle == null ? new JourneySolver() : idle;
    T result = batch.apply(solver);
    // A solver that a large board has swollen is not kept.
    if (bytes <= 2 * BATCH_BYTES) {
      idleSolvers.addFirst(solver);
    }
    return result;
  }

  private void handOverFirst() {
    Pending<T> first = pending.remove();
    bytesHeld -= first.bytes();
    try {
      results.accept(first.result().join());
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
