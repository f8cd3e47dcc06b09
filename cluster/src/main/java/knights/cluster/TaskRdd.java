package knights.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.Dependency;
import org.apache.spark.NarrowDependency;
import org.apache.spark.Partition;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/**
 * Numbered tasks, each free to read any buckets of some cuts. Spark's own operations tie a task to
 * one partition, and could neither share a large bucket nor follow sizes.
 */
final class TaskRdd<T> extends RDD<T> {
  private static final long serialVersionUID = 1L;

  /** What a task does. */
  interface Body<T> extends Serializable {
    Iterator<T> run(int task);
  }

  private record Numbered(int index) implements Partition {}

  /** Makes Spark see to a shuffle first. Every task reads from all executors, so none is nearer. */
  private static final class Reads<T> extends NarrowDependency<T> {
    private static final long serialVersionUID = 1L;

    Reads(RDD<T> shuffle) {
      super(shuffle);
    }

    @Override
    public Seq<Object> getParents(int task) {
      return seq(List.of());
    }
  }

  private final int count;
  private List<Dependency<?>> shuffles = new ArrayList<>();
  private @Nullable Body<T> body;

  TaskRdd(SparkContext context, List<SparkCut> inputs, int count, Body<T> body) {
    super(context, seq(List.of()), ClassTag.apply(Object.class));
    this.count = count;
    this.body = body;
    for (SparkCut input : inputs) {
      if (input instanceof ShuffledCut cut) {
        shuffles.add(new Reads<>(cut.shuffle()));
      }
    }
  }

  /**
   * Cuts the lineage: from now on these tasks only report that their output is lost. Their input
   * will be freed, and a second run might pack the same counts otherwise, which the portions of one
   * bucket must never see.
   */
  void sever() {
    body = null;
    shuffles = List.of();
    clearDependencies();
  }

  @Override
  public Seq<Dependency<?>> getDependencies() {
    return seq(shuffles);
  }

  @Override
  public Partition[] getPartitions() {
    return IntStream.range(0, count).mapToObj(Numbered::new).toArray(Partition[]::new);
  }

  @Override
  public scala.collection.Iterator<T> compute(Partition task, TaskContext context) {
    if (body == null) {
      throw new LostCut();
    }
    return CollectionConverters.asScala(body.run(task.index()));
  }

  private static <E> Seq<E> seq(List<E> list) {
    return CollectionConverters.asScala(list).toList();
  }
}
