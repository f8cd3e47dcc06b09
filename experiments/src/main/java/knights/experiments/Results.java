package knights.experiments;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/**
 * Makes the files of {@code results/} with the commands that any user has. A part is made in an
 * empty folder, so that nothing old is reused, and replaces the old files only once it is whole.
 */
final class Results {
  private static final int JOURNEY_BOARDS = 10_000;
  private static final String SAMPLED_SIDES = "8..16,18,20";
  private static final String SAMPLED_TIME = "20s";

  /** The exit code of a sweep that has rows with no value. */
  private static final int NOT_DONE = 3;

  private interface Recipe {
    void make(Results results) throws IOException, InterruptedException;
  }

  private final Path launcher;
  private final Path work;
  private final PrintStream log;

  private Results(Path launcher, Path work, PrintStream log) {
    this.launcher = launcher;
    this.work = work;
    this.log = log;
  }

  /** Makes the parts that the arguments name, or else all. */
  static void remake(String[] arguments, PrintStream log)
      throws IOException, InterruptedException, ParseException {
    Map<String, Recipe> parts = new LinkedHashMap<>();
    parts.put("cycles", Results::cycles);
    parts.put("paths", Results::paths);
    parts.put("starts", results -> results.starts("5x5", "6x6", "7x7"));
    parts.put("chessboard", results -> results.starts("8x8"));
    parts.put("moves", Results::moves);
    parts.put("classes", Results::classes);
    parts.put("recurrences", Results::recurrences);
    parts.put("journeys", Results::journeys);
    parts.put("scaling", Results::scaling);
    Options options = new Options();
    for (String name : List.of("into", "time-limit", "sides")) {
      options.addOption(null, name, true, "");
    }
    CommandLine line = new DefaultParser().parse(options, arguments);
    String sides = line.getOptionValue("sides", SAMPLED_SIDES);
    String limit = line.getOptionValue("time-limit", SAMPLED_TIME);
    parts.put("sampled", results -> results.sampled(sides, limit));
    List<String> names = line.getArgList();
    if (!parts.keySet().containsAll(names)) {
      throw new ParseException("the parts of the results are " + String.join(", ", parts.keySet()));
    }
    parts.keySet().removeIf(name -> !names.isEmpty() && !names.contains(name));
    Path launcher = Path.of(System.getenv().getOrDefault("KNIGHTS", "knights")).toAbsolutePath();
    String usual = launcher.resolveSibling("results").toString();
    Path folder = Files.createDirectories(Path.of(line.getOptionValue("into", usual)));
    Path work = Files.createTempDirectory("knights-results");
    try {
      for (Recipe part : parts.values()) {
        part.make(new Results(launcher, work, log));
        for (Path file : list(work)) {
          Files.move(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        }
      }
    } finally {
      for (Path file : list(work)) {
        Files.delete(file);
      }
      Files.delete(work);
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private void cycles() throws IOException, InterruptedException {
    strips("cycles", "--rows 3..7 --cols 3..30", "--rows 8 --cols 3..16");
  }

  private void paths() throws IOException, InterruptedException {
    strips("paths", "--rows 3..6 --cols 3..30", "--rows 7 --cols 3..20", "--rows 8 --cols 3..9");
  }

  private void strips(String kind, String... ranges) throws IOException, InterruptedException {
    for (String range : ranges) {
      knights("sweep " + range + " --kind " + kind + " -o " + kind + ".csv");
    }
    knights("table " + kind + ".csv --transpose -o " + kind + ".md");
    knights("plot " + kind + ".csv -o " + kind + ".svg");
  }

  private void starts(String... boards) throws IOException, InterruptedException {
    for (String board : boards) {
      String name = "starts-" + board;
      knights("count " + board + " --from all -o " + name + ".csv");
      knights("table " + name + ".csv -o " + name + ".md");
      knights("plot " + name + ".csv -o " + name + ".svg");
    }
  }

  private void moves() throws IOException, InterruptedException {
    knights("count 8x8 --by move -o moves-8x8.csv");
    knights("plot moves-8x8.csv -o moves-8x8.svg");
  }

  private void classes() throws IOException, InterruptedException {
    for (int rows = 3; rows <= 8; rows++) {
      String boards = "--rows " + rows + " --cols " + rows + "..8";
      knights("sweep " + boards + " --kind cycles,paths --symmetry classes -o classes.csv");
    }
    knights("table classes.csv -o classes.md");
  }

  private void recurrences() throws IOException, InterruptedException {
    for (String strip : List.of("3xn", "4xn")) {
      knights("recurrence " + strip + " --kind paths -o recurrence-" + strip + "-paths.txt");
    }
  }

  /** A board that is declined keeps its row, which says so. */
  private void sampled(String sides, String limit) throws IOException, InterruptedException {
    String sampling = " --approximate --seed 1 --time-limit " + limit;
    knights(
        "sweep --size " + sides + " --kind cycles,paths" + sampling + " -o sampled.csv", NOT_DONE);
    knights("plot sampled.csv --chart root -o sampled.svg");
  }

  private void journeys() throws IOException, InterruptedException {
    StringJoiner all = new StringJoiner(" ");
    for (int size : new int[] {3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 50}) {
      String file = size + ".in";
      knights("generate --size " + size + " --count " + JOURNEY_BOARDS + " --seed 1 -o " + file);
      all.add(file);
    }
    knights("journey " + all + " -o all.tmp");
    Files.writeString(work.resolve("journeys.csv"), JourneyStatistics.of(work.resolve("all.tmp")));
    knights("journey 4.in 6.in 8.in 10.in -o drawn.tmp");
    knights("plot drawn.tmp -o journeys.svg");
    for (Path file : list(work)) {
      if (!file.getFileName().toString().startsWith("journeys.")) {
        Files.delete(file);
      }
    }
  }

  private void scaling() throws IOException, InterruptedException {
    int cores = Runtime.getRuntime().availableProcessors();
    String both = " --method backtrack,frontier -o methods.csv";
    knights("sweep --rows 5 --cols 6..10:2" + both);
    knights("sweep --rows 6 --cols 6..8" + both);
    // One sweep of these would share a pass, and its times would not be those of each board.
    for (int cols = 12; cols <= 36; cols += 8) {
      knights("sweep --rows 5 --cols " + cols + " --method frontier -o methods.csv");
      knights("sweep --rows 6 --cols " + cols + " --method frontier -o methods.csv");
    }
    knights("plot methods.csv --chart time -o methods.svg");
    StringJoiner threads = new StringJoiner(",", " --threads ", " -o threads.csv");
    for (int count = 1; count < Math.max(2, cores); count *= 2) {
      threads.add(Integer.toString(count));
    }
    threads.add(Integer.toString(Math.max(2, cores)));
    knights("sweep --rows 6 --cols 8 --method backtrack" + threads);
    knights("sweep --rows 8 --cols 8 --method frontier" + threads);
    knights("plot threads.csv --chart speedup -o threads.svg");
  }

  private void knights(String words) throws IOException, InterruptedException {
    knights(words, 0);
  }

  private void knights(String words, int allowedExit) throws IOException, InterruptedException {
    log.println("knights " + words);
    List<String> command =
        Stream.concat(Stream.of(launcher.toString()), Stream.of(words.split(" ", -1))).toList();
    int exit = new ProcessBuilder(command).directory(work.toFile()).inheritIO().start().waitFor();
    if (exit != 0 && exit != allowedExit) {
      throw new IOException("that ended with exit code " + exit + "; this part's old files stay");
    }
  }
}
