package knights.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BucketWorkTest {
  @Test
  void tasksAreEvenAndHoldEveryItemOnceThoughBucketsDifferAMillionfold() {
    Random random = new Random(7);
    TaskSizes sizes = TaskSizes.of(1L << 30);
    for (int round = 0; round < 50; round++) {
      List<Long> bytes =
          LongStream.range(0, 300)
              .map(bucket -> bucket % 9 == 0 ? 0 : 1L << (10 + random.nextInt(21)))
              .boxed()
              .toList();
      Census census =
          Census.of(
              name -> name.equals("records") ? bytes.stream().map(b -> b >> 10).toList() : bytes);
      int count = 1 + random.nextInt(400);
      List<List<BucketWork>> tasks = BucketWork.tasks(census, count, sizes, false);
      List<BucketWork> items = tasks.stream().flatMap(List::stream).toList();
      assertThat(tasks).hasSizeLessThanOrEqualTo(count);
      assertThat(items).doesNotHaveDuplicates();
      for (int bucket = 0; bucket < census.buckets(); bucket++) {
        int number = bucket;
        List<BucketWork> own = items.stream().filter(item -> item.bucket() == number).toList();
        assertThat(own.isEmpty()).isEqualTo(bytes.get(bucket) == 0);
        for (BucketWork item : own) {
          assertThat(own).hasSize(item.pieces() * item.portions());
          assertThat(bytes.get(bucket) / item.pieces()).isLessThanOrEqualTo(sizes.piece());
        }
      }
      assertThat(BucketWork.tasks(census, count, sizes, true))
          .allMatch(task -> task.stream().allMatch(item -> item.pieces() == 1));
      double largest = tasks.get(0).stream().mapToDouble(item -> item.bytes(census)).sum();
      assertThat(largest).isLessThan(2.0 * census.bytes() / count);
    }
  }
}
