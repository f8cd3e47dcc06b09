package knights.cli.terminal;

import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** A command's parsed words. Options go by long name; one that it does not take is absent. */
public final class Arguments {
  private final String command;
  private final CommandLine line;

  private Arguments(String command, CommandLine line) {
    this.command = command;
    this.line = line;
  }

  public static Arguments parse(String command, List<Option> own, String[] words) {
    Options options = new Options();
    for (Option option : Flags.join(own, Flags.UNIVERSAL)) {
      options.addOption(option);
    }
    refuseJoinedLetters(command, words, options);
    // An abbreviation that works today would break a script when an option is added.
    DefaultParser parser =
        DefaultParser.builder()
            .setAllowPartialMatching(false)
            .setStripLeadingAndTrailingQuotes(false)
            .get();
    try {
      return new Arguments(command, parser.parse(options, words));
    } catch (UnrecognizedOptionException e) {
      throw Failure.badInput(unknownOption(command, e.getOption(), options));
    } catch (MissingArgumentException e) {
      Option option = e.getOption();
      throw Failure.badInput(Flags.name(option) + " needs a value: " + option.getDescription());
    } catch (ParseException e) {
      throw Failure.badInput(String.valueOf(e.getMessage()));
    }
  }

  /** The parser would take {@code -offset} for {@code -o ffset}, and write a file of that name. */
  private static void refuseJoinedLetters(String command, String[] words, Options options) {
    for (int at = 0; at < words.length && !words[at].equals("--"); at++) {
      String word = words[at];
      if (options.hasOption(word) && (word.startsWith("--") || word.length() == 2)) {
        at += options.getOption(word).hasArg() ? 1 : 0;
      } else if (word.length() > 2 && word.charAt(0) == '-' && Character.isLetter(word.charAt(1))) {
        throw Failure.badInput(unknownOption(command, word, options));
      }
    }
  }

  private static String unknownOption(String command, String word, Options options) {
    List<String> names = options.getOptions().stream().map(Option::getLongOpt).toList();
    String name = word.replaceAll("^-+|=.*", "");
    if (names.contains(name) && word.startsWith("--" + name + "=")) {
      return "--" + name + " takes no value";
    }
    String advice =
        Spelling.nearest(name, names)
            .map(near -> "did you mean --" + near + "?")
            .orElse("knights " + command + " --help lists the options");
    return command + " has no option '" + word + "': " + advice;
  }

  public boolean has(Option option) {
    return line.hasOption(option.getLongOpt());
  }

  /** Returns the option's value. Two different values are refused: neither may be dropped. */
  public Optional<String> value(Option option) {
    List<String> values = values(option);
    for (String value : values) {
      if (!value.equals(values.get(0))) {
        throw Failure.badInput(Flags.name(option) + " is given twice: give it once");
      }
    }
    return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
  }

  /** Returns the option's value as a whole number within bounds, or else the usual one. */
  public int whole(Option option, int least, int most, int usual) {
    Optional<String> word = value(option);
    return word.isEmpty()
        ? usual
        : (int) Quantities.whole(Flags.name(option), word.get(), least, most);
  }

  /** Returns the value from each time that the option was given. */
  public List<String> values(Option option) {
    return has(option) ? List.of(line.getOptionValues(option.getLongOpt())) : List.of();
  }

  /** Returns the words that are not options. */
  public List<String> operands() {
    return line.getArgList();
  }

  /** Returns the only operand. {@code what} describes it: "a board, such as 8x8". */
  public String operand(String what) {
    if (operands().isEmpty()) {
      throw Failure.badInput(command + " needs " + what);
    }
    allowOperands(1);
    return operands().get(0);
  }

  /** Refuses more than this many operands. */
  public void allowOperands(int most) {
    if (operands().size() > most) {
      String advice = "quote a value that holds spaces, or see knights " + command + " --help";
      throw Failure.badInput("unexpected '" + operands().get(most) + "': " + advice);
    }
  }
}
