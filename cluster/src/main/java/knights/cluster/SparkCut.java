package knights.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * A finished cut or pruning set, wherever its pages are. Every reading is checked against the
 * census, so all tasks, and all attempts at one task, see the very same pages or fail.
 */
abstract class SparkCut implements Serializable {
  private static final long serialVersionUID = 1L;

  final Census census;

  SparkCut(Census census) {
    this.census = census;
  }

  /** Hands over a bucket's pages in any order, unchecked. */
  abstract void pages(int bucket, Consumer<byte[]> reader);

  /** Returns what to throw when a bucket is not as it was written. */
  RuntimeException differs(int bucket) {
    return new LostCut();
  }

  /** Hands over each page with its checksum. None may be trusted until this returns. */
  final void read(int bucket, ObjLongConsumer<byte[]> reader) {
    Census seen = new Census(1);
    if (census.bytes(bucket) > 0) {
      pages(bucket, page -> reader.accept(page, seen.add(0, page)));
    }
    if (!census.matches(bucket, seen)) {
      throw differs(bucket);
    }
  }

  /** Returns one of several pieces of a bucket. A page's checksum says which it belongs to. */
  final List<byte[]> piece(int bucket, int piece, int pieces) {
    List<byte[]> pages = new ArrayList<>();
    read(
        bucket,
        (page, checksum) -> {
          if (checksum % pieces == piece) {
            pages.add(page);
          }
        });
    return pages;
  }

  final List<byte[]> whole(int bucket) {
    return piece(bucket, 0, 1);
  }
}
