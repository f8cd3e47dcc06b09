package knights.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets Spark pull what a transfer pushes, without holding all of it: a cohort's output has no bound
 * that is known beforehand. Each step runs on a second thread. It is prepared, and so its input is
 * read, on the task's own, since that is where Spark looks for a failed fetch.
 */
final class Conveyor<T> implements Iterator<T> {
  /** Two megabytes of pages: the threads seldom have to meet. */
  private static final int BATCH = 32;

  private record Handful<T>(List<T> items, boolean endsStep, @Nullable Throwable failure) {}

  private final List<Supplier<Runnable>> steps;
  private final BlockingQueue<Handful<T>> belt = new SynchronousQueue<>();
  private final ExecutorService pusher = Executors.newSingleThreadExecutor();
  private List<T> filling = new ArrayList<>();
  private Iterator<T> emptying = Collections.emptyIterator();
  private int begun;
  private boolean running;

  Conveyor(List<Supplier<Runnable>> steps) {
    this.steps = steps;
  }

  /** Called by a step. It waits while the puller is behind, and throws if that has gone. */
  void put(T item) {
    filling.add(item);
    if (filling.size() == BATCH) {
      send(false, null);
    }
  }

  void close() {
    pusher.shutdownNow();
  }

  private void push(Runnable step) {
    Throwable failure = null;
    try {
      step.run();
    } catch (RuntimeException | Error e) {
      failure = e;
    }
    if (!pusher.isShutdown()) {
      send(true, failure);
    }
  }

  private void send(boolean endsStep, @Nullable Throwable failure) {
    try {
      belt.put(new Handful<>(filling, endsStep, failure));
      filling = new ArrayList<>();
    } catch (InterruptedException e) {
      throw SparkJobs.interrupted();
    }
  }

  @Override
  public boolean hasNext() {
    while (!emptying.hasNext() && (running || begun < steps.size())) {
      if (!running) {
        Runnable step = steps.get(begun++).get();
        pusher.execute(() -> push(step));
      }
      try {
        Handful<T> batch = belt.take();
        if (batch.failure != null) {
          throw PageSerializer.undeclared(batch.failure);
        }
        running = !batch.endsStep;
        emptying = batch.items.iterator();
      } catch (InterruptedException e) {
        throw SparkJobs.interrupted();
      }
    }
    return emptying.hasNext();
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return emptying.next();
  }
}
