package knights.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Pattern;

/**
 * One line of input.
 *
 * @param file what messages call the input
 * @param number counts from 1
 * @param text without its line end
 */
public record Line(String file, long number, String text) {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final String DOS_END_OF_FILE = "\u001A";

  /** The line in bytes {@code from} to {@code to} of {@link TextInput#utf8}. */
  public static Line decode(String file, long number, byte[] bytes, int from, int to) {
    return withoutMarks(file, number, new String(bytes, from, to - from, UTF_8));
  }

  /** Files that were joined keep their marks, in the middle of the whole. */
  static Line withoutMarks(String file, long number, String text) {
    return new Line(file, number, text.replace(BYTE_ORDER_MARK, "").replace(DOS_END_OF_FILE, ""));
  }

  /** Whether the line is empty, or has only blanks and separators, as a spreadsheet's empty row. */
  public boolean isBlank() {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!Cells.isBlank(c) && !Cells.isSeparator(c) && c != '"') {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether the line starts with {@code #}, {@code //} or {@code %}. Formats in which {@code #} is
   * a hole try the line as data first.
   */
  public boolean isComment() {
    String start = Cells.strip(text);
    int at = start.startsWith("\"") ? 1 : 0;
    // A spreadsheet's #N/A or #REF! is a cell.
    boolean hash = start.startsWith("#", at) && !start.matches("(?s)\"?#(N/A|[A-Z/0]++[!?]).*");
    return hash || start.startsWith("//", at) || start.startsWith("%", at);
  }

  /** Whether a space follows a comment's mark, which tells it from a cell such as {@code #2}. */
  public boolean hasSpacedMark() {
    return text.matches("\\h*+\"?(#++|%++|//++) (?! *+[,;|]).*");
  }

  /**
   * Whether the line is prose rather than numbers: it does not start with a number, and at least
   * half of its cells are not numbers; or it does, and most of them are not. So {@code Board 3} and
   * {@code 3 boards for Monday} are titles, and {@code l 2 3} is a row with a mistake in it.
   * Formats whose cells may be words try the line as data first.
   */
  public boolean isTitle() {
    List<String> cells = cells();
    int words = 0;
    int numbers = 0;
    for (String cell : cells) {
      if (Numbers.looksNumeric(cell)) {
        numbers++;
      } else if (!cell.isEmpty()) {
        words++;
      }
    }
    return words > numbers
        || (words > 0 && words == numbers && !Numbers.looksNumeric(cells.get(0)));
  }

  /**
   * Whether the line is a title that no slip could have made of a row of counts. It has a word, or
   * else no number: {@code l5 16} is a bad row.
   */
  public boolean isProse() {
    return isTitle()
        && !Forms.START_OF_ROW.matcher(text).lookingAt()
        && (Forms.WORD.matcher(text).find() || cells().stream().noneMatch(Numbers::looksNumeric));
  }

  /** Compiled only when a title is met. */
  private static final class Forms {
    static final Pattern WORD = Pattern.compile("\\pL\\pL");

    /** An index or a board, with something after it that may be its count; or JSON. */
    static final Pattern START_OF_ROW =
        Pattern.compile(
            "\\h*+(?:\\w*+\\(\\w*\\d\\w*+\\)|\\d++[x\u00d7]\\d++)(?:\\h*+[:=#]|\\W.*\\b\\d++\\b)|.*\\{\\h*+\"");
  }

  /** Whether it has an odd number of quotes, as where a quoted cell is cut. */
  public boolean hasOddQuotes() {
    return (text.length() - text.replace("\"", "").length()) % 2 == 1;
  }

  /** The same line with other text. */
  public Line withText(String other) {
    return new Line(file, number, other);
  }

  /** The line's cells, by {@link Cells#split(String)}. */
  public List<String> cells() {
    return Cells.split(text);
  }

  /**
   * A cell of this line as a whole number from {@code min} to {@code max}.
   *
   * @param what names the value in the refusal, such as {@code "the number of rows"}
   */
  public int wholeNumber(String cell, String what, int min, int max) {
    long value = Numbers.isAmbiguous(cell) ? Numbers.NONE : Numbers.whole(cell);
    if (value == Numbers.NONE || value < min || value > max) {
      String range = " must be a whole number from " + min + " to " + max;
      throw error(what + range + ", not " + InputException.quote(cell));
    }
    return (int) value;
  }

  /** A fault of this line, to be thrown. */
  public InputException error(String cause) {
    return new InputException(file, number, cause);
  }
}
