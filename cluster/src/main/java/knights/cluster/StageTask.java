package knights.cluster;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import scala.Tuple2;

/** An executor's side of a stage: the pages that a task's items write, and then their census. */
record StageTask(StageWork work, List<List<BucketWork>> tasks)
    implements TaskRdd.Body<Tuple2<Integer, byte[]>> {
  @Override
  public Iterator<Tuple2<Integer, byte[]>> run(int task) {
    TaskContext context = TaskContext.get();
    List<Supplier<Runnable>> steps = new ArrayList<>();
    Conveyor<Tuple2<Integer, byte[]>> conveyor = new Conveyor<>(steps);
    context.addTaskCompletionListener((TaskCompletionListener) done -> conveyor.close());
    LentWorkspace lent = LentWorkspace.take(work.sizes(), context::killTaskIfInterrupted);
    Census census = new Census(work.transfer().buckets());
    PageWriter writer =
        work.writer(
            page -> {
              census.add(page.bucket(), page.bytes());
              conveyor.put(new Tuple2<>(page.bucket(), page.bytes()));
            });
    for (BucketWork item : tasks.get(task)) {
      steps.add(() -> work.load(item, lent.space, writer));
    }
    steps.add(() -> lent::giveBack);
    steps.add(() -> writer::finish);
    steps.add(() -> () -> conveyor.put(new Tuple2<>(census.buckets(), census.packed())));
    return conveyor;
  }
}
