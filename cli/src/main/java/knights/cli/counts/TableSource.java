package knights.cli.counts;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Streams;
import knights.cli.text.TextInput;

/** The file that a command is to read, or {@code -} for standard input. */
public record TableSource(String word) {
  /** The command's one operand. */
  public static TableSource of(Arguments arguments) {
    if (arguments.operands().size() > 1) {
      throw Failure.badInput(
          "unexpected '"
              + arguments.operands().get(1)
              + "': one file is read; join several with cat, and give - as the file");
    }
    return new TableSource(
        arguments.operand("a file, such as counts.csv, or - for standard input"));
  }

  /** Reads it with {@code reader}, and closes it. */
  public <T> T read(Streams streams, Selection given, Function<TableReader, T> reader) {
    try (TextInput input = TextInput.open(word, streams.in())) {
      return reader.apply(new TableReader(input, given));
    }
  }

  /** What the command's output must not replace. */
  public List<Path> paths() {
    return word.equals(TextInput.STANDARD_INPUT) ? List.of() : List.of(TextInput.path(word));
  }
}
