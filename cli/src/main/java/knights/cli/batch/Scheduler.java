package knights.cli.batch;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import knights.cli.option.Arguments;
import knights.cli.option.Budget;
import knights.cli.option.Flags;
import knights.cli.option.Quantities;
import knights.cli.option.Words;
import knights.engine.CountException;
import knights.engine.Counter;
import knights.engine.Estimate;
import knights.engine.Method;

/**
 * Runs a sweep's batches. Small ones run side by side on the pool, each with a share of the
 * budgets; then the rest run one at a time with everything, the cheapest first. A small batch that
 * fails in company is tried again alone, so an estimate never decides a row.
 */
public final class Scheduler {
  /** A batch this short spends much of its time on one core. */
  private static final double SMALL_SECONDS = 0.5;

  /** How far a small batch's estimate must lie below its share of the memory. */
  private static final double MEMORY_MARGIN = 4;

  /** What any batch weighs on the bar, in seconds, for its setting up. */
  private static final double LEAST_WEIGHT = 0.005;

  private static final Duration REHEARSAL = Duration.ofMillis(500);

  private final Arguments arguments;
  private final IntFunction<Budget> budgets;
  private final DoubleConsumer progress;
  private final AtomicReference<Throwable> fault = new AtomicReference<>();
  private final DoubleAdder allWork = new DoubleAdder();
  private final DoubleAdder workDone = new DoubleAdder();

  /** Takes a way to start a budget of so many threads. */
  public Scheduler(Arguments arguments, IntFunction<Budget> budgets, DoubleConsumer progress) {
    this.budgets = budgets;
    this.arguments = arguments;
    this.progress = progress;
  }

  /** Runs batches that all have the same method and threads. */
  public void sweep(Run run, List<Batch> batches) {
    if (batches.isEmpty()) {
      return;
    }
    try (Budget budget = budgets.apply(run.threads())) {
      connect(budget, run);
      Counter counter = counter(budget, run);
      if (batches.size() == 1) {
        Task only = new Task(batches.get(0));
        allWork.add(only.weight);
        only.finish(counter);
        return;
      }
      int lanes = Math.max(1, Math.min(batches.size(), Math.min(run.threads(), Budget.cores())));
      long share = budget.memory() / lanes;
      List<Task> tasks = batches.stream().map(Task::new).toList();
      inLanes(lanes, tasks, task -> task.weigh(counter));
      List<Task> small = tasks.stream().filter(task -> lanes > 1 && task.isSmall(share)).toList();
      Counter shared =
          budget
              .disk()
              .map(disk -> counter.withDisk(disk / lanes))
              .orElse(counter)
              .withMemory(share);
      inLanes(lanes, small, task -> task.tryInCompany(shared));
      List<Task> rest = new ArrayList<>(tasks);
      rest.sort(Comparator.comparingDouble(task -> task.weight));
      rest.forEach(task -> task.finish(counter));
    }
  }

  /** Runs each batch with the machine to itself, on a pool of its own. */
  public void study(List<Batch> batches) {
    List<Task> tasks = batches.stream().map(Task::new).toList();
    tasks.forEach(task -> onOwnPool(task, /* counts= */ false, task::weigh));
    Set<Method> rehearsed = new HashSet<>();
    // A rehearsal would leave checkpoints, and give the timed run a start.
    for (int i = tasks.size() - 1; i >= 0 && !arguments.has(Flags.WORK_DIR); i--) {
      Task task = tasks.get(i);
      if (task.canRun() && rehearsed.add(task.batch.run().method())) {
        onOwnPool(task, /* counts= */ true, task::rehearse);
      }
    }
    tasks.forEach(task -> onOwnPool(task, /* counts= */ true, task::finish));
  }

