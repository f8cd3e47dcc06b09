package knights.cli.question;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.text.InputException;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;

/** Boards that an index n runs through, such as {@code 6xn}, {@code 3x2n} or {@code 2nx2n}. */
public record Family(Side rows, Side cols) {
  private static final Pattern SIDE =
      Pattern.compile("(?<fixed>[1-9]\\d{0,8})|(?<step>[1-9]\\d{0,5})?\\*?n(?<plus>[+-]\\d{1,6})?");

  /** A side that is {@code step * n + offset} squares long. */
  public record Side(int step, int offset) {
    /** The side that is as long as the index. */
    public static final Side INDEX = new Side(1, 0);

    /** The side that is always this long. */
    public static Side fixed(int length) {
      return new Side(0, length);
    }

    /** Its length at an index. */
    public long at(long index) {
      return step * index + offset;
    }

    @Override
    public String toString() {
      if (step == 0) {
        return Integer.toString(offset);
      }
      String multiple = step == 1 ? "n" : step + "n";
      return offset == 0 ? multiple : multiple + (offset > 0 ? "+" : "") + offset;
    }
  }

  /** Reads the value of {@code --board}. */
  public static Family parse(String text) {
    return read(text)
        .orElseThrow(
            () ->
                new BadInputException(
                    "--board takes boards such as 6xn, 3x2n, 2nx2n, 5x2n+1 or 8x8, not "
                        + InputException.quote(text)));
  }

  /** Reads a strip: one side is fixed, and the other has a square or more from n = 1 on. */
  public static Family parseStrip(String text) {
    Family strip = read(text).orElse(null);
    if (strip == null || (strip.rows.step() == 0) == (strip.cols.step() == 0)) {
      throw new BadInputException(
          "bad strip '" + text + "': give a width and a length in n, such as 4xn, 3x2n or 3x4n+2");
    } else if (Math.min(strip.rows.at(1), strip.cols.at(1)) < 1) {
      throw new BadInputException(
          "bad strip '" + text + "': n starts at 1, where it has no squares; subtract less");
    }
    return strip;
  }

  private static Optional<Family> read(String text) {
    String[] sides = text.toLowerCase(Locale.ROOT).replaceAll("[\\s()]", "").split("[x\u00d7]", -1);
    Matcher rows = SIDE.matcher(sides[0]);
    Matcher cols = SIDE.matcher(sides[sides.length - 1]);
    boolean fits = sides.length <= 2 && rows.matches() && cols.matches();
    return fits ? Optional.of(new Family(side(rows), side(cols))) : Optional.empty();
  }

  private static Side side(Matcher side) {
    if (side.group("fixed") != null) {
      return Side.fixed(Integer.parseInt(side.group("fixed")));
    }
    return new Side(
        side.group("step") == null ? 1 : Integer.parseInt(side.group("step")),
        side.group("plus") == null ? 0 : Integer.parseInt(side.group("plus")));
  }

  /** The board at an index. */
  public Board board(int index) {
    return Board.of(Math.toIntExact(rows.at(index)), Math.toIntExact(cols.at(index)));
  }

  /** Its name for a sentence, with brackets round a sum: {@code 3x(4n+2)}. */
  public String bracketed() {
    return toString().replaceAll("\\d*n[+-]\\d+", "($0)");
  }

  /** The family whose board at n is this one's at {@code n + by}. */
  public Family shifted(int by) {
    return new Family(
        new Side(rows.step(), (int) rows.at(by)), new Side(cols.step(), (int) cols.at(by)));
  }

  /** Whether it holds more than one board. */
  public boolean varies() {
    return rows.step() > 0 || cols.step() > 0;
  }

  /** The index that gives a board's size, if one does; 0 for a family of one board. */
  public OptionalLong indexOf(Board board) {
    long index = 0;
    if (cols.step() > 0) {
      index = ((long) board.cols() - cols.offset()) / cols.step();
    } else if (rows.step() > 0) {
      index = ((long) board.rows() - rows.offset()) / rows.step();
    }
    boolean fits = index >= 0 && rows.at(index) == board.rows() && cols.at(index) == board.cols();
    return fits ? OptionalLong.of(index) : OptionalLong.empty();
  }

  @Override
  public String toString() {
    return rows + "x" + cols;
  }
}
