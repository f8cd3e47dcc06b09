package knights.cli.terminal;

/**
 * Which of the program's outputs a person is watching.
 *
 * @param out whether standard output is a terminal
 * @param err whether standard error is a terminal
 */
public record Terminals(boolean out, boolean err) {
  /** Java cannot ask about one stream alone, so the launcher lists the descriptors that are. */
  @SuppressWarnings("SystemConsoleNull") // The versions that it warns of are left out below.
  public static Terminals ofProcess() {
    String listed = System.getProperty("knights.terminals");
    if (listed != null) {
      return new Terminals(listed.contains("1"), listed.contains("2"));
    }
    // Java 22 to 24 offer a console even to a pipe.
    int java = Runtime.version().feature();
    boolean console = (java < 22 || java > 24) && System.console() != null;
    return new Terminals(console, console);
  }
}
