package knights.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import knights.cli.count.CountCommand;
import knights.cli.sweep.SweepCommand;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Flags;
import knights.cli.text.Format;
import knights.cli.text.Output;
import knights.engine.Amounts;
import knights.engine.CountException;
import knights.engine.CountException.Remedy;
import org.apache.commons.cli.Option;

/** The ways on from work that was not done, in terms of the options that its command has. */
record Advice(Command command, Arguments arguments) {
  String after(CountException failure) {
    return failure.getMessage()
        + switch (failure.reason()) {
          case TOO_BIG -> remedies(failure.remedies()) + sampling(failure);
          case TIMED_OUT -> "; raise --time-limit" + (canResume() ? "; " + checkpoints() : "");
          default -> "";
        };
  }

  String afterOutOfMemory() {
    return "out of memory in a heap of "
        + Amounts.bytes((double) Runtime.getRuntime().maxMemory())
        + "; allow more with "
        + memoryOption();
  }

  /** Says what Ctrl-C or a kill leaves. */
  String afterSignal() {
    String kept = "stopped";
    if (Output.path(arguments).isPresent()) {

      String file = Output.path(arguments).get().toString();
      kept +=
          appendsRows()
              ? "; the rows so far are in " + file + ", and the same command counts the rest"
              : " before " + file + " was finished";
    }
    return canResume() ? kept + "; " + checkpoints() : kept;
  }

  /** A sweep keeps a CSV file up to date, and so does a count of a board's parts. */
  private boolean appendsRows() {
    boolean sweep = command instanceof SweepCommand;
    boolean parts =
        command instanceof CountCommand && arguments.has(Flags.PART) && !arguments.has(Flags.GRAPH);
    return (sweep || parts)
        && Output.format(arguments, sweep ? Format.CSV : Format.TEXT) == Format.CSV;
  }

  private String remedies(Set<Remedy> remedies) {
    List<String> ways = new ArrayList<>();
    for (Remedy remedy : remedies) {
      ways.add(
          switch (remedy) {
            case MORE_MEMORY -> "allow more memory with " + memoryOption();
            case MORE_DISK -> "raise --disk";
            case ANOTHER_DISK ->
                "point "
                    + (takes(Flags.WORK_DIR) ? "--work-dir" : "TMPDIR")
                    + " at a disk with more room";
            case FORCE -> "start it anyway with --force";
          });
    }
    return ways.isEmpty() ? "" : "; " + String.join(", or ", ways);
  }

  /** A board that is too large even to be set up cannot be sampled either. */
  private String sampling(CountException failure) {
    boolean can =
        takes(Flags.APPROXIMATE)
            && !arguments.has(Flags.SYMMETRY)
            && !arguments.has(Flags.PART)
            && !String.valueOf(failure.getMessage()).matches("the board( has|'s moves) .*");
    return can ? "; --approximate gives a sampled value" : "";
  }

  private String memoryOption() {
    return takes(Flags.MEMORY) ? "--memory" : "-Xmx in KNIGHTS_JAVA_OPTS";
  }

  private boolean canResume() {
    return takes(Flags.WORK_DIR)
        && !arguments.values(Flags.METHOD).stream().anyMatch("backtrack"::equalsIgnoreCase);
  }

  private String checkpoints() {
    return arguments.has(Flags.WORK_DIR)
        ? "run it again to go on from any checkpoint in " + arguments.values(Flags.WORK_DIR).get(0)
        : "give --work-dir to keep checkpoints (backtracking keeps none)";
  }

  private boolean takes(Option option) {
    return command.options().stream().anyMatch(it -> it.getLongOpt().equals(option.getLongOpt()));
  }
}
