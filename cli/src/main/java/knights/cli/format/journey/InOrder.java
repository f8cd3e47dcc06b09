package knights.cli.format.journey;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import knights.cli.option.Budget;

/** Runs tasks on the pool and hands on their results in order, within a share of the memory. */
public final class InOrder<T> {
  /** Takes a result, on the thread that submits the tasks. */
  public interface Sink<T> {
    void accept(T result) throws IOException;
  }

  private record Task<T>(long bytes, CompletableFuture<T> result) {}

  private final Budget budget;
  private final long mostBytes;
  private final Sink<T> sink;
  private final Deque<Task<T>> tasks = new ArrayDeque<>();
  private long bytesHeld;

  public InOrder(Budget budget, Sink<T> sink) {
    this.budget = budget;
    this.mostBytes = budget.memory() / 2;
    this.sink = sink;
  }

  /** How many tasks to keep waiting or running, so that no thread runs out of work. */
  public static int depth(Budget budget) {
    return 4 * budget.threads();
  }

  /** Starts a task that needs this much memory until its result is handed on. */
  public void submit(long bytes, Supplier<T> task) {
    while (!tasks.isEmpty() && (tasks.size() >= depth(budget) || bytesHeld + bytes > mostBytes)) {
      handOnFirst();
    }
    tasks.add(new Task<>(bytes, CompletableFuture.supplyAsync(task, budget.pool())));
    bytesHeld += bytes;
    // A task that takes the whole share must not run beside the reading of the next.
    while (!tasks.isEmpty() && (tasks.element().result().isDone() || bytesHeld > mostBytes)) {
      handOnFirst();
    }
  }

  public void finish() {
    while (!tasks.isEmpty()) {
      handOnFirst();
    }
  }

  private void handOnFirst() {
    Task<T> task = tasks.remove();
    bytesHeld -= task.bytes();
    try {
      sink.accept(task.result().join());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
