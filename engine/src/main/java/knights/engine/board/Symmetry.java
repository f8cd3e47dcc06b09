package knights.engine.board;

import java.util.Locale;

/** How a question treats the rotations and reflections of its board. */
public enum Symmetry {
  /** Undirected tours, counting as one those that a rotation or reflection maps onto each other. */
  CLASSES,
  /** The tours that a half turn maps onto themselves, direction apart. */
  HALF_TURN,
  /** Likewise for a quarter turn. */
  QUARTER_TURN,
  /** Likewise for the reflection that swaps top and bottom. */
  TOP_BOTTOM,
  /** Likewise for the reflection that swaps left and right. */
  LEFT_RIGHT,
  /** Likewise for the reflection in the diagonal through the top left corner. */
  DIAGONAL;

  /** Returns the word for it in options and tables, such as {@code half-turn}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
