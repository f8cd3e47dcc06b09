package knights.cli.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import knights.engine.board.BadInputException;

/** Input that cannot be used. The message is one line: {@code boards.txt, line 7: the cause}. */
public final class InputException extends BadInputException {
  private static final long serialVersionUID = 1L;
  private static final int MAX_QUOTED = 40;

  /** A fault of one line; lines count from 1. */
  public InputException(String file, long line, String cause) {
    super(describe(file, line, cause));
  }

  /** A fault of the file as a whole. */
  public InputException(String file, String cause) {
    super(file + ": " + cause);
  }

  /** The file could not be opened or read. */
  public InputException(String file, IOException cause) {
    super(file + ": " + explain(cause), cause);
  }

  /** The message for a fault of one line, for readers that report a fault and go on. */
  public static String describe(String file, long line, String cause) {
    return file + ", line " + line + ": " + cause;
  }

  /** The user's text in quotes, cut short and with nothing that a terminal would act on. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("'");
    int at = 0;
    while (at < text.length() && at < MAX_QUOTED) {
      int c = text.codePointAt(at);
      quoted.appendCodePoint(Character.isISOControl(c) ? '?' : c);
      at += Character.charCount(c);
    }
    return quoted.append(at < text.length() ? "...'" : "'").toString();
  }

  private static String explain(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file";
    }
    if (cause instanceof AccessDeniedException) {
      return "no permission to read it";
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return reason == null ? "cannot be read" : "cannot be read (" + reason + ")";
  }
}
