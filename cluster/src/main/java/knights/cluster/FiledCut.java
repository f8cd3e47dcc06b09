package knights.cluster;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import knights.engine.internal.frontier.stage.Pages;
import knights.engine.internal.frontier.store.ManifestText;
import org.apache.hadoop.fs.Path;

/**
 * A cut in a folder of a Hadoop file system: a file for each bucket, holding its pages one after
 * another without their spare bytes. Each attempt at a file has a name of its own, so nothing is
 * renamed or overwritten, and a straggler from a dead driver can spoil nothing.
 */
final class FiledCut extends SparkCut {
  private static final long serialVersionUID = 1L;

  private static final String SERIAL = "serial";
  private static final String ATTEMPTS = "attempts";

  private final HadoopFolder files;
  private final long serial;
  private final List<Long> attempts;

  private FiledCut(Census census, HadoopFolder files, long serial, List<Long> attempts) {
    super(census);
    this.files = files;
    this.serial = serial;
    this.attempts = attempts;
  }

  /** Returns the cut whose {@link #lists} these are. */
  static FiledCut of(HadoopFolder files, Function<String, List<Long>> lists) {
    return new FiledCut(Census.of(lists), files, lists.apply(SERIAL).get(0), lists.apply(ATTEMPTS));
  }

  /** Copies a cut to files. */
  static FiledCut write(SparkJobs jobs, TaskSizes sizes, SparkCut cut, HadoopFolder files) {
    Census census = cut.census;
    List<Long> attempts = new ArrayList<>(Collections.nCopies(census.buckets(), 0L));
    FiledCut copy = new FiledCut(census, files, HadoopFolder.freshNumber(), attempts);
    int count = Math.min(census.buckets(), sizes.tasks(census.bytes(), jobs.cores()));
    List<Long> written =
        cut instanceof SmallCut
            ? Collections.nCopies(count, copy.writeEvery(cut, 0, 1))
            : jobs.run(cut, count, task -> copy.writeEvery(cut, task, count), share -> {});
    for (int bucket = 0; bucket < census.buckets(); bucket++) {
      attempts.set(bucket, written.get(bucket % count));
    }
    copy.verifyLengths();
    return copy;
  }

  /** Writes every so many buckets, and returns the name of this attempt. */
  private long writeEvery(SparkCut cut, int first, int stride) {
    long attempt = HadoopFolder.freshNumber();
    for (int next = first; next < census.buckets(); next += stride) {
      int bucket = next;
      if (census.bytes(bucket) > 0) {
        files.write(
            file(bucket, attempt),
            out -> cut.read(bucket, (page, checksum) -> out.accept(page, Pages.end(page))));
      }
    }
    return attempt;
  }

  /** Finds files that are missing or cut short, as all are if each machine has its own folder. */
  void verifyLengths() {
    Map<String, Long> lengths = new HashMap<>();
    files.list(folder()).forEach(file -> lengths.put(file.getPath().getName(), file.getLen()));
    for (int bucket = 0; bucket < census.buckets(); bucket++) {
      long length = lengths.getOrDefault(file(bucket).getName(), 0L);
      if (length != census.bytes(bucket)) {
        throw ManifestText.damaged(
            file(bucket),
            length == 0
                ? "it is missing, or the driver and the executors do not share this folder"
                : "it has " + length + " bytes, not " + census.bytes(bucket));
      }
    }
  }

  /** Returns what a checkpoint must keep. */
  Map<String, List<Long>> lists() {
    Map<String, List<Long>> lists = census.lists();
    lists.put(SERIAL, List.of(serial));
    lists.put(ATTEMPTS, attempts);
    return lists;
  }

  Path folder() {
    return new Path(files.root(), "cut-" + serial);
  }

  private Path file(int bucket) {
    return file(bucket, attempts.get(bucket));
  }

  private Path file(int bucket, long attempt) {
    return new Path(folder(), bucket + "-" + attempt + ".pages");
  }

  @Override
  void pages(int bucket, Consumer<byte[]> reader) {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(files.open(file(bucket))))) {
      byte[] start = new byte[Pages.FIRST];
      for (long left = census.bytes(bucket); left > 0; left -= Pages.end(start)) {
        in.readFully(start);
        int end = Pages.end(start);
        if (end <= Pages.FIRST || end > Math.min(left, Pages.MAX_SIZE)) {
          throw differs(bucket);
        }
        byte[] page = Arrays.copyOf(start, end + Pages.SPARE);
        in.readFully(page, Pages.FIRST, end - Pages.FIRST);
        reader.accept(page);
      }
    } catch (EOFException | FileNotFoundException e) {
      throw ManifestText.damaged(file(bucket), "it is missing or ends too soon");
    } catch (IOException e) {
      throw HadoopFolder.unusable("read", file(bucket), e);
    }
  }

  @Override
  RuntimeException differs(int bucket) {
    return ManifestText.damaged(file(bucket), "it fails its checksum");
  }
}
