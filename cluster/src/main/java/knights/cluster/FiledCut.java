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
import knights.engine.CountException;
import knights.engine.internal.frontier.stage.Pages;
import knights.engine.internal.frontier.store.ManifestText;
import org.apache.hadoop.fs.Path;

/**
 * A cut in a folder of a Hadoop file system: a file for each bucket and round, holding its pages
 * one after another without their spare bytes. Each attempt at a file has a name of its own, so
 * nothing is renamed or overwritten, and a straggler from a dead driver can spoil nothing.
 */
final class FiledCut extends SparkCut {
  private static final long serialVersionUID = 1L;

  private static final String SERIAL = "serial";
  private static final String ATTEMPTS = "attempts";

  private final HadoopFolder files;
  private final long serial;

  /** For each round in turn, the attempt that names each bucket's file, or 0 if it has none. */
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

  /** Returns a cut with no files yet. */
  static FiledCut empty(int buckets, HadoopFolder files) {
    return new FiledCut(new Census(buckets), files, HadoopFolder.freshNumber(), List.of());
  }

  /** Copies a cut to further files in this one's folder, and returns the sum of the two. */
  FiledCut plus(SparkJobs jobs, TaskSizes sizes, SparkCut cut) {
    int count = Math.min(census.buckets(), sizes.tasks(cut.census.bytes(), jobs.cores()));
    List<Long> written =
        cut instanceof SmallCut
            ? Collections.nCopies(count, writeEvery(cut, 0, 1))
            : jobs.run(cut, count, task -> writeEvery(cut, task, count), fraction -> {});
    List<Long> all = new ArrayList<>(attempts);
    for (int bucket = 0; bucket < census.buckets(); bucket++) {
      all.add(cut.census.bytes(bucket) == 0 ? 0 : written.get(bucket % count));
    }
    Census both = new Census(census.buckets());
    both.addPacked(census.packed());
    both.addPacked(cut.census.packed());
    FiledCut sum = new FiledCut(both, files, serial, all);
    sum.verifyLengths();
    return sum;
  }

  /** Writes every so many buckets, and returns the name of this attempt. */
  private long writeEvery(SparkCut cut, int first, int stride) {
    long attempt = HadoopFolder.freshNumber();
    for (int next = first; next < census.buckets(); next += stride) {
      int bucket = next;
      if (cut.census.bytes(bucket) > 0) {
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
      long length = 0;
      for (Path file : files(bucket)) {
        length += lengths.getOrDefault(file.getName(), 0L);
      }
      if (length != census.bytes(bucket)) {
        throw damaged(
            bucket,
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

  private List<Path> files(int bucket) {
    List<Path> found = new ArrayList<>();
    for (int at = bucket; at < attempts.size(); at += census.buckets()) {
      if (attempts.get(at) != 0 && census.bytes(bucket) > 0) {
        found.add(file(bucket, attempts.get(at)));
      }
    }
    return found;
  }

  private Path file(int bucket, long attempt) {
    return new Path(folder(), bucket + "-" + attempt + ".pages");
  }

  @Override
  void pages(int bucket, Consumer<byte[]> reader) {
    long left = census.bytes(bucket);
    for (Path file : files(bucket)) {
      try (DataInputStream in = new DataInputStream(new BufferedInputStream(files.open(file)))) {
        for (byte[] start = in.readNBytes(Pages.FIRST);
            start.length > 0;
            start = in.readNBytes(Pages.FIRST)) {
          int end = start.length < Pages.FIRST ? 0 : Pages.end(start);
          if (end <= Pages.FIRST || end > Math.min(left, Pages.MAX_SIZE)) {
            throw differs(bucket);
          }
          byte[] page = Arrays.copyOf(start, end + Pages.SPARE);
          in.readFully(page, Pages.FIRST, end - Pages.FIRST);
          left -= end;
          reader.accept(page);
        }
      } catch (EOFException | FileNotFoundException e) {
        throw ManifestText.damaged(file, "it is missing or ends too soon");
      } catch (IOException e) {
        throw HadoopFolder.unusable("read", file, e);
      }
    }
  }

  @Override
  RuntimeException differs(int bucket) {
    return damaged(bucket, "it fails its checksum");
  }

  /** The census speaks of a bucket's files together, so any of them may be the one. */
  private CountException damaged(int bucket, String how) {
    return ManifestText.damaged(
        String.join(" or ", files(bucket).stream().map(Path::toString).toList()), how);
  }
}
