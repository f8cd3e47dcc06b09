package knights.cli.text;

import java.util.Optional;
import knights.cli.option.Arguments;
import knights.cli.option.Flags;
import knights.cli.option.Words;
import knights.cli.terminal.Failure;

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
    refuseOtherPrograms(arguments);
    return switch (Output.extension(arguments)) {
      case "md", "markdown", "tex" ->
          throw refusal(arguments, "knights table lays out a .csv file of counts");
      case "csv" -> CSV;
      case "json" -> JSON;
      case "txt", "text" -> TEXT;
      default -> fallback;
    };
  }

  /** Refuses an -o, without --format, that names a picture or another program's document. */
  public static void refuseOtherPrograms(Arguments arguments) {
    switch (arguments.has(Flags.FORMAT) ? "" : Output.extension(arguments)) {
      case "svg", "png", "pdf", "jpg", "jpeg", "gif", "eps", "webp" ->
          throw refusal(arguments, "knights plot draws a .csv file as .svg or .png");
      case "xlsx", "xls", "ods", "docx", "html" ->
          throw refusal(
              arguments,
              "spreadsheets open .csv, and knights table lays out counts as .md or .tex");
      default -> {}
    }
  }

  private static Failure refusal(Arguments arguments, String advice) {
    return Failure.badInput(
        "this command writes no ."
            + Output.extension(arguments)
            + " file: "
            + advice
            + "; --format keeps the name anyway");
  }
}
