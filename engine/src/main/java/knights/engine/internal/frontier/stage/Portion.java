package knights.engine.internal.frontier.stage;

/**
 * One of several equal portions of the work on the same pages, given in any order. The portions
 * write different signatures, so dividing the work does not make the next cut larger.
 */
public record Portion(int index, int count) {
  /** Returns whether this portion has any of the work between two points, from 0 to 1. */
  public boolean meets(double from, double to) {
    return owner(from) <= index && index <= owner(to);
  }

  private int owner(double point) {
    return Math.min(count - 1, (int) (point * count));
  }
}
