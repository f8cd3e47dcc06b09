package knights.cli.question;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Spelling;
import knights.engine.board.Board;

/**
 * Boards of one width whose length is {@code step * n + offset}, for n from 1: {@code 3xn}, {@code
 * 3x2n}, {@code 3x4n+2}, or {@code nx3} for a strip that runs down.
 */
public record StripPattern(int width, int step, int offset, boolean runsDown) {
  private static final Pattern LENGTH = Pattern.compile("\\(?([1-9]\\d{0,2})?n([+-]\\d{1,4})?\\)?");
  private static final Pattern WIDTH = Pattern.compile("[1-9]\\d{0,3}");

  public static StripPattern parse(String word) {
    String[] sides = Spelling.lower(word).replace(" ", "").split("[x×]", -1);
    boolean down = sides[0].contains("n");
    Matcher length = LENGTH.matcher(sides[down ? 0 : sides.length - 1]);
    String width = sides[down ? sides.length - 1 : 0];
    if (sides.length != 2 || !length.matches() || !WIDTH.matcher(width).matches()) {
      throw Failure.badInput(
          "bad strip '" + word + "': give a width and a length in n, such as 4xn, 3x2n or 3x4n+2");
    }
    int step = length.group(1) == null ? 1 : Integer.parseInt(length.group(1));
    int offset = length.group(2) == null ? 0 : Integer.parseInt(length.group(2));
    if (step + offset < 1) {
      throw Failure.badInput("bad strip '" + word + "': n starts at 1, where it has no squares");
    }
    return new StripPattern(Integer.parseInt(width), step, offset, down);
  }

  /** Returns the n-th board. */
  public Board board(int n) {
    int length = Math.addExact(Math.multiplyExact(step, n), offset);
    return Board.of(runsDown ? length : width, runsDown ? width : length);
  }

  @Override
  public String toString() {
    String length = (step == 1 ? "" : step) + "n";
    if (offset != 0) {
      length = "(" + length + (offset > 0 ? "+" : "") + offset + ")";
    }
    return runsDown ? length + "x" + width : width + "x" + length;
  }
}
