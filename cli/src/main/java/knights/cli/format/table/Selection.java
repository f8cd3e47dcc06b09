package knights.cli.format.table;

import java.util.List;
import knights.cli.option.Arguments;
import knights.cli.option.Flags;
import knights.cli.option.Words;
import knights.cli.text.InputException;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** The options that fill in what a table leaves out, and pick rows from it. Null is not given. */
public record Selection(
    @Nullable Family boards,
    @Nullable Kind kind,
    @Nullable Piece piece,
    @Nullable Shape shape,
    @Nullable Value value) {

  private static final Option BOARD =
      Flags.valued("board", "BOARDS", "the boards by their index n, such as 6xn, 3x2n or 2nx2n");
  private static final Option VALUE = Flags.valued("value", "V", "undirected or directed");

  /** The options, in the order of the help. */
  public static List<Option> options() {
    return List.of(BOARD, Flags.KIND, Flags.PIECE, Flags.SHAPE, VALUE);
  }

  /** Reads the options. */
  public static Selection of(Arguments arguments) {
    Value[] values = {Value.UNDIRECTED, Value.DIRECTED};
    return new Selection(
        arguments.value(BOARD).map(Family::parse).orElse(null),
        arguments.value(Flags.KIND).map(Words::kind).orElse(null),
        arguments.value(Flags.PIECE).map(Words::piece).orElse(null),
        arguments.value(Flags.SHAPE).map(Words::shape).orElse(null),
        arguments.value(VALUE).map(word -> Words.choice("value", word, values)).orElse(null));
  }

  /** Reads the entries that suit the options; at least one. */
  public List<Entry> pick(Sheet sheet) {
    // A table that names no piece is the knight's, and choosing another must not relabel it.
    Selection fill =
        sheet.titles().isEmpty() ? this : new Selection(boards, kind, null, null, value);
    CountsFile file = CountsFile.read(sheet, fill);
    List<Entry> picked = file.entries().stream().filter(this::suits).toList();
    if (picked.isEmpty()) {
      throw new InputException(file.name(), "no row suits --board, --kind, --piece and --shape");
    }
    return picked;
  }

  private boolean suits(Entry entry) {
    return (boards == null || boards.indexOf(entry.board()).isPresent())
        && (kind == null || kind == entry.kind())
        && (piece == null || piece.equals(entry.piece()))
        && (shape == null || shape == entry.board().shape());
  }
}
