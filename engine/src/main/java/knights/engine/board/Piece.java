package knights.engine.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A piece that jumps by fixed offsets, in all their rotations and reflections. A rider may repeat
 * its leap in a straight line; nothing blocks it, not even a hole.
 */
public final class Piece {
  /** Marks a leap that may be repeated. */
  private static final String RIDE = "*";

  /** Each name, with its leaps in rising order, the shorter side first. Add a new piece here. */
  private static final String[][] NAMED = {
    {"knight", "1,2"},
    {"king", "0,1+1,1"},
    {"wazir", "0,1"},
    {"camel", "1,3"},
    {"zebra", "2,3"},
    {"giraffe", "1,4"},
    {"rook", "0,1*"},
    {"bishop", "1,1*"},
    {"queen", "0,1*+1,1*"}
  };

  private static final int MAX_LEAP = 1_000_000;

  /** The knight, which leaps 1,2. */
  public static final Piece KNIGHT = of("knight");

  private final String name;
  private final List<Square> offsets;
  private final List<Square> rides;

  private Piece(SortedSet<Square> leaps, SortedSet<Square> ridden) {
    String plus = leaps.isEmpty() || ridden.isEmpty() ? "" : "+";
    name = spell(ridden, RIDE) + plus + spell(leaps, "");
    rides = inAllDirections(ridden);
    leaps.addAll(ridden);
    offsets = inAllDirections(leaps);
  }

  /** Returns the names that {@link #of} knows. */
  public static List<String> names() {
    List<String> names = new ArrayList<>();
    for (String[] named : NAMED) {
      names.add(named[0]);
    }
    return names;
  }

  /**
   * Returns the piece with all the moves of these {@link #names} and leaps, which are joined by
   * plus signs: {@code knight}, {@code 1,2+0,3} or {@code rook+knight}.
   *
   * @throws IllegalArgumentException if a part of the text is neither a name nor a leap
   */
  public static Piece of(String text) {
    SortedSet<Square> leaps = new TreeSet<>();
    SortedSet<Square> ridden = new TreeSet<>();
    for (String part : text.toLowerCase(Locale.ROOT).split("\\+", -1)) {
      String meaning = translate(part.strip(), 0);
      boolean named = !meaning.equals(part.strip());
      for (String leap : meaning.split("\\+", -1)) {
        boolean rides = named && leap.endsWith(RIDE);
        (rides ? ridden : leaps).add(parseLeap(rides ? leap.replace(RIDE, "") : leap, text));
      }
    }
    for (Square leap : new ArrayList<>(leaps)) {
      for (Square ride : ridden) {
        if (leap.col() % ride.col() == 0 && leap.row() == leap.col() / ride.col() * ride.row()) {
          leaps.remove(leap);
        }
      }
    }
    return new Piece(leaps, ridden);
  }

  /** Returns the other cell of the row of NAMED that has this text in a column, else the text. */
  private static String translate(String text, int column) {
    for (String[] named : NAMED) {
      if (named[column].equals(text)) {
        return named[1 - column];
      }
    }
    return text;
  }

  private static Square parseLeap(String leap, String piece) {
    String[] parts = leap.split(",", -1);
    int first;
    int second;
    try {
      first = Integer.parseInt(parts[0].strip());
      second = Integer.parseInt(parts.length == 2 ? parts[1].strip() : "");
    } catch (NumberFormatException e) {
      String known = String.join(", ", names());
      throw new BadInputException(
          "unknown piece '" + piece + "': use " + known + ", or leaps such as 1,2+0,3", e);
    }
    Square sorted = new Square(Math.min(first, second), Math.max(first, second));
    if (sorted.row() < 0 || sorted.col() == 0 || sorted.col() > MAX_LEAP) {
      throw new BadInputException(
          "bad leap '" + leap + "': use two numbers from 0 to " + MAX_LEAP + ", not both 0");
    }
    return sorted;
  }

  /** A ride is always written by its name, and a leap only if all the leaps together have one. */
  private static String spell(SortedSet<Square> leaps, String mark) {
    StringJoiner whole = new StringJoiner("+");
    StringJoiner oneByOne = new StringJoiner("+");
    for (Square leap : leaps) {
      whole.add(leap + mark);
      oneByOne.add(translate(leap + mark, 1));
    }
    String name = translate(whole.toString(), 1);
    return name.contains(RIDE) ? oneByOne.toString() : name;
  }

  private static List<Square> inAllDirections(SortedSet<Square> leaps) {
    SortedSet<Square> offsets = new TreeSet<>();
    for (Square leap : leaps) {
      for (int down = -1; down <= 1; down += 2) {
        for (int right = -1; right <= 1; right += 2) {
          offsets.add(new Square(down * leap.row(), right * leap.col()));
          offsets.add(new Square(down * leap.col(), right * leap.row()));
        }
      }
    }
    return List.copyOf(offsets);
  }

  /**
   * Returns where one leap lands from the square 0,0 of a board without edges. {@link
   * Board#offsets} adds a rider's repeated leaps.
   */
  public List<Square> offsets() {
    return offsets;
  }

  /** Returns whether the piece may repeat some of its leaps. */
  public boolean isRider() {
    return !rides.isEmpty();
  }

  /** Returns whether it has all the moves of a king on a flat board. */
  boolean movesLikeKing() {
    return offsets.contains(new Square(0, 1)) && offsets.contains(new Square(1, 1));
  }

  /** Returns the offsets that may be repeated. */
  List<Square> rides() {
    return rides;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Piece that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Returns the piece's one spelling: {@code 2,1} is written {@code knight}. */
  @Override
  public String toString() {
    return name;
  }
}
