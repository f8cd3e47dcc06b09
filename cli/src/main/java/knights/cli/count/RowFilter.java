package knights.cli.count;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.counts.CountRow;
import knights.cli.question.BoardOptions;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.engine.Count;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/**
 * What makes {@code count} a filter: {@code --keep} and {@code --format graph6}.
 *
 * @param least the least count to keep
 * @param most the greatest count to keep, if there is one
 * @param writesGraphs whether the graphs are written in place of their rows
 */
record RowFilter(@Nullable BigInteger least, @Nullable BigInteger most, boolean writesGraphs) {
  static final Option KEEP =
      Flags.valued("keep", "RANGE", "only the rows whose count is in this range: 1, 2.. or 0..5");
  static final Option FORMAT =
      Flags.valued(
          "format",
          "F",
          "text, csv, json, or graph6 for the graphs as they came; default: by the extension of -o");

  /** The values of {@code --format}. */
  private enum Written {
    TEXT,
    CSV,
    JSON,
    GRAPH6
  }

  /** Reads the options, and refuses those that have no meaning beside them. */
  static RowFilter of(Arguments arguments) {
    boolean graphs = writesGraphs(arguments);
    if (graphs) {
      if (!arguments.has(Flags.GRAPH)) {
        throw Failure.badInput("graph6 is written only for graphs: give --graph, or use csv");
      } else if (BoardOptions.fromAll(arguments)) {
        throw Failure.notTogether("--format graph6", "--from all");
      }
      refuse(
          "--format graph6",
          List.of(Flags.APPROXIMATE, Flags.ESTIMATE, Flags.PART, Flags.BY),
          arguments);
    }
    Optional<String> word = arguments.value(KEEP);
    if (word.isEmpty()) {
      return new RowFilter(null, null, graphs);
    }
    refuse("--keep", List.of(Flags.APPROXIMATE, Flags.ESTIMATE, Flags.PART), arguments);
    Matcher range = Pattern.compile("(\\d+)(?:\\.\\.(\\d*))?").matcher(word.get().strip());
    if (!range.matches()) {
      throw Failure.badInput("bad range '" + word.get() + "' for --keep: use 1, 2.. or 0..5");
    }
    BigInteger least = new BigInteger(range.group(1));
    String end = range.group(2) == null ? range.group(1) : range.group(2);
    BigInteger most = end.isEmpty() ? null : new BigInteger(end);
    if (most != null && most.compareTo(least) < 0) {
      throw Failure.badInput(
          "the range " + word.get() + " of --keep is empty: put the smaller number first");
    }
    return new RowFilter(least, most, graphs);
  }

  private static void refuse(String name, List<Option> others, Arguments arguments) {
    for (Option other : others) {
      if (arguments.has(other)) {
        throw Failure.notTogether(name, Flags.name(other));
      }
    }
  }

  private static boolean writesGraphs(Arguments arguments) {
    Optional<String> word = arguments.value(FORMAT);
    return word.isPresent()
        ? Spelling.choice("format", word.get(), Written.values()) == Written.GRAPH6
        : Output.extension(arguments).equals("g6");
  }

  /** Returns the format of the output. Graphs are lines of text. */
  static Format format(Arguments arguments) {
    return writesGraphs(arguments) ? Format.TEXT : Output.format(arguments, Format.TEXT);
  }

  /** Whether a row is kept. One with no count always is, since it may belong to the range. */
  boolean keeps(CountRow row) {
    Count count = row.count().orElse(null);
    return count == null || keeps(count.undirected().orElse(count.directed()));
  }

  boolean keeps(BigInteger count) {
    return (least == null || count.compareTo(least) >= 0)
        && (most == null || count.compareTo(most) <= 0);
  }
}
