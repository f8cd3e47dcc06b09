package knights.engine.tour;

/** A proof that a question has no tour. The message gives the reason, in words for the user. */
public final class NoTourException extends Exception {
  private static final long serialVersionUID = 1L;

  NoTourException(String reason) {
    super(reason);
  }
}
