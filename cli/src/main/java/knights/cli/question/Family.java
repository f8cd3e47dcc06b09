package knights.cli.question;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import knights.cli.text.InputException;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;

/**
 * Boards that an index n runs through, such as {@code 6xn}, {@code 3x2n}, {@code 2nx2n} or {@code
 * 3x3xn}.
 */
public record Family(List<Side> sides) {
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
                    "--board takes boards such as 6xn, 3x2n, 2nx2n, 5x2n+1, 3x3xn or 8x8, not "
                        + InputException.quote(text)));
  }

  /** Reads a strip: just one side varies, and it has a square or more from n = 1 on. */
  public static Family parseStrip(String text) {
    Family strip = read(text).orElse(null);
    if (strip == null || strip.sides.stream().filter(side -> side.step() > 0).count() != 1) {
      throw new BadInputException(
          "bad strip '" + text + "': give a width and a length in n, such as 4xn, 3x2n or 3x4n+2");
    } else if (strip.sides.stream().anyMatch(side -> side.at(1) < 1)) {
      throw new BadInputException(
          "bad strip '" + text + "': n starts at 1, where it has no squares; subtract less");
    }
    return strip;
  }

  private static Optional<Family> read(String text) {
    String[] parts = text.toLowerCase(Locale.ROOT).replaceAll("[\\s()]", "").split("[x\u00d7]", -1);
    List<Side> sides = new ArrayList<>();
    for (int axis = 0; axis < Math.max(2, parts.length); axis++) {
      Matcher side = SIDE.matcher(parts[axis % parts.length]);
      if (!side.matches()) {
        return Optional.empty();
      }
      sides.add(side(side));
    }
    return Optional.of(new Family(sides));
  }

  private static Side side(Matcher side) {
    if (side.group("fixed") != null) {
      return Side.fixed(Integer.parseInt(side.group("fixed")));
    }
    return new Side(
        side.group("step") == null ? 1 : Integer.parseInt(side.group("step")),
        side.group("plus") == null ? 0 : Integer.parseInt(side.group("plus")));
  }

  /** The boards whose sides are all n, with as many sides as this one. */
  public static Family cubesLike(Board board) {
    return new Family(Collections.nCopies(board.sides().size(), Side.INDEX));
  }

  /** The boards that are like this one but for one side, which is n. */
  public static Family along(Board board, int axis) {
    List<Side> sides = new ArrayList<>(board.sides().stream().map(Side::fixed).toList());
    sides.set(axis, Side.INDEX);
    return new Family(sides);
  }

  /**
   * The family that holds just these of its boards, if they are three or more and evenly spaced:
   * 3x3, 5x5 and 7x7 are (2n+1)x(2n+1). Otherwise this one.
   */
  public Family steppingThrough(List<Board> boards) {
    long[] at = boards.stream().mapToLong(it -> indexOf(it).orElseThrow()).sorted().toArray();
    int step = at.length < 3 ? 0 : (int) (at[1] - at[0]);
    if (step < 2 || IntStream.range(1, at.length).anyMatch(i -> at[i] - at[i - 1] != step)) {
      return this;
    }
    return new Family(
        sides.stream().map(it -> new Side(it.step() * step, (int) it.at(at[0] % step))).toList());
  }

  /** The board at an index. */
  public Board board(int index) {
    return Board.of(sides.stream().map(side -> Math.toIntExact(side.at(index))).toList());
  }

  /** The size at an index, as in {@code 3x10}, even if no board has it. */
  public String size(long index) {
    return String.join("x", sides.stream().map(side -> Long.toString(side.at(index))).toList());
  }

  /** Its name for a sentence, with brackets round a sum: {@code 3x(4n+2)}. */
  public String bracketed() {
    return toString().replaceAll("\\d*n[+-]\\d+", "($0)");
  }

  /** The family whose board at n is this one's at {@code n + by}. */
  public Family shifted(int by) {
    return new Family(sides.stream().map(it -> new Side(it.step(), (int) it.at(by))).toList());
  }

  /** Whether it holds more than one board. */
  public boolean varies() {
    return sides.stream().anyMatch(side -> side.step() > 0);
  }

  /** The index that gives a board's size, if one does; 0 for a family of one board. */
  public OptionalLong indexOf(Board board) {
    long index = 0;
    for (int axis = 0; axis < Math.min(sides.size(), board.sides().size()); axis++) {
      Side side = sides.get(axis);
      if (side.step() > 0) {
        index = ((long) board.sides().get(axis) - side.offset()) / side.step();
      }
    }
    boolean fits = index >= 0 && size(index).equals(board.size());
    return fits ? OptionalLong.of(index) : OptionalLong.empty();
  }

  @Override
  public String toString() {
    return String.join("x", sides.stream().map(Side::toString).toList());
  }
}
