package knights.engine.internal.frontier.store;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.CRC32C;
import knights.engine.CountException;
import knights.engine.CountException.Reason;
import knights.engine.internal.frontier.plan.SavedPlan;

/** A checkpoint as text, for any store. The store describes its cut in named lists of numbers. */
public final class ManifestText {
  /** The list that every store gives: the bytes of each bucket. */
  public static final String LENGTHS = "lengths";

  private static final String FORMAT = "knights-checkpoint";
  private static final String CHECKSUM = "crc32c ";

  private ManifestText() {}

  /** Returns the text of a checkpoint. */
  public static byte[] write(
      CountIdentity identity, Checkpoint<Map<String, List<Long>>> checkpoint) {
    StringBuilder text = new StringBuilder();
    line(text, FORMAT, List.of(CutFolder.FORMAT_VERSION));
    line(text, "question", List.of(identity.text()));
    line(text, "stamp", List.of(HexFormat.of().formatHex(CutFolder.stamp(identity))));
    line(text, "order", checkpoint.savedPlan().order());
    line(text, "mirror", checkpoint.savedPlan().mirror());
    line(text, "cuts", checkpoint.savedPlan().cuts());
    line(text, "classes", checkpoint.savedPlan().classes());
    line(text, "stage", List.of(checkpoint.stage()));
    line(text, "tails", checkpoint.tails());
    checkpoint.cut().forEach((name, values) -> line(text, name, values));
    return (text + checksumLine(text.toString())).getBytes(StandardCharsets.ISO_8859_1);
  }

  /** Returns the checkpoint in a file's text, with the store's lists by name as its cut. */
  public static Checkpoint<Function<String, List<Long>>> read(
      CountIdentity identity, byte[] text, Object file) {
    Map<String, String> fields = fields(new String(text, StandardCharsets.ISO_8859_1), file);
    if (!String.valueOf(CutFolder.FORMAT_VERSION).equals(fields.get(FORMAT))) {
      throw new CountException(
          Reason.BAD_WORK_DIR,
          file + " has format " + fields.get(FORMAT) + ", which needs a later release of Knights");
    }
    if (!HexFormat.of().formatHex(CutFolder.stamp(identity)).equals(fields.get("stamp"))) {
      throw damaged(file, "it belongs to another question, " + fields.get("question"));
    }
    return new Checkpoint<>(
        new SavedPlan(
            numbers(fields, "order", Integer::valueOf),
            numbers(fields, "mirror", Integer::valueOf),
            numbers(fields, "cuts", Integer::valueOf),
            numbers(fields, "classes", Integer::valueOf)),
        numbers(fields, "stage", Integer::valueOf).get(0),
        numbers(fields, LENGTHS, Long::valueOf).size(),
        numbers(fields, "tails", BigInteger::new),
        name -> numbers(fields, name, Long::valueOf));
  }

  /** Returns the signal for a checkpoint's file that is not as it was written. */
  public static CountException damaged(Object file, String how) {
    return CutFolder.damaged(file, how);
  }

  private static Map<String, String> fields(String text, Object file) {
    String body = text.substring(0, Math.max(0, text.lastIndexOf(CHECKSUM)));
    if (body.isEmpty() || !text.equals(body + checksumLine(body))) {
      throw damaged(file, "it fails its checksum");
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
}
