package knights.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import knights.engine.Method;
import knights.engine.board.Piece;
import org.apache.commons.cli.Option;

/** The options that several commands share, and the makers of a command's own. */
public final class Flags {
  public static final Option KIND =
      valued("kind", "K", "cycles (closed tours), paths (every tour) or unclosable");
  public static final Option FROM =
      valued("from", "SQUARE", "the first square: ROW,COL from 0,0 at the top left, or a1");
  public static final Option TO =
      valued("to", "SQUARE", "the last square; -1,-1 is the far corner");
  public static final Option PIECE =
      valued(
          "piece",
          "P",
          String.join(", ", Piece.names())
              + ", or leaps such as 1,2; join with +. Default: knight");
  public static final Option SHAPE =
      valued("shape", "S", "plain (default), cylinder, torus, moebius or klein");
  public static final Option HOLES =
      valued("holes", "SQUARES", "squares to leave out, such as \"b2 0,3\"");
  public static final Option HOLE_MARKS =
      valued("hole-marks", "MARKS", "what marks a hole in a drawing or a grid, such as \"*0\"");
  public static final Option START_MARK =
      valued("start-mark", "M", "what marks the start in a drawing; default: S");
  public static final Option END_MARK =
      valued("end-mark", "M", "what marks the end in a drawing; default: E");
  public static final Option GRAPH =
      valued(
          "graph",
          "FILE",
          "a graph in place of a board: edges, neighbours, a matrix, graph6, DOT, GML and more");
  public static final Option USING =
      valued("using", "MOVES", "only tours that make all of these, such as \"a1-b3 c2-e3\"");
  public static final Option AVOIDING =
      valued("avoiding", "MOVES", "only tours that make none of these");
  public static final Option SYMMETRY =
      valued(
          "symmetry",
          "S",
          "classes counts tours up to rotation and reflection; half-turn, quarter-turn, top-bottom, left-right or diagonal counts those with that symmetry");
  public static final Option BY =
      valued("by", "WHAT", "first-move or move: a row for each, with the tours that make it");
  public static final Option PART =
      valued(
          "part",
          "I/N",
          "split the count into N parts that add up, and count only these: 3/16 or 1..4,7/16");
  public static final Option ONE_SYMMETRY =
      valued("symmetry", "S", "half-turn, quarter-turn, top-bottom, left-right or diagonal");
  public static final Option METHOD = valued("method", "M", methods());
  public static final Option VARIANT =
      valued("variant", "N", "1, 2, ...: count the same tours another way, to confirm a result");
  public static final Option CONFIRM =
      toggle("confirm", "count again by the most independent computation that is affordable");
  public static final Option APPROXIMATE =
      toggle(
          "approximate",
          "sample a value, with its standard error, for --time-limit or else 10 s; for a count that is out of reach");
  public static final Option SEED =
      valued("seed", "S", "for --approximate; default: a new one, which is shown");
  public static final Option ESTIMATE =
      toggle("estimate", "show the method, memory, disk and time, and do not count");
  public static final Option STATS =
      toggle("stats", "afterwards, show how much work was done, and how busy each thread was");
  public static final Option THREADS =
      valued("threads", "N", "the number of threads; default: one for each core");
  public static final Option MEMORY =
      valued(
          "memory", "SIZE", "the most memory to use, such as 8g; default: most of the machine's");
  public static final Option DISK =
      valued(
          "disk",
          "SIZE",
          "the most disk to use when memory is full; default: most of what is free");
  public static final Option WORK_DIR =
      valued("work-dir", "DIR", "keep checkpoints here, and go on from those it holds");
  public static final Option SPARK =
      valued(
          "spark",
          "MASTER",
          "count on an Apache Spark cluster, such as spark://HOST:7077; --memory is then each executor's heap");
  public static final Option TIME_LIMIT =
      valued(
          "time-limit",
          "TIME",
          "give up on a board after this long, such as 30s, 5m or 2h; default: never");
  public static final Option FORMAT =
      valued("format", "F", "text, csv or json; default: by the extension of -o");
  public static final Option OUTPUT =
      Option.builder("o")
          .longOpt("output")
          .hasArg()
          .argName("FILE")
          .desc("write to this file, not to standard output")
          .get();
  public static final Option FORCE =
      toggle(
          "force",
          "let -o replace a file of counts, and start a count that is estimated not to finish");

  /** The same word, for a command that counts nothing. */
  public static final Option OVERWRITE = toggle("force", "let -o replace a file of counts");

  private static final List<Option> QUESTION =
      List.of(KIND, FROM, TO, PIECE, SHAPE, HOLES, GRAPH, USING, AVOIDING, SYMMETRY, BY, PART);
  private static final List<Option> WORK =
      List.of(METHOD, CONFIRM, ESTIMATE, STATS, THREADS, MEMORY, DISK, WORK_DIR, SPARK, TIME_LIMIT);

  /** The options of {@code count}, all of which {@code sweep} takes too. */
  public static final List<Option> COUNTING =
      join(QUESTION, WORK, List.of(APPROXIMATE, SEED, FORMAT, OUTPUT, FORCE));

  public static final Option QUIET = toggle("quiet", "no progress, and no messages but errors");
  public static final Option HELP =
      Option.builder("h").longOpt("help").desc("show this page").get();
  public static final Option VERSION = toggle("version", "show the version");
  public static final List<Option> UNIVERSAL = List.of(QUIET, HELP, VERSION);

  private Flags() {}

  private static String methods() {
    List<String> names = new ArrayList<>();
    for (Method method : Method.values()) {
      names.add(Spelling.spell(method) + (method == Method.AUTO ? " (default)" : ""));
    }
    return Spelling.either(names);
  }

  /** Returns the options of several lists, in their order. */
  @SafeVarargs
  public static List<Option> join(List<Option>... lists) {
    List<Option> all = new ArrayList<>();
    for (List<Option> list : lists) {
      all.addAll(list);
    }
    return List.copyOf(all);
  }

  /** Returns an option as it is typed: {@code --memory}. */
  public static String name(Option option) {
    return "--" + option.getLongOpt();
  }

  /** Returns an option that takes a value. */
  public static Option valued(String name, String value, String meaning) {
    return Option.builder().longOpt(name).hasArg().argName(value).desc(meaning).get();
  }

  /** Returns an option that takes none. */
  public static Option toggle(String name, String meaning) {
    return Option.builder().longOpt(name).desc(meaning).get();
  }
}
