package knights.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BucketPartTest {
  @Test
  void tasksAreEvenAndHoldEveryPartOnceThoughBucketsDifferAMillionfold() {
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
      List<List<BucketPart>> tasks = BucketPart.tasks(census, count, sizes, false);
      List<BucketPart> parts = tasks.stream().flatMap(List::stream).toList();
      assertThat(tasks).hasSizeLessThanOrEqualTo(count);
      assertThat(parts).doesNotHaveDuplicates();
      for (int bucket = 0; bucket < census.buckets(); bucket++) {
        int number = bucket;
        List<BucketPart> own = parts.stream().filter(part -> part.bucket() == number).toList();
        assertThat(own.isEmpty()).isEqualTo(bytes.get(bucket) == 0);
        for (BucketPart part : own) {
          assertThat(own).hasSize(part.pieces() * part.shares());
          assertThat(bytes.get(bucket) / part.pieces()).isLessThanOrEqualTo(sizes.piece());
        }
      }
      assertThat(BucketPart.tasks(census, count, sizes, true))
          .allMatch(task -> task.stream().allMatch(part -> part.pieces() == 1));
      double largest = tasks.get(0).stream().mapToDouble(part -> part.bytes(census)).sum();
      assertThat(largest).isLessThan(2.0 * census.bytes() / count);
    }
  }
}
