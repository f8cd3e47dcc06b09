package knights.cli.question;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import knights.cli.terminal.Streams;
import knights.cli.text.Output;
import knights.cli.text.TextInput;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import org.apache.commons.cli.Option;

/** Makes a question from a board's word or a graph, and the options that describe its tours. */
public final class BoardOptions {
  private BoardOptions() {}

  /** Returns the word for the board, which is a command's only operand. */
  public static String operand(Arguments arguments) {
    List<String> words = arguments.operands();
    // Both "6 6" and "6 x 6" mean 6x6.
    Optional<Board> meant =
        words.size() < 2
            ? Optional.empty()
            : Words.size(Spelling.lower(String.join("x", words)).replaceAll("[x×]+", "x"));
    if (meant.isPresent()) {
      String advice = "write the board as one word, " + Words.size(meant.get());
      throw Failure.badInput("unexpected '" + words.get(1) + "': " + advice);
    }
    String word = arguments.operand("a board, such as 8x8");
    if (Words.size(word).isPresent()) {
      refuseWithoutDrawing(arguments, Flags.HOLE_MARKS, Flags.HOLES);
    }
    return word;
  }

  /** Returns the question that the options ask about a size, or about the drawing in a file. */
  public static Question question(String word, Kind usual, Arguments arguments, Streams streams) {
    Optional<Board> sized = Words.size(word);
    if (sized.isPresent()) {
      refuseEndMarks(arguments);
      return question(shaped(sized.get(), arguments), kind(arguments, usual), arguments);
    }
    DrawnBoard drawing = drawn(word, arguments);
    boolean ends = drawing.start().isPresent() || drawing.end().isPresent();
    Kind kind = kind(arguments, ends ? Kind.PATHS : usual);
    Question question = question(shaped(drawing.board(), arguments), kind, arguments);
    if (drawing.start().isPresent() && arguments.has(Flags.FROM)) {
      streams.message("--from replaces the start that " + word + " marks");
    } else if (drawing.start().isPresent()) {
      question = question.withFrom(drawing.start().get());
    }
    if (drawing.end().isPresent() && arguments.has(Flags.TO)) {
      streams.message("--to replaces the end that " + word + " marks");
    } else if (drawing.end().isPresent()) {
      question = question.withTo(drawing.end().get());
    }
    return question;
  }

  /** Refuses --start-mark and --end-mark, where no board is drawn. */
  public static void refuseEndMarks(Arguments arguments) {
    refuseWithoutDrawing(arguments, Flags.START_MARK, Flags.FROM);
    refuseWithoutDrawing(arguments, Flags.END_MARK, Flags.TO);
  }

  private static void refuseWithoutDrawing(Arguments arguments, Option mark, Option instead) {
    if (arguments.has(mark)) {
      throw Failure.badInput(
          Flags.name(mark) + " is for a file that draws the board: use " + Flags.name(instead));
    }
  }

  /** Returns a board with --shape and --holes applied. */
  public static Board shaped(Board board, Arguments arguments) {
    Board shaped = board;
    for (KeyTerm term : List.of(KeyTerm.SHAPE, KeyTerm.HOLES)) {
      Optional<String> word = term.wordIn(arguments);
      shaped = word.isPresent() ? term.apply(shaped, word.get()) : shaped;
    }
    return shaped;
  }

  /** Returns the file that a board's word names, if it is one, for {@link Output#open}. */
  public static List<Path> inputs(String word) {
    return Words.size(word).isPresent() ? List.of() : List.of(TextInput.path(word));
  }

  /** Returns --kind; without it, cycles unless an end is given. */
  public static Kind kind(Arguments arguments) {
    return kind(arguments, Kind.CYCLES);
  }

  /** Returns --kind; without it, the usual one unless an end is given. */
  public static Kind kind(Arguments arguments, Kind usual) {
    Optional<String> word = arguments.value(Flags.KIND);
    if (word.isPresent()) {
      return Words.kind(word.get());
    }
    return arguments.has(Flags.FROM) || arguments.has(Flags.TO) ? Kind.PATHS : usual;
  }

  /** Returns whether --from is {@code all}. */
  public static boolean fromAll(Arguments arguments) {
    return Spelling.lower(arguments.value(Flags.FROM).orElse("")).equals("all");
  }

  /** Returns the question that the options ask. {@code --from all} leaves its start free. */
  public static Question question(Board board, Kind kind, Arguments arguments) {
    return narrowed(Question.of(board, kind), arguments);
  }

  /** Returns the question that the options ask about a graph. */
  public static Question question(NamedGraph graph, Arguments arguments) {
    return narrowed(Question.of(graph, kind(arguments)), arguments);
  }

  /** Returns the file that --graph names, once it is clear that no option describes a board. */
  public static Optional<String> graphFile(Arguments arguments) {
    Optional<String> file = arguments.value(Flags.GRAPH);
    for (Option option : List.of(Flags.PIECE, Flags.SHAPE, Flags.HOLES, Flags.HOLE_MARKS)) {
      if (file.isPresent() && arguments.has(option)) {
        throw Failure.notTogether(Flags.name(option), "--graph");
      }
    }
    if (file.isPresent()) {
      refuseEndMarks(arguments);
    }
    return file;
  }

  /** Applies each term's option. {@link Breakdown} sees to --part and --from all. */
  public static Question narrowed(Question open, Arguments arguments) {
    boolean fromAll = fromAll(arguments);
    if (fromAll && arguments.has(Flags.SYMMETRY)) {
      throw Failure.notTogether("--symmetry", "--from all");
    }
    Question question = open;
    for (KeyTerm term : KeyTerm.values()) {
      // The kind is there from the start, and a sweep may list several.
      boolean apart =
          term == KeyTerm.KIND || term == KeyTerm.PART || (fromAll && term == KeyTerm.FROM);
      Optional<String> word = apart ? Optional.empty() : term.wordIn(arguments);
      question = word.isPresent() ? term.apply(question, word.get()) : question;
    }
    return question;
  }

  private static DrawnBoard drawn(String word, Arguments arguments) {
    Path file = TextInput.path(word);
    if (word.isEmpty() || !Files.exists(file)) {
      String cause = word.contains(".") || file.getNameCount() > 1 ? "there is no such file; " : "";
      String advice = "use ROWSxCOLS, such as 8x8, or a file that draws the board";
      throw Failure.badInput("bad board '" + word + "': " + cause + advice);
    }
    try (TextInput input = TextInput.open(file)) {
      return new DrawnBoard(input, arguments);
    }
  }
}
