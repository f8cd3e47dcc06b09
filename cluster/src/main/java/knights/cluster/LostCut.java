package knights.cluster;

/** Some of a finished cut has gone, with the executor that held it. */
final class LostCut extends RuntimeException {
  private static final long serialVersionUID = 1L;

  LostCut() {
    super("some of a finished cut is lost");
  }
}
