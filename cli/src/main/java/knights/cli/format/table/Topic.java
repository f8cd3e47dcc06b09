package knights.cli.format.table;

import java.util.Locale;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import org.jspecify.annotations.Nullable;

/**
 * What a count is of, apart from its board's size and holes. One grid or chart has one topic.
 *
 * @param from the start, as coordinates or, after {@link Ends#unite}, perhaps as a chess name
 * @param to the end, likewise
 */
public record Topic(
    Piece piece,
    Shape shape,
    @Nullable Kind kind,
    Value value,
    @Nullable String from,
    @Nullable String to) {

  /** The topic of one of an entry's counts, with its ends as coordinates. */
  public static Topic of(Entry entry, Value value) {
    return new Topic(
        entry.piece(),
        entry.board().shape(),
        entry.kind(),
        value,
        entry.from() == null ? null : entry.from().toString(),
        entry.to() == null ? null : entry.to().toString());
  }

  Topic withEnds(@Nullable String start, @Nullable String end) {
    return new Topic(piece, shape, kind, value, start, end);
  }

  /** This topic, whatever the tours start on. */
  public Topic withoutStart() {
    return withEnds(null, to);
  }

  /** This topic, whatever the tours start and end on. */
  public Topic withoutEnds() {
    return withEnds(null, null);
  }

  /** The tours alone: {@code undirected cycles}. */
  public String tours() {
    return tours(kind, value);
  }

  /** Words for tours of a kind, counted in some way: {@code directed unclosable paths}. */
  public static String tours(@Nullable Kind kind, Value value) {
    String noun = kind == null ? "tours" : kind.name().toLowerCase(Locale.ROOT);
    return (value == Value.COUNT ? "" : value.column() + " ")
        + (kind == Kind.UNCLOSABLE ? noun + " paths" : noun);
  }

  /** A heading: {@code Directed paths of the knight from 0,0 on a torus}. */
  public String caption() {
    String name = piece.toString();
    String text =
        tours()
            + " of the "
            + (Character.isDigit(name.charAt(0)) ? name + " leaper" : name)
            + (from == null ? "" : " from " + from)
            + (to == null ? "" : " to " + to)
            + (shape == Shape.PLAIN ? "" : " on a " + shape.name().toLowerCase(Locale.ROOT));
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
