package knights.cluster;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.ArrayList;
import java.util.List;
import knights.cli.Main;

/** The entry point for spark-submit: a command line, with its master as that of --spark. */
public final class Submit {
  private Submit() {}

  /** Runs {@code count} or {@code sweep}. */
  public static void main(String[] args) {
    List<String> words = new ArrayList<>(List.of(args));
    String master = System.getProperty("spark.master");
    if (master != null && words.stream().noneMatch(word -> word.matches("--spark(=.*)?"))) {
      words.addAll(words.isEmpty() ? List.of() : List.of("--spark", master));
    }
    int exit =
        Main.run(
            words.toArray(String[]::new),
            System.in,
            new FileOutputStream(FileDescriptor.out),
            System.err);
    // YARN takes any exit of a driver that it hosts for a failure.
    if (exit != 0) {
      System.exit(exit);
    }
  }
}
