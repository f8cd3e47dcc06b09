package knights.engine.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A leaper: a piece that jumps by fixed offsets, in all their rotations and reflections. */
public final class Piece {
  /** Each name, with its leaps as {@link #spell} writes them. */
  private static final String[][] NAMED = {
    {"knight", "1,2"},
    {"king", "0,1+1,1"},
    {"wazir", "0,1"},
    {"camel", "1,3"},
    {"zebra", "2,3"},
    {"giraffe", "1,4"}
  };

  private static final int MAX_LEAP = 1_000_000;

  /** The knight, which leaps 1,2. */
  public static final Piece KNIGHT = of("knight");

  private final String name;
  private final List<Square> offsets;

  private Piece(String name, List<Square> offsets) {
    this.name = name;
    this.offsets = offsets;
  }

  /**
   * Returns the piece with this name (knight, king, wazir, camel, zebra, giraffe), or with these
   * leaps joined by plus signs, such as {@code 1,2+0,3}.
   *
   * @throws IllegalArgumentException if the text is neither
   */
  public static Piece of(String text) {
    String leapText = text.strip().toLowerCase(Locale.ROOT);
    for (String[] named : NAMED) {
      if (named[0].equals(leapText)) {
        leapText = named[1];
      }
    }
    SortedSet<Square> leaps = new TreeSet<>();
    for (String leap : leapText.split("\\+", -1)) {
      leaps.add(parseLeap(leap, text));
    }
    SortedSet<Square> offsets = new TreeSet<>();
    for (Square leap : leaps) {
      for (int down = -1; down <= 1; down += 2) {
        for (int right = -1; right <= 1; right += 2) {
          offsets.add(new Square(down * leap.row(), right * leap.col()));
          offsets.add(new Square(down * leap.col(), right * leap.row()));
        }
      }
    }
    return new Piece(spell(leaps), List.copyOf(new ArrayList<>(offsets)));
  }

  private static Square parseLeap(String leap, String piece) {
    String[] parts = leap.split(",", -1);
    int first;
    int second;
    try {
      first = Integer.parseInt(parts[0].strip());
      second = Integer.parseInt(parts.length == 2 ? parts[1].strip() : "");
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          "unknown piece '"
              + piece
              + "': use knight, king, wazir, camel, zebra, giraffe, or leaps such as 1,2+0,3",
          e);
    }
    Square sorted = new Square(Math.min(first, second), Math.max(first, second));
    if (sorted.row() < 0 || sorted.col() == 0 || sorted.col() > MAX_LEAP) {
      throw new IllegalArgumentException(
          "bad leap '" + leap + "': use two numbers from 0 to " + MAX_LEAP + ", not both 0");
    }
    return sorted;
  }

  private static String spell(SortedSet<Square> leaps) {
    StringJoiner joined = new StringJoiner("+");
    for (Square leap : leaps) {
      joined.add(leap.toString());
    }
    for (String[] named : NAMED) {
      if (named[1].equals(joined.toString())) {
        return named[0];
      }
    }
    return joined.toString();
  }

  /** Returns where the piece lands from the square 0,0 of a board without edges. */
  public List<Square> offsets() {
    return offsets;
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
