package knights.engine.internal.tour;

/** A proof that a question has no tour. The message gives the reason, in words for the user. */
public final class NoTour extends Exception {
  private static final long serialVersionUID = 1L;

  NoTour(String reason) {
    super(reason);
  }
}