  private void onOwnPool(Task task, boolean counts, Consumer<Counter> step) {
    Run run = task.batch.run();
    try (Budget budget = budgets.apply(run.threads())) {
      if (counts) {
        connect(budget, run);
      }
      Counter counter = counter(budget, run);
      String own = Words.spell(run.method()) + "-" + run.threads();
      step.accept(
          budget.localWorkDir().map(dir -> counter.withWorkDir(dir.resolve(own))).orElse(counter));
    }
  }

  /** Keeps a cluster's start-up out of a row's time and its limit. Backtracking needs none. */
  private static void connect(Budget budget, Run run) {
    if (run.method() != Method.BACKTRACK) {
      budget.connect();
    }
  }

  private Counter counter(Budget budget, Run run) {
    return budget
        .counterOfAnyMethod()
        .withMethod(run.method())
        .withCancellation(() -> fault.get() != null);
  }

  /**
   * A lane is a thread that hands one count after another to the pool and waits. It is no task of
   * the pool, since a worker that waits may take up another task, and would then be lost for long.
   */
  private void inLanes(int lanes, List<Task> tasks, Consumer<Task> step) {
    ConcurrentLinkedQueue<Task> queue = new ConcurrentLinkedQueue<>(tasks);
    Runnable lane =
        () -> {
          try {
            for (Task task = queue.poll();
                task != null && fault.get() == null;
                task = queue.poll()) {
              step.accept(task);
            }
          } catch (RuntimeException | Error e) {
            fault.compareAndSet(null, e);
          }
        };
    List<CompletableFuture<Void>> running = new ArrayList<>();
    for (int i = 0; i < Math.min(lanes, tasks.size()); i++) {
      running.add(CompletableFuture.runAsync(lane, work -> new Thread(work, "lane").start()));
    }
    running.forEach(CompletableFuture::join);
    if (fault.get() instanceof RuntimeException e) {
      throw e;
    } else if (fault.get() instanceof Error e) {
      throw e;
    }
  }

  /** A batch, with its part of the bar. */
  private final class Task {
    private final Batch batch;
    private Optional<Estimate> estimate = Optional.empty();
    private double weight = LEAST_WEIGHT;
    private double shown;

    Task(Batch batch) {
      this.batch = batch;
    }

    void weigh(Counter counter) {
      double limit =
          arguments
              .value(Flags.TIME_LIMIT)
              .map(word -> Quantities.duration("--time-limit", word).toMillis() / 1e3)
              .orElse(Double.POSITIVE_INFINITY);
      try {
        estimate = Optional.of(batch.estimate(counter));
        weight += canRun() ? Math.min(estimate.get().seconds(), limit * batch.boards()) : 0;
      } catch (CountException e) {
        // The count itself will meet the same trouble, and give it a row.
        estimate = Optional.empty();
      }
      allWork.add(weight);
    }

    boolean canRun() {
      return estimate
          .filter(e -> e.refusal().isEmpty() && Double.isFinite(e.seconds()))
          .isPresent();
    }

    boolean isSmall(long memory) {
      return canRun()
          && estimate.get().seconds() < SMALL_SECONDS
          && (estimate.get().memory() + estimate.get().disk()) * MEMORY_MARGIN < memory;
    }

    void tryInCompany(Counter counter) {
      try {
        batch.count(counter.withProgress(this::show));
        show(1);
      } catch (CountException e) {
        // What it has not delivered is counted alone, later.
      }
    }

    void rehearse(Counter counter) {
      long end = System.nanoTime() + REHEARSAL.toNanos();
      try {
        batch.rehearse(counter.withCancellation(() -> System.nanoTime() - end > 0));
      } catch (CountException e) {
        // Being cut short is the usual end of a rehearsal.
      }
    }

    void finish(Counter counter) {
      batch.finish(counter.withProgress(this::show));
      show(1);
    }

    private synchronized void show(double reported) {
      // Boards that are counted one by one each report from 0 to 1.
      double done = Math.min(reported, batch.reach());
      if (done > shown) {
        workDone.add((done - shown) * weight);
        shown = done;
        progress.accept(workDone.sum() / allWork.sum());
      }
    }
  }
}
