package knights.cluster;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets Spark pull what a transfer pushes, without holding all of it: a group's output has no bound
 * that is known beforehand. The transfer runs on a second thread. Its input is read on the task's
 * own, since that is where Spark looks for a failed fetch.
 */
final class Conveyor<T> implements Iterator<T> {
  /** Two megabytes of pages: the threads seldom have to meet. */
  private static final int BATCH = 32;

  private record Batch<T>(List<T> items, boolean endsStep, @Nullable Throwable failure) {}

  private final Queue<Supplier<Runnable>> steps = new ArrayDeque<>();
  private final BlockingQueue<Batch<T>> belt = new SynchronousQueue<>();
  private final ExecutorService pusher = Executors.newSingleThreadExecutor();
  private final Runnable poll;
  private List<T> filling = new ArrayList<>();
  private Iterator<T> emptying = Collections.emptyIterator();
  private boolean running;

  /** Creates a conveyor whose poll throws when the work is no longer wanted. */
  Conveyor(Runnable poll) {
    this.poll = poll;
  }

  /** Adds a step, which the puller's thread prepares when the one before has ended. */
  void add(Supplier<Runnable> step) {
    steps.add(step);
  }

  /** Called by a step. It waits while the puller is behind. */
  void put(T item) {
    filling.add(item);
    if (filling.size() == BATCH) {
      send(false, null);
    }
  }

  /** Called by a step now and then; throws if it should stop. */
  void check() {
    poll.run();
    if (pusher.isShutdown()) {
      throw new CancellationException();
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
    Batch<T> batch = new Batch<>(filling, endsStep, failure);
    filling = new ArrayList<>();
    try {
      belt.put(batch);
    } catch (InterruptedException e) {
      throw Jobs.interrupted();
    }
  }

  @Override
  public boolean hasNext() {
    while (!emptying.hasNext() && (running || !steps.isEmpty())) {
      if (!running) {
        Runnable step = steps.remove().get();
        pusher.execute(() -> push(step));
      }
      Batch<T> batch = receive();
      if (batch.failure instanceof RuntimeException e) {
        throw e;
      } else if (batch.failure instanceof Error e) {
        throw e;
      }
      running = !batch.endsStep;
      emptying = batch.items.iterator();
    }
    return emptying.hasNext();
  }

  private Batch<T> receive() {
    try {
      return belt.take();
    } catch (InterruptedException e) {
      throw Jobs.interrupted();
    }
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return emptying.next();
  }
}
