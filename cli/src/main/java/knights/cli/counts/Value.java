package knights.cli.counts;

import java.util.Locale;

/** The columns that hold counts. */
public enum Value {
  UNDIRECTED,
  DIRECTED,
  /** A count that does not say which of the two it is. */
  COUNT;

  private final String column = name().toLowerCase(Locale.ROOT);

  /** The name of the column. */
  public String column() {
    return column;
  }
}
