package knights.cli.counts;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.engine.board.Piece;
import org.jspecify.annotations.Nullable;

/** Reads the caption that Knights puts above a grid, by the phrases that write it. */
final class Caption {
  private static final int MAX_LENGTH = 10_000;

  private static final Pattern PHRASES =
      Pattern.compile(
          "(?:(undirected|directed) )?(?:tours|(cycles|paths|unclosable)(?: paths)?)"
              + "(?= of (?:the|graphs))(?: of graphs)?"
              + Topic.SAID.stream()
                  .map(term -> "(?: " + term.phrase.formatted("(" + word(term) + ")") + ")?")
                  .collect(joining())
              + "(?: from each square of \\d+x\\d+)?");

  private Caption() {}

  private static String word(KeyTerm term) {
    return switch (term) {
      case PIECE -> String.join("|", Piece.names()) + "|\\d[\\d,+]*+";
      case FROM, TO -> "[a-z]++\\d++|\\d++,\\d++";
      case USING, AVOIDING -> "\\w++-\\w++(?: \\w++-\\w++)*+";
      case SHAPE -> "cylinder|torus|moebius|klein";
      default -> "\\S++";
    };
  }

  /** The topic that a line is the caption of, in any notation; null for any other line. */
  static @Nullable Topic read(Line line) {
    if (line.text().length() > MAX_LENGTH) {
      return null;
    }
    String text =
        Markup.plain(line.text().replaceAll("\\h++", " ").replaceAll("^[ #%\"]++|[ \",;]++$", ""));
    for (Map.Entry<String, String> idiom : Topic.IDIOMS.entrySet()) {
      text = text.replace(idiom.getValue(), idiom.getKey());
    }
    Matcher said = PHRASES.matcher(reworded(text.toLowerCase(Locale.ROOT).replace(" leaper", "")));
    if (!said.matches()) {
      return null;
    }
    Map<KeyTerm, String> words = new EnumMap<>(KeyTerm.class);
    words.put(KeyTerm.KIND, said.group(2));
    for (int at = 0; at < Topic.SAID.size(); at++) {
      words.put(Topic.SAID.get(at), said.group(at + 3));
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
}
