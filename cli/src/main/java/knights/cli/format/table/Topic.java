package knights.cli.format.table;

import static knights.cli.format.table.KeyTerm.FROM;
import static knights.cli.format.table.KeyTerm.HOLES;
import static knights.cli.format.table.KeyTerm.KIND;
import static knights.cli.format.table.KeyTerm.PIECE;
import static knights.cli.format.table.KeyTerm.SHAPE;
import static knights.cli.format.table.KeyTerm.SIZE;
import static knights.cli.format.table.KeyTerm.TO;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import knights.cli.option.Words;
import knights.cli.terminal.Failure;
import knights.cli.text.Markup;
import knights.cli.text.Row;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Shape;
import org.jspecify.annotations.Nullable;

/**
 * What a count is of, apart from its board's size and holes. One grid or chart has one topic, and
 * its caption says all of it, so that it can be read back.
 */
public record Topic(Key key, Value value) {
  /** The terms of a caption after its first words, in order. */
  private static final List<KeyTerm> SAID =
      Stream.concat(Stream.of(PIECE, FROM, TO, SHAPE), KeyTerm.CONDITIONS.stream()).toList();

  /** Phrases that read better than those which follow from their terms. */
  private static final Map<String, String> IDIOMS =
      Map.of(
          " with classes symmetry", " up to symmetry",
          " on a moebius", " on a Moebius strip",
          " on a klein", " on a Klein bottle");

  private static final Pattern CAPTION =
      Pattern.compile(
          "(?i)(?:(undirected|directed) )?(?:tours|(cycles|paths|unclosable)(?: paths)?)"
              + "(?= of (?:the|graphs))(?: of graphs)?"
              + String.join(
                  "",
                  SAID.stream().map(it -> "(?: " + it.phrase.formatted("(.+?)") + ")??").toList())
              + "(?: from each square of \\d+x\\d+)?");

  /** The first line of what {@code count --from all} prints. */
  private static final Pattern COUNT_TITLE =
      Pattern.compile(
          "[\\w ]++\\((cycles|paths|unclosable).*\\) of an? (\\S+)(?: leaper)? on the \\d+x\\d+ (\\pL+)"
              + "(?: strip| bottle)?(?: without(?: [a-z]+\\d+)+)?(?: to (\\w+) \\(.*\\))?,");

  /** The topic of one of an entry's counts, with its ends as coordinates. */
  public static Topic of(Entry entry, Value value) {
    return new Topic(entry.key().without(SIZE, HOLES), value);
  }

  /** This topic, whatever it says of some terms. */
  public Topic without(KeyTerm... terms) {
    return new Topic(key.without(terms), value);
  }

  /** The start, as coordinates or, after {@link NamedEnds#unite}, perhaps as a chess name. */
  public @Nullable String from() {
    return key.words().get(FROM);
  }

  /** The end, likewise. */
  public @Nullable String to() {
    return key.words().get(TO);
  }

  /** The tours alone: {@code undirected cycles}. */
  public String tours() {
    return tours(key.kind(), value);
  }

  /** Words for tours of a kind, counted in some way: {@code directed unclosable paths}. */
  public static String tours(@Nullable Kind kind, Value value) {
    String noun = kind == null ? "tours" : Words.spell(kind);
    return (value == Value.COUNT ? "" : value.column() + " ")
        + (kind == Kind.UNCLOSABLE ? noun + " paths" : noun);
  }

  /** A heading: {@code Directed paths of the knight from 0,0 on a torus}. */
  public String caption() {
    String text = tours() + (key.has(PIECE) ? "" : " of graphs") + phrases(key, SAID);
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** What a key says of some terms, each with a space before it. */
  public static String phrases(Key key, List<KeyTerm> terms) {
    StringBuilder text = new StringBuilder();
    for (KeyTerm term : terms) {
      String word = key.get(term);
      if (!word.isEmpty() && !(term == SHAPE && word.equals("plain"))) {
        boolean leaper = term == PIECE && Character.isDigit(word.charAt(0));
        String phrase = " " + term.phrase.formatted(word) + (leaper ? " leaper" : "");
        text.append(IDIOMS.getOrDefault(phrase, phrase));
      }
    }
    return text.toString();
  }

  /** The topic that a line is the caption of, in any notation; null for any other line. */
  static @Nullable Topic ofCaption(String line) {
    if (!line.contains("of") || line.length() > Short.MAX_VALUE) {
      return null;
    }
    String text =
        Markup.plain(
            line.replaceAll("\\h++", " ").replaceAll("^[\\h#%\"]++|[\\h\";]++$|,{2,}$", ""));
    for (Map.Entry<String, String> idiom : IDIOMS.entrySet()) {
      text = text.replace(idiom.getValue(), idiom.getKey());
    }
    Map<KeyTerm, String> words = new EnumMap<>(KeyTerm.class);
    Value value = Value.DIRECTED;
    Matcher said = CAPTION.matcher(text.replace(" leaper", ""));
    Matcher title = COUNT_TITLE.matcher(text);
    if (said.matches()) {
      value =
          Value.valueOf((said.group(1) == null ? "count" : said.group(1)).toUpperCase(Locale.ROOT));
      words.put(KIND, said.group(2));
      for (int at = 0; at < SAID.size(); at++) {
        words.put(SAID.get(at), said.group(at + 3));
      }
    } else if (title.matches()) {
      words.put(KIND, title.group(1));
      words.put(PIECE, title.group(2));
      words.put(
          SHAPE, title.group(3).equals("board") ? null : title.group(3).replace("\u00f6", "oe"));
      words.put(TO, title.group(4));
    } else {
      return null;
    }
    words.values().removeIf(word -> word == null);
    // "Tours of the chessboard" is somebody's title, and no caption of ours.
    boolean ours = isRead(Words::piece, words.getOrDefault(PIECE, "knight"));
    return ours ? new Topic(new Key(words), value) : null;
  }

  /** A word of a title that names a piece or a shape other than the usual one, if any does. */
  static @Nullable String otherPieceOrShape(String title) {
    List<String> words = List.of(Words.lower(title).split("\\P{L}++", -1));
    return Stream.concat(Piece.names().stream(), Stream.of(Shape.values()).map(Words::spell))
        .filter(name -> words.contains(name) && !name.equals("knight") && !name.equals("plain"))
        .findFirst()
        .orElse(null);
  }

  /** Whether a reader of words takes this one. */
  static boolean isRead(Function<String, ?> reader, String word) {
    try {
      return reader.apply(word) != null;
    } catch (Failure e) {
      return false;
    }
  }

  /** The row with a column for each term of this topic that it lacks. */
  Row describing(Row row) {
    List<String> names = new ArrayList<>(row.names());
    List<String> cells = new ArrayList<>(row.cells());
    if (!names.contains(value.column())) {
      Collections.replaceAll(names, "count", value.column());
    }
    key.words()
        .forEach(
            (term, word) -> {
              if (!names.contains(term.spelling())) {
                names.add(term.spelling());
                cells.add(word);
              }
            });
    return new Row(row.line(), names, cells);
  }
}
