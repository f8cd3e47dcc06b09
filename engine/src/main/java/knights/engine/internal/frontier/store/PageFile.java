package knights.engine.internal.frontier.store;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.zip.CRC32C;
import knights.engine.internal.frontier.stage.Pages;
import org.jspecify.annotations.Nullable;

/**
 * The pages of one bucket that are on disk; the package's comment has the layout. The file is made
 * when the first page comes, and is open only while it is used, as a cut has hundreds of them.
 */
final class PageFile {
  private static final int CHECKSUM = Integer.BYTES;

  private final CutFolder folder;
  private final long serial;
  private final int bucket;
  private long length;

  /** Whether a round that was cut short may have left pages beyond the length. */
  private boolean mayRunOn;

  PageFile(CutFolder folder, long serial, int bucket, long length) {
    this.folder = folder;
    this.serial = serial;
    this.bucket = bucket;
    this.length = length;
  }

  /** Returns the bytes of the file: 0 if there is none. */
  long length() {
    return length;
  }

  Path path() {
    return folder.pageFile(serial, bucket);
  }

  /** The pages' spare bytes are overwritten. */
  void append(List<byte[]> pages) {
    if (pages.isEmpty()) {
      return;
    }
    byte[] header = header();
    try (RandomAccessFile file = new RandomAccessFile(path().toFile(), "rw")) {
      file.seek(length);
      if (length == 0) {
        write(file, header, header.length);
      }
      for (byte[] page : pages) {
        int end = Pages.end(page);
        little(page).putInt(end, checksum(header, length, page, end));
        write(file, page, end + CHECKSUM);
      }
    } catch (IOException e) {
      throw CutFolder.cannotWrite(path(), e);
    }
  }

  private void write(RandomAccessFile file, byte[] bytes, int count) throws IOException {
    folder.book(count);
    length += count;
    file.write(bytes, 0, count);
  }

  void sync() {
    if (length > 0) {
      try (RandomAccessFile file = new RandomAccessFile(path().toFile(), "rw")) {
        file.getFD().sync();
      } catch (IOException e) {
        throw CutFolder.cannotWrite(path(), e);
      }
    }
  }

  void delete() {
    if (length > 0) {
      CutFolder.delete(path());
      folder.book(-length);
      length = 0;
    }
  }

  /** Cuts off the pages that were added after the last checkpoint. */
  void trim() {
    if (mayRunOn && length > 0) {
      try (RandomAccessFile file = new RandomAccessFile(path().toFile(), "rw")) {
        file.setLength(length);
      } catch (IOException e) {
        throw CutFolder.cannotWrite(path(), e);
      }
    }
    mayRunOn = false;
  }

  /**
   * Reads the file through, and stops the count if it is not as it was written.
   *
   * @param unfinished whether its cut was still being written, so that it must be trimmed next
   */
  void verify(boolean unfinished) {
    mayRunOn = unfinished;
    try (PageReader reader = new PageReader()) {
      byte[] page = new byte[Pages.SIZE];
      while (page != null) {
        byte[] last = page;
        page = reader.next(size -> size <= last.length ? last : new byte[size]);
      }
    }
  }

  private byte[] header() {
    return little(new byte[CutFolder.STAMP_BYTES + Long.BYTES + Integer.BYTES])
        .put(folder.stamp())
        .putLong(serial)
        .putInt(bucket)
        .array();
  }

  /**
   * Covers the header and the place too, so a page that has strayed is found like a flipped bit.
   */
  private static int checksum(byte[] header, long place, byte[] page, int end) {
    CRC32C crc = new CRC32C();
    crc.update(header);
    crc.update(little(new byte[Long.BYTES]).putLong(place).array());
    crc.update(page, 0, end);
    return (int) crc.getValue();
  }

  private static ByteBuffer little(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Reads the pages in order, and checks each. */
  final class PageReader implements AutoCloseable {
    private final byte[] start = new byte[Pages.FIRST];
    private byte[] header = new byte[0];
    private @Nullable RandomAccessFile file;
    private long place;

    /** Returns the next page, in an array of at least the length asked for, or null at the end. */
    byte @Nullable [] next(IntFunction<byte[]> arrays) {
      if (place == length) {
        return null;
      }
      try {
        RandomAccessFile in = file == null ? open() : file;
        in.readFully(start);
        int end = Pages.end(start);
        if (end <= Pages.FIRST || end > Math.min(length - place - CHECKSUM, Pages.MAX_SIZE)) {
          throw CutFolder.damaged(path(), "the page at byte " + place + " has a wrong length");
        }
        byte[] page = arrays.apply(end + Pages.SPARE);
        System.arraycopy(start, 0, page, 0, start.length);
        in.readFully(page, start.length, end + CHECKSUM - start.length);
        if (little(page).getInt(end) != checksum(header, place, page, end)) {
          throw CutFolder.damaged(path(), "the page at byte " + place + " fails its checksum");
        }
        place += end + CHECKSUM;
        return page;
      } catch (EOFException e) {
        throw CutFolder.damaged(path(), "it ends too soon");
      } catch (IOException e) {
        throw CutFolder.damaged(
            path(), Files.exists(path()) ? "it cannot be read" : "it is missing");
      }
    }

    private RandomAccessFile open() throws IOException {
      RandomAccessFile in = new RandomAccessFile(path().toFile(), "r");
      file = in;
      if (in.length() < length || (in.length() > length && !mayRunOn)) {
        throw CutFolder.damaged(path(), "it has " + in.length() + " bytes, not " + length);
      }
      header = header();
      byte[] found = new byte[header.length];
      in.readFully(found);
      if (!Arrays.equals(found, header)) {
        throw CutFolder.damaged(path(), "its header is not that of this cut");
      }
      place = header.length;
      return in;
    }

    @Override
    public void close() {
      try {
        if (file != null) {
          file.close();
        }
      } catch (IOException e) {
        throw CutFolder.damaged(path(), "it cannot be read");
      }
    }
  }
}
