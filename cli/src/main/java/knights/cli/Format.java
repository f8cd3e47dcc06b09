package knights.cli;

import java.util.Optional;

/** How results are written. */
public enum Format {
  TEXT,
  CSV,
  JSON;

  /** Returns --format, else the format that the extension of -o names, else the fallback. */
  public static Format of(Arguments arguments, Format fallback) {
    Optional<String> word = arguments.value(Flags.FORMAT);
    if (word.isPresent()) {
      return Words.choice("format", word.get(), values());
    }
    return switch (Output.extension(arguments)) {
      case "csv" -> CSV;
      case "json" -> JSON;
      case "txt", "text" -> TEXT;
      default -> fallback;
    };
  }
}
