package knights.engine.internal.frontier.store;

import java.io.FileOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.CRC32C;
import knights.engine.internal.frontier.plan.Outline;
import knights.engine.internal.job.Stop;
import org.jspecify.annotations.Nullable;

/**
 * The text file that makes a cut's files a checkpoint; docs/checkpoints.md has the layout. It is
 * replaced in one move, so it names either the old cut or the new one.
 */
final class Manifest {
  private static final String NAME = "checkpoint";
  private static final String DRAFT = "checkpoint.new";
  private static final String FORMAT = "knights-checkpoint";
  private static final String CHECKSUM = "crc32c ";

  /**
   * The files of a cut.
   *
   * @param lengths the bytes of each bucket's file, or 0 if it has none
   */
  record CutFiles(long serial, List<Long> lengths) {}

  private Manifest() {}

  static void write(Folder folder, Checkpoint<CutFiles> checkpoint) {
    StringBuilder text = new StringBuilder();
    line(text, FORMAT, List.of(Folder.FORMAT_VERSION));
    line(text, "question", List.of(folder.subject().text()));
    line(text, "stamp", List.of(HexFormat.of().formatHex(folder.stamp())));
    line(text, "order", checkpoint.outline().order());
    line(text, "mirror", checkpoint.outline().mirror());
    line(text, "cuts", checkpoint.outline().cuts());
    line(text, "stage", List.of(checkpoint.stage()));
    line(text, "tails", checkpoint.tails());
    line(text, "serial", List.of(checkpoint.cut().serial()));
    line(text, "lengths", checkpoint.cut().lengths());
    text.append(checksumLine(text.toString()));
    Path draft = folder.path().resolve(DRAFT);
    try {
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        out.write(text.toString().getBytes(StandardCharsets.ISO_8859_1));
        out.getFD().sync();
      }
      syncNames(folder.path());
      Files.move(draft, draft.resolveSibling(NAME), StandardCopyOption.ATOMIC_MOVE);
      syncNames(folder.path());
    } catch (IOException e) {
      Folder.delete(draft);
      throw Folder.cannotWrite(draft, e);
    }
  }

  /** Returns the checkpoint in a folder, or null if there is none. */
  static @Nullable Checkpoint<CutFiles> read(Folder folder) {
    Path file = folder.path().resolve(NAME);
    if (!Files.exists(file)) {
      return null;
    }
    Map<String, String> fields = fields(file);
    if (!String.valueOf(Folder.FORMAT_VERSION).equals(fields.get(FORMAT))) {
      throw new Stop(
          Stop.Reason.BAD_WORK_DIR,
          file + " has format " + fields.get(FORMAT) + ", which needs a later release of Knights");
    }
    if (!HexFormat.of().formatHex(folder.stamp()).equals(fields.get("stamp"))) {
      throw Folder.damaged(file, "it belongs to another question, " + fields.get("question"));
    }
    List<Long> lengths = numbers(fields, "lengths", Long::valueOf);
    return new Checkpoint<>(
        new Outline(
            numbers(fields, "order", Integer::valueOf),
            numbers(fields, "mirror", Integer::valueOf),
            numbers(fields, "cuts", Integer::valueOf)),
        numbers(fields, "stage", Integer::valueOf).get(0),
        lengths.size(),
        numbers(fields, "tails", BigInteger::new),
        new CutFiles(numbers(fields, "serial", Long::valueOf).get(0), lengths));
  }

  static void remove(Folder folder) {
    Folder.delete(folder.path().resolve(NAME));
    Folder.delete(folder.path().resolve(DRAFT));
  }

  private static Map<String, String> fields(Path file) {
    String text;
    try {
      text = Files.readString(file, StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw Folder.damaged(file, "it cannot be read");
    }
    String body = text.substring(0, Math.max(0, text.lastIndexOf(CHECKSUM)));
    if (body.isEmpty() || !text.equals(body + checksumLine(body))) {
      throw Folder.damaged(file, "it fails its checksum");
    }
    Map<String, String> fields = new HashMap<>();
    for (String line : body.split("\n", -1)) {
      String[] parts = line.split(" ", 2);
      fields.put(parts[0], parts.length > 1 ? parts[1] : "");
    }
    return fields;
  }

  private static <T> List<T> numbers(
      Map<String, String> fields, String name, Function<String, T> parse) {
    List<T> numbers = new ArrayList<>();
    for (String word : fields.getOrDefault(name, "").split(" ", -1)) {
      if (!word.isEmpty()) {
        numbers.add(parse.apply(word));
      }
    }
    return numbers;
  }

  private static void line(StringBuilder text, String name, List<?> values) {
    text.append(name);
    for (Object value : values) {
      text.append(' ').append(value);
    }
    text.append('\n');
  }

  private static String checksumLine(String body) {
    CRC32C crc = new CRC32C();
    crc.update(body.getBytes(StandardCharsets.ISO_8859_1));
    return CHECKSUM + HexFormat.of().toHexDigits((int) crc.getValue()) + "\n";
  }

  /** Syncing a file does not sync its name. */
  private static void syncNames(Path folder) {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException e) {
      // Windows cannot open a folder, and journals its names anyway.
    }
  }
}
