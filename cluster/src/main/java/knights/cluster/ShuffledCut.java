package knights.cluster;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partition;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.rdd.ShuffledRDD;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/**
 * A cut in the files of one shuffle: a partition for each bucket, and one more for the census that
 * each task takes of its own pages. Reading that one runs the stage, and counts each task once
 * however often it was tried.
 */
final class ShuffledCut extends SparkCut {
  private static final long serialVersionUID = 1L;

  private final RDD<Tuple2<Integer, byte[]>> shuffle;
  private final Partition[] partitions;

  private ShuffledCut(RDD<Tuple2<Integer, byte[]>> shuffle, int buckets) {
    super(new Census(buckets));
    this.shuffle = shuffle;
    partitions = shuffle.partitions();
  }

  /** Runs a stage, a task for each list of items, and returns what it wrote. */
  static ShuffledCut write(
      SparkJobs jobs, StageWork work, List<List<BucketWork>> tasks, DoubleConsumer progress) {
    int buckets = work.transfer().buckets();
    TaskRdd<Tuple2<Integer, byte[]>> stage =
        jobs.tasks(work.inputs(), tasks.size(), new StageTask(work, tasks));
    // An integer is its own hash.
    RDD<Tuple2<Integer, byte[]>> shuffle =
        new ShuffledRDD<Integer, byte[], byte[]>(
                stage,
                new HashPartitioner(buckets + 1),
                ClassTag.apply(Integer.class),
                ClassTag.apply(byte[].class),
                ClassTag.apply(byte[].class))
            .setSerializer(new PageSerializer());
    ShuffledCut cut = new ShuffledCut(shuffle, buckets);
    int writers = tasks.size();
    try {
      cut.census.addPacked(jobs.run(cut, 1, task -> cut.gatherCensus(writers), progress).get(0));
    } catch (RuntimeException e) {
      stage.sever();
      cut.release();
      throw e;
    }
    stage.sever();
    return cut;
  }

  /** Spark takes a file that is cut short for one that has ended, so the tasks are counted. */
  byte[] gatherCensus(int writers) {
    Census sum = new Census(census.buckets());
    AtomicInteger heard = new AtomicInteger();
    pages(
        census.buckets(),
        packed -> {
          sum.addPacked(packed);
          heard.incrementAndGet();
        });
    if (heard.get() != writers) {
      throw new LostCut();
    }
    return sum.packed();
  }

  /** Brings the whole cut to the driver. */
  SmallCut fetch(SparkJobs jobs) {
    return jobs.run(this, 1, task -> gather(), fraction -> {}).get(0);
  }

  private SmallCut gather() {
    return new SmallCut(
        census.buckets(),
        IntStream.range(0, census.buckets())
            .boxed()
            .flatMap(bucket -> whole(bucket).stream().map(page -> new BucketPage(bucket, page)))
            .toList());
  }

  RDD<?> shuffle() {
    return shuffle;
  }

  @Override
  void pages(int bucket, Consumer<byte[]> reader) {
    CollectionConverters.asJava(shuffle.iterator(partitions[bucket], TaskContext.get()))
        .forEachRemaining(pair -> reader.accept(pair._2()));
  }

  /** Removes the shuffle's files. */
  void release() {
    if (!shuffle.context().isStopped()) {
      shuffle.cleanShuffleDependencies(false);
    }
  }
}
