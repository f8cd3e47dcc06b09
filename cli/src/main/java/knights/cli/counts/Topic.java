package knights.cli.counts;

import static java.util.stream.Collectors.joining;
import static knights.cli.question.KeyTerm.FROM;
import static knights.cli.question.KeyTerm.HOLES;
import static knights.cli.question.KeyTerm.KIND;
import static knights.cli.question.KeyTerm.PIECE;
import static knights.cli.question.KeyTerm.SHAPE;
import static knights.cli.question.KeyTerm.SIZE;
import static knights.cli.question.KeyTerm.TO;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.terminal.Spelling;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.Row;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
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

  private static final int MAX_CAPTION = 10_000;

  private static final Pattern CAPTION =
      Pattern.compile(
          "(?:(undirected|directed) )?(?:tours|(cycles|paths|unclosable)(?: paths)?)"
              + "(?= of (?:the|graphs))(?: of graphs)?"
              + SAID.stream()
                  .map(term -> "(?: " + term.phrase.formatted("(" + word(term) + ")") + ")?")
                  .collect(joining())
              + "(?: from each square of \\d+x\\d+)?");

  /** The topic of one of an entry's counts, with its ends as coordinates. */
  public static Topic of(Entry entry, Value value) {
    return new Topic(entry.key().without(SIZE, HOLES), value);
  }

  /** This topic, whatever it says of some terms. */
  public Topic without(KeyTerm... terms) {
    return new Topic(key.without(terms), value);
  }

  /** The start, as coordinates or, after {@link NamedEnds#unite}, perhaps by another name. */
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
    String noun = kind == null ? "tours" : Spelling.spell(kind);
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

  /** The pattern of what a caption may say of a term. */
  private static String word(KeyTerm term) {
    return switch (term) {
      case PIECE -> String.join("|", Piece.names()) + "|\\d[\\d,+]*+";
      case FROM, TO -> "[a-z]++\\d++|-?\\d++(?:,-?\\d++)++";
      case USING, AVOIDING -> "\\w++-\\w++(?: \\w++-\\w++)*+";
      case SHAPE -> "cylinder|torus|moebius|klein";
      default -> "\\S++";
    };
  }

  /** The topic that a line is the caption of, in any notation; null for any other line. */
  static @Nullable Topic ofCaption(Line line) {
    if (line.text().length() > MAX_CAPTION) {
      return null;
    }
    String text =
        Markup.plain(line.text().replaceAll("\\h++", " ").replaceAll("^[ #%\"]++|[ \",;]++$", ""));
    for (Map.Entry<String, String> idiom : IDIOMS.entrySet()) {
      text = text.replace(idiom.getValue(), idiom.getKey());
    }
    Matcher said = CAPTION.matcher(reworded(text.toLowerCase(Locale.ROOT).replace(" leaper", "")));
    if (!said.matches()) {
      return null;
    }
    Map<KeyTerm, String> words = new EnumMap<>(KeyTerm.class);
    words.put(KeyTerm.KIND, said.group(2));
    for (int at = 0; at < SAID.size(); at++) {
      words.put(SAID.get(at), said.group(at + 3));
    }
    words.values().removeIf(word -> word == null);
    String value = said.group(1) == null ? "count" : said.group(1);
    return new Topic(new Key(words), Value.valueOf(value.toUpperCase(Locale.ROOT)));
  }

  /** The title of {@code count --from all} as a caption. Its grid shows the size and the holes. */
  private static String reworded(String title) {
    return title
        .replaceFirst(
            "^[a-z ]++\\((cycles|paths|unclosable)[a-z, ]*+\\) of an? (\\S++) on the \\d++x\\d++"
                + " (\\pL++)(?: strip| bottle)?(?: without(?: [a-z]++\\d++)++| with \\d++ holes)?"
                + "(?:( to \\w++) \\([\\d,]++\\))?",
            "directed $1 of the $2$4 on a $3")
        .replace(" on a board", "")
        .replace("\u00f6", "oe")
        .replace(", with ", " with ")
        .replace(", part ", " in part ");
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
              int column = names.indexOf(term.spelling());
              if (column < 0) {
                names.add(term.spelling());
                cells.add(word);
              } else if (term == KIND && Row.isNothing(cells.get(column))) {
                cells.set(column, word);
              }
            });
    return new Row(row.line(), names, cells);
  }
}
