package knights.cluster;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/** A folder of a Hadoop file system, for the driver and the executors alike. */
record HadoopFolder(Path root, Broadcast<SerializableConfiguration> hadoop)
    implements Serializable {
  /** Returns a folder inside this one. */
  HadoopFolder in(String name) {
    return new HadoopFolder(new Path(root, name), hadoop);
  }

  /** Writes a new file, and waits until it is safe. It is given as the first bytes of arrays. */
  void write(Path file, Consumer<ObjIntConsumer<byte[]>> contents) {
    try (FSDataOutputStream out = system().create(file)) {
      contents.accept(
          (bytes, length) -> {
            try {
              out.write(bytes, 0, length);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          });
      // An object store cannot sync, and has no need to: closing uploads the file.
      if (out.hasCapability(StreamCapabilities.HSYNC)) {
        out.hsync();
      }
    } catch (IOException | UncheckedIOException e) {
      throw new CountException(
          Reason.TOO_BIG, "cannot write " + file + ": " + SparkJobs.firstLine(e));
    }
  }

  InputStream open(Path file) throws IOException {
    return system().open(file);
  }

  /** Returns what a folder holds: nothing if it is missing. */
  List<FileStatus> list(Path folder) {
    try {
      return List.of(system().listStatus(folder));
    } catch (FileNotFoundException e) {
      return List.of();
    } catch (IOException e) {
      throw unusable("list", folder, e);
    }
  }

  /** Cuts have checksums of their own, and the local file system's would keep it from syncing. */
  FileSystem system() throws IOException {
    FileSystem system = root.getFileSystem(hadoop.value().value());
    return system instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : system;
  }

  /** Returns a number for a name that no other driver or task will choose. */
  static long freshNumber() {
    return ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
  }

  static CountException unusable(String verb, Object file, Exception cause) {
    return new CountException(
        Reason.BAD_WORK_DIR, "cannot " + verb + " " + file + ": " + SparkJobs.firstLine(cause));
  }
}
