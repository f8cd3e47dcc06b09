package knights.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;

/** Runs small jobs, so that the launcher can archive the classes that short runs load. */
final class Rehearsal {
  private static final String GRAPHS = "D~{\nIheA@GUAo\n:BcN\n";

  /** Each command line, with its standard input. */
  private static final String[][] JOBS = {
    {"count 5x6", ""},
    {"count 5x5 --from all --threads 2 --memory 1g --time-limit 1m", ""},
    {"count 5x8 --format csv", ""},
    {"count 4x6 --kind paths --method frontier --format json", ""},
    {"count 4x5 --from all --method frontier", ""},
    {"count 6x6 --estimate", ""},
    {"count --graph - --threads 2", GRAPHS},
    {"count --graph - --format csv", GRAPHS},
    {"count --graph - --keep 1.. --format graph6", GRAPHS},
    {"sweep --rows 3..4 --cols 3..14 --kind cycles,paths", ""},
    {"tours 6x6", ""},
    {"judge tour", "3 4 2 0 0 1 0"},
    {"judge 16959", "2\n1 2\n3 4"},
    {"journey -", "2\n1 2\n3 4"},
  };

  private Rehearsal() {}

  public static void main(String[] args) {
    // Main adds a hook too.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {}));
    OutputStream nowhere = OutputStream.nullOutputStream();
    for (String[] job : JOBS) {
      Main.run(
          job[0].split(" "), new ByteArrayInputStream(job[1].getBytes(UTF_8)), nowhere, nowhere);
    }
  }
}
