package knights.cli.terminal;

import java.io.IOException;
import java.util.List;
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
