package knights.cli.counts;

import java.util.List;
import knights.cli.question.Words;
import knights.cli.terminal.Spelling;
import knights.engine.board.BadInputException;
import knights.engine.board.NamedGraph;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;

/**
 * The terms that say what a row counts, in the order in which rows are sorted. Each has a word, as
 * the option of the same name takes it.
 *
 * <p>A new key column is a constant here, with its case in {@link #wordOf} and in {@link #apply}.
 * Writing, reading, sorting, selecting and captions follow from that.
 */
public enum KeyTerm {
  PIECE("of the %s", "piece"),
  SIZE("of %s", "rows", "cols"),
  SHAPE("on a %s", "shape"),
  HOLES("without %s", "holes"),
  KIND("%s", "kind"),
  FROM("from %s", "from_row", "from_col"),
  TO("to %s", "to_row", "to_col"),
  GRAPH("of %s", "graph", "from_vertex", "to_vertex"),
  USING("using %s", "using"),
  AVOIDING("avoiding %s", "avoiding"),
  SYMMETRY("with %s symmetry", "symmetry"),
  PART("in part %s", "part");

  /** The terms after the graph, each of which narrows the tours that are counted. */
  @SuppressWarnings("EnumOrdinal")
  public static final List<KeyTerm> CONDITIONS =
      List.of(values()).subList(GRAPH.ordinal() + 1, values().length);

  /** How a caption says it. */
  final String phrase;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  final List<String> columns;

  private final String spelling = Spelling.spell(this);

  KeyTerm(String phrase, String... columns) {
    this.phrase = phrase;
    this.columns = List.of(columns);
  }

  /** Whether its columns follow {@code note}, and are written only where a row needs them. */
  boolean isOptional() {
    return compareTo(GRAPH) >= 0;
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
      case FROM -> question.withFrom(end(question, word));
      case TO -> question.withTo(end(question, word));
      case USING -> question.withUsing(Words.moves(question, word));
      case AVOIDING -> question.withAvoiding(Words.moves(question, word));
      case SYMMETRY -> question.withSymmetry(Spelling.choice("symmetry", word, Symmetry.values()));
      case PART -> question.withPart(part(word));
    };
  }

  private Square end(Question question, String word) {
    if (question.graph().isPresent()) {
      return question.graph().get().vertex(word);
    }
    // The question itself refuses coordinates that are off the board.
    return word.contains(",")
        ? Words.square(word, question.board().rows())
        : Words.squareOn(question.board(), spelling(), word);
  }

  static Part part(String word) {
    if (!word.matches("\\d{1,9} ?/ ?\\d{1,9}")) {
      throw new BadInputException("a part is written as in 3/16, not '" + word + "'");
    }
    String[] numbers = word.split(" ?/ ?", 2);
    return new Part(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
  }
}
