package knights.engine;

/**
 * A {@link Cluster} that cannot be reached, or has given up. It says nothing about the question in
 * hand, so it ends a whole batch. The message is in words for the user.
 */
public final class ClusterException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception. */
  public ClusterException(String message) {
    super(message);
  }
}
