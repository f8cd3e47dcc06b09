package knights.cli.text;

/** How results are written. */
public enum Format {
  TEXT,
  CSV,
  JSON
}
