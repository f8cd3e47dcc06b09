package knights.cluster;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.CRC32C;
import knights.engine.internal.frontier.stage.Pages;
import knights.engine.internal.frontier.store.ManifestText;

/**
 * What each bucket of a cut holds: all that the driver knows of it. The figures are sums over
 * pages, so they do not depend on the order in which a shuffle delivers them.
 */
final class Census implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final int BYTES = 0;
  private static final int RECORDS = 1;
  private static final int CHECKSUM = 2;
  private static final List<String> NAMES = List.of(ManifestText.LENGTHS, "records", "checksums");

  private final long[][] sums;

  /** Creates the census of an empty cut. */
  Census(int buckets) {
    sums = new long[NAMES.size()][buckets];
  }

  /** Returns the census whose {@link #lists} these are. */
  static Census of(Function<String, List<Long>> lists) {
    Census census = new Census(0);
    Arrays.setAll(
        census.sums, i -> lists.apply(NAMES.get(i)).stream().mapToLong(Long::longValue).toArray());
    return census;
  }

  /** Counts a page, and returns its checksum. */
  long add(int bucket, byte[] page) {
    CRC32C crc = new CRC32C();
    crc.update(page, 0, Pages.end(page));
    sums[BYTES][bucket] += Pages.end(page);
    sums[RECORDS][bucket] += Pages.records(page);
    sums[CHECKSUM][bucket] += crc.getValue();
    return crc.getValue();
  }

  /** Adds another census, given as {@link #packed}. */
  void addPacked(byte[] packed) {
    ByteBuffer bytes = ByteBuffer.wrap(packed);
    for (long[] row : sums) {
      for (int bucket = 0; bucket < row.length; bucket++) {
        row[bucket] += bytes.getLong();
      }
    }
  }

  byte[] packed() {
    ByteBuffer bytes = ByteBuffer.allocate(sums.length * buckets() * Long.BYTES);
    Arrays.stream(sums).flatMapToLong(Arrays::stream).forEach(bytes::putLong);
    return bytes.array();
  }

  /** Returns this census with some buckets empty. */
  Census without(BitSet skipped) {
    Census rest = new Census(buckets());
    rest.addPacked(packed());
    for (long[] row : rest.sums) {
      skipped.stream().forEach(bucket -> row[bucket] = 0);
    }
    return rest;
  }

  /** Returns the figures by name, for a checkpoint. */
  Map<String, List<Long>> lists() {
    Map<String, List<Long>> lists = new LinkedHashMap<>();
    for (int i = 0; i < sums.length; i++) {
      lists.put(NAMES.get(i), Arrays.stream(sums[i]).boxed().toList());
    }
    return lists;
  }

  /** Returns whether a bucket is the only one of another census. */
  boolean matches(int bucket, Census single) {
    for (int i = 0; i < sums.length; i++) {
      if (sums[i][bucket] != single.sums[i][0]) {
        return false;
      }
    }
    return true;
  }

  int buckets() {
    return sums[BYTES].length;
  }

  long bytes(int bucket) {
    return sums[BYTES][bucket];
  }

  long bytes() {
    return Arrays.stream(sums[BYTES]).sum();
  }

  long records(int bucket) {
    return sums[RECORDS][bucket];
  }
}
