package knights.cluster;

import java.util.Iterator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import scala.Tuple2;

/** An executor's side of a stage: the pages that a task's parts write, and then their census. */
record StageTask(StageWork work, List<List<Part>> tasks)
    implements Tasks.Body<Tuple2<Integer, byte[]>> {
  @Override
  public Iterator<Tuple2<Integer, byte[]>> run(int task) {
    TaskContext context = TaskContext.get();
    Conveyor<Tuple2<Integer, byte[]>> conveyor = new Conveyor<>(context::killTaskIfInterrupted);
    context.addTaskCompletionListener((TaskCompletionListener) done -> conveyor.close());
    Scratch scratch = Scratch.take(work.sizes(), conveyor::check);
    Census census = new Census(work.transfer().buckets());
    PageWriter writer =
        work.writer(
            page -> {
              census.add(page.bucket(), page.bytes());
              conveyor.put(new Tuple2<>(page.bucket(), page.bytes()));
            });
    for (Part part : tasks.get(task)) {
      conveyor.add(() -> work.load(part, scratch.space, writer));
    }
    conveyor.add(() -> scratch::giveBack);
    conveyor.add(() -> writer::finish);
    conveyor.add(() -> () -> conveyor.put(new Tuple2<>(census.buckets(), census.packed())));
    return conveyor;
  }
}
