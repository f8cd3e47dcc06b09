package knights.engine.board;

/**
 * One of several counts that add up to the whole. The parts follow from the question and their
 * number alone.
 *
 * @param index which part, from 1
 * @param of how many parts there are
 */
public record Part(int index, int of) {
  /** The only part of a count that is not split. */
  public static final Part WHOLE = new Part(1, 1);

  /** Throws {@link IllegalArgumentException} unless the index is from 1 to the number of parts. */
  public Part {
    if (index < 1 || index > of) {
      throw new BadInputException(
          "there is no part " + index + "/" + of + ": parts go from 1 to their number");
    }
  }

  /** Returns {@code INDEX/OF}. */
  @Override
  public String toString() {
    return index + "/" + of;
  }
}
