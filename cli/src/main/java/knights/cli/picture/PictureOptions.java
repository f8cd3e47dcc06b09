package knights.cli.picture;

import java.util.List;
import java.util.Optional;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.text.Output;
import org.apache.commons.cli.Option;

/** The picture that -o and --title ask for, from a command that otherwise writes text. */
public record PictureOptions(PictureFormat format, Optional<String> title) {
  /** Replaces a picture's caption. */
  public static final Option TITLE =
      Flags.valued("title", "TEXT", "the title of a picture; \"\" for none");

  /** Returns them, if -o names a picture and there is no --format. */
  public static Optional<PictureOptions> of(Arguments arguments) {
    String extension = arguments.has(Flags.FORMAT) ? "" : Output.extension(arguments);
    Optional<PictureFormat> format = PictureFormat.of(extension);
    if (List.of("jpg", "jpeg", "gif", "eps", "webp").contains(extension)) {
      throw Failure.badInput(
          "cannot draw a ." + extension + " picture: use " + PictureFormat.NAMES);
    } else if (format.isEmpty() && arguments.has(TITLE)) {
      throw Failure.badInput(
          "--title is for a picture: give -o with " + PictureFormat.NAMES + ", and no --format");
    }
    return format.map(it -> new PictureOptions(it, arguments.value(TITLE)));
  }
}
