package knights.cli.journey;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import knights.cli.Cli;

/** Two of the judges' samples, and a short way to read what {@code journey} says. */
public final class Boards {
  static final String GRID_3 = "1 9 3\n8 6 7\n4 2 5\n";
  static final String GRID_4 = "5 4 1 13\n8 3 6 16\n15 9 14 12\n11 2 7 10\n";
  public static final String THREE = "3\n" + GRID_3;
  public static final String FOUR = "4\n" + GRID_4;
  static final String THREE_SOLVED = "3,12,1,ok,";
  static final String FOUR_SOLVED = "4,23,0,ok,";

  private Boards() {}

  public static List<String> results(String text) {
    return results(text.getBytes(UTF_8));
  }

  /** Each row from its size on. Checks the numbering, the exit code and the message on the way. */
  static List<String> results(byte[] bytes) {
    Cli run = Cli.feed(bytes, "journey", "-");
    List<String> rows = run.lines().subList(1, run.lines().size());
    boolean invalid = false;
    for (int at = 0; at < rows.size(); at++) {
      if (!rows.get(at).startsWith("-," + (at + 1) + ",")) {
        throw new AssertionError("a row is out of place: " + run);
      }
      invalid |= !rows.get(at).endsWith(",ok,");
    }
    if (run.exit() != (invalid ? 2 : 0) || run.errors().size() != (invalid ? 1 : 0)) {
      throw new AssertionError("the exit code or message does not fit the rows: " + run);
    }
    return rows.stream()
        .map(row -> row.split(",", 3)[2].replace("\"", "").replace("standard input, ", ""))
        .toList();
  }

  public static String generate(int size, int count, int seed) {
    return Cli.run("generate", "--size", size, "--count", count, "--seed", seed).out();
  }
}
