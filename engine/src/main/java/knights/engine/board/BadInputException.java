package knights.engine.board;

/**
 * A board, a question or a setting that Knights refuses. The message says why, in words for the
 * user. Any other {@link IllegalArgumentException} from Knights is a fault of its own.
 */
public class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception. */
  public BadInputException(String message) {
    super(message);
  }

  /** Creates the exception from one that said less. */
  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
