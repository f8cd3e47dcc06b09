package knights.cluster;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleConsumer;
import knights.engine.ClusterException;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.internal.job.Watch;
import org.apache.spark.SparkJobInfo;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.JavaSparkStatusTracker;

/** Runs one count's Spark jobs under its watch, and says in plain words why one failed. */
final class SparkJobs {
  private static final long POLL_MILLIS = 200;

  /** A task with one result. */
  interface Query<T> extends Serializable {
    T run(int task);
  }

  private final SparkDriver driver;
  private final Watch watch;

  SparkJobs(SparkDriver driver, Watch watch) {
    this.driver = driver;
    this.watch = watch;
  }

  /** Returns the cores that the cluster has just now. */
  int cores() {
    return driver.context().defaultParallelism();
  }

  /** Throws if the count must end. */
  void check() {
    watch.check();
  }

  <T> TaskRdd<T> tasks(List<SparkCut> inputs, int count, TaskRdd.Body<T> body) {
    return new TaskRdd<>(driver.context().sc(), inputs, count, body);
  }

  /** Runs tasks that read a cut, and returns their results in order. */
  <T> List<T> run(SparkCut input, int count, Query<T> query, DoubleConsumer progress) {
    if (driver.context().sc().isStopped()) {
      throw new ClusterException("the cluster has ended this application");
    }
    TaskRdd<T> tasks = tasks(List.of(input), count, task -> List.of(query.run(task)).iterator());
    JavaFutureAction<List<T>> job = tasks.toJavaRDD().collectAsync();
    try {
      return await(job, progress);
    } catch (ExecutionException e) {
      throw explain(e);
    } catch (InterruptedException e) {
      throw interrupted();
    } finally {
      if (!job.isDone()) {
        job.cancel(true);
      }
    }
  }

  private <T> T await(JavaFutureAction<T> job, DoubleConsumer progress)
      throws ExecutionException, InterruptedException {
    // Polls are counted, not time: a driver that was suspended has not been kept waiting.
    long idlePolls = 0;
    while (true) {
      try {
        return job.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillRunning) {
        watch.check();
        progress.accept(fractionDone(driver.context(), job));
        idlePolls = driver.hasExecutors() ? 0 : idlePolls + 1;
        driver.checkPatience(Duration.ofMillis(idlePolls * POLL_MILLIS));
      }
    }
  }

  private static double fractionDone(JavaSparkContext context, JavaFutureAction<?> action) {
    JavaSparkStatusTracker tracker = context.statusTracker();
    SparkJobInfo job = tracker.getJobInfo(action.jobIds().get(0));
    double done = 0;
    double all = 1;
    for (int id : job == null ? new int[0] : job.stageIds()) {
      SparkStageInfo stage = tracker.getStageInfo(id);
      if (stage != null && stage.numActiveTasks() + stage.numCompletedTasks() > 0) {
        done += stage.numCompletedTasks();
        all += stage.numTasks();
      }
    }
    return done / all;
  }

  private static RuntimeException explain(ExecutionException failure) {
    Throwable last = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CountException || cause instanceof LostCut) {
        return (RuntimeException) cause;
      }
      last = cause;
    }
    return new ClusterException("the cluster gave up on a stage: " + firstLine(last));
  }

  /** Returns a failure's message without the stack trace that Spark puts in it. */
  static String firstLine(Throwable failure) {
    String message = failure.getMessage();
    return message == null ? failure.toString() : message.lines().findFirst().orElse("");
  }

  /** Returns what to throw on an interrupt, which is kept. */
  static CountException interrupted() {
    Thread.currentThread().interrupt();
    return new CountException(Reason.CANCELLED, "cancelled");
  }
}
