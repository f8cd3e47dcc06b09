package knights.cli.question;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Spelling;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import knights.engine.board.NamedGraph;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Symmetry;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/**
 * The terms that say what is counted, in the order in which rows are sorted. A term's word is the
 * same in its option, in a table's cell and in a caption.
 *
 * <p>A new term is a constant here, with its case in {@link #wordOf} and in {@link #apply}. Reading
 * its option, and writing, reading, sorting, selecting and captioning its rows follow from that.
 */
@SuppressWarnings("ImmutableEnumChecker") // Nothing changes an option or a List.of.
public enum KeyTerm {
  PIECE(Flags.PIECE, "of the %s", "piece"),
  SIZE(null, "of %s", "rows", "cols"),
  SHAPE(Flags.SHAPE, "on a %s", "shape"),
  HOLES(Flags.HOLES, "without %s", "holes"),
  KIND(Flags.KIND, "%s", "kind"),
  FROM(Flags.FROM, "from %s", "from_row", "from_col"),
  TO(Flags.TO, "to %s", "to_row", "to_col"),
  GRAPH(Flags.GRAPH, "of %s", "graph", "from_vertex", "to_vertex"),
  USING(Flags.USING, "using %s", "using"),
  AVOIDING(Flags.AVOIDING, "avoiding %s", "avoiding"),
  SYMMETRY(Flags.SYMMETRY, "with %s symmetry", "symmetry"),
  PART(Flags.PART, "in part %s", "part");

  /** The terms after the graph, each of which narrows the tours that are counted. */
  @SuppressWarnings("EnumOrdinal")
  public static final List<KeyTerm> CONDITIONS =
      List.of(values()).subList(GRAPH.ordinal() + 1, values().length);

  /** The columns that only the rows of a box need. They come last. */
  public static final List<String> BOX_COLUMNS =
      List.of(SIZE.boxColumn(), FROM.boxColumn(), TO.boxColumn());

  /** How a caption says it. */
  public final String phrase;

  /** Its columns in a table. */
  public final List<String> columns;

  private final @Nullable Option option;
  private final String spelling = Spelling.spell(this);

  KeyTerm(@Nullable Option option, String phrase, String... columns) {
    this.option = option;
    this.phrase = phrase;
    this.columns = List.of(columns);
  }

  /**
   * The option of each term. The size has none, since each command names its boards its own way.
   */
  public static List<Option> options() {
    return Stream.of(values()).flatMap(term -> Stream.ofNullable(term.option)).toList();
  }

  /** What the options say of this term, if anything. A list may be given in several pieces. */
  public Optional<String> wordIn(Arguments arguments) {
    if (option == null || !arguments.has(option)) {
      return Optional.empty();
    }
    boolean isList = this == HOLES || this == USING || this == AVOIDING;
    return isList
        ? Optional.of(String.join(" ", arguments.values(option)))
        : arguments.value(option);
  }

  /** The column for what a size or an end says of a box after its second side. */
  public String boxColumn() {
    return this == SIZE ? "layers" : spelling + "_layer";
  }

  /** Whether its columns follow {@code note}, and are written only where a row needs them. */
  public boolean isOptional() {
    return compareTo(GRAPH) >= 0;
  }

  /** Whether it describes a board or its piece, and so is no term of a graph. */
  public boolean isOfBoards() {
    return compareTo(KIND) < 0;
  }

  /** The name of its option, and of a column that holds its word whole. */
  public String spelling() {
    return spelling;
  }

  /** What a question says of this term; empty for nothing. */
  String wordOf(Question question) {
    NamedGraph graph = question.graph().orElse(null);
    return switch (this) {
      case PIECE -> graph == null ? question.piece().toString() : "";
      case SIZE -> graph == null ? Words.size(question.board()) : "";
      case SHAPE -> graph == null ? Spelling.spell(question.board().shape()) : "";
      case HOLES -> Words.holes(question.board());
      case KIND -> Spelling.spell(question.kind());
      case FROM -> question.from().isPresent() ? question.name(question.from().get()) : "";
      case TO -> question.to().isPresent() ? question.name(question.to().get()) : "";
      case GRAPH -> graph == null ? "" : graph.name();
      case USING -> Words.moves(question, question.using());
      case AVOIDING -> Words.moves(question, question.avoiding());
      case SYMMETRY -> question.symmetry().isPresent() ? question.symmetry().get().toString() : "";
      case PART -> question.part().isPresent() ? question.part().get().toString() : "";
    };
  }

  /**
   * The question with this term set. Its board or graph, and its kind, are there from the start.
   */
  Question apply(Question question, String word) {
    return switch (this) {
      case SIZE, SHAPE, HOLES, KIND, GRAPH -> question;
      case PIECE ->
          word.equals(wordOf(question)) ? question : question.withPiece(Words.piece(word));
      case FROM -> question.withFrom(Words.place(question, spelling, word));
      case TO -> question.withTo(Words.place(question, spelling, word));
      case USING -> question.withUsing(Words.moves(question, word));
      case AVOIDING -> question.withAvoiding(Words.moves(question, word));
      case SYMMETRY -> question.withSymmetry(Spelling.choice("symmetry", word, Symmetry.values()));
      case PART -> question.withPart(part(word));
    };
  }

  /** The board with this term set, if it is a term of boards. */
  Board apply(Board board, String word) {
    return switch (this) {
      case SHAPE -> board.withShape(Words.shape(word));
      case HOLES -> Words.withHoles(board, word);
      default -> board;
    };
  }

  /** Reads {@code 3/16}. */
  public static Part part(String word) {
    if (!word.matches("\\d{1,9} ?/ ?\\d{1,9}")) {
      throw new BadInputException("bad part '" + word + "': write it as in 3/16");
    }
    String[] numbers = word.split(" ?/ ?", 2);
    return new Part(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
  }
}
