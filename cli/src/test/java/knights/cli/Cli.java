package knights.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Command;
import knights.cli.terminal.Streams;

/** The outcome of a command line that was run in this process. Arguments may be paths. */
public record Cli(int exit, String out, String err) {
  public static Cli run(Object... args) {
    return feed("", args);
  }

  public static Cli feed(String stdin, Object... args) {
    return feed(stdin.getBytes(UTF_8), args);
  }

  public static Cli feed(byte[] stdin, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
    int exit = Main.run(words, new ByteArrayInputStream(stdin), out, err);
    return new Cli(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a line that is split at its spaces, followed by more arguments. */
  public static Cli line(String line, Object... more) {
    String[] words = line.split(" ");
    Object[] args = Arrays.copyOf(words, words.length + more.length, Object[].class);
    System.arraycopy(more, 0, args, words.length, more.length);
    return run(args);
  }

  public List<String> lines() {
    return out.lines().toList();
  }

  /** Returns the lines of standard error, without those about lines that were read past. */
  public List<String> errors() {
    return err.lines()
        .filter(line -> !line.matches("(?s).* as a title|.* is not UTF-8.*"))
        .toList();
  }

  /** Parses a command's options, for a test of one of its parts. */
  public static Arguments arguments(Command command, String... options) {
    return Arguments.parse("test", command.options(), options);
  }

  /** Returns streams with no input, whose output is dropped. */
  public static Streams streams() {
    OutputStream nowhere = OutputStream.nullOutputStream();
    return new Streams(InputStream.nullInputStream(), nowhere, nowhere, false, false);
  }
}
