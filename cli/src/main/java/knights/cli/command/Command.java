package knights.cli.command;

import java.io.IOException;
import java.util.List;
import knights.cli.option.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Streams;
import org.apache.commons.cli.Option;

/** One of the program's commands. {@code Commands} lists them. */
public interface Command {
  /** Returns what {@code --help} shows above the options: examples first, then the usage. */
  String help();

  /** Returns its own options, in the order of the help. */
  List<Option> options();

  /** Does the work and returns the exit code, or throws a {@link Failure}. */
  int run(Arguments arguments, Streams streams) throws IOException;
}
