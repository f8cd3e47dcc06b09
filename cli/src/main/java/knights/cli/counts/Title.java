package knights.cli.counts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.question.Words;
import knights.cli.terminal.Spelling;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Row;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import org.jspecify.annotations.Nullable;

/**
 * What somebody's words say of their counts: a title, the heading of a column, or a cell. A kind
 * and a direction are read. Anything else that would change the question is only a hint, which a
 * column or an option must make exact.
 *
 * @param kind null if the words name none, or several; {@code PATHS} may mean either kind of path
 * @param value {@code COUNT} if they name no direction, or both
 * @param hints the words that speak of each other term
 */
record Title(Line line, @Nullable Kind kind, Value value, Map<KeyTerm, String> hints) {
  private static final Pattern TOURS =
      Pattern.compile("\\b(tours?|cycles|circuits|paths|counts|(un)?directed)\\b");
  private static final Pattern WORD =
      Pattern.compile(
          "\\b(un|no[nt] ?-?|excluding |without |except )?(directed|oriented|closed|re-?entrant"
              + "|cycles?|circuits?|open|paths?|closable)(?:(?<=closed|closable) paths?)?\\b");

  private static final String SQUARE =
      " (?:(?:the|an?|one|square|opposite) )*+(?:[a-z]\\d\\d?\\b|\\(?\\d++, ?\\d++\\)?|corner|cent[er]{2})";

  private static final Map<KeyTerm, Pattern> HINTS = new EnumMap<>(KeyTerm.class);

  static {
    List<String> others = new ArrayList<>(Piece.names());
    others.remove("knight");
    hint(KeyTerm.PIECE, "(?:" + String.join("|", others) + "|queen|bishop|leaper)s?\\b");
    hint(KeyTerm.SHAPE, "cylind\\w++|tor(?:us|oid)\\w*+|m(?:oe?|\u00f6)bius|klein\\b");
    hint(KeyTerm.HOLES, "holes?\\b|without" + SQUARE);
    hint(KeyTerm.FROM, "(?:from|(?:start|begin)\\w*+:?(?: at| on| in)?)" + SQUARE);
    hint(KeyTerm.TO, "(?:to|end\\w*+ (?:at|on|in))" + SQUARE);
    hint(KeyTerm.USING, "using [a-z]++\\d++-\\w++");
    hint(KeyTerm.AVOIDING, "avoiding [a-z]++\\d++-\\w++");
    hint(KeyTerm.SYMMETRY, "symmetr\\w++|up to r[oe]\\w++|inequivalent|classes\\b|\\w++-turn\\b");
    hint(KeyTerm.PART, "part \\d++/\\d++");
  }

  private static void hint(KeyTerm term, String words) {
    HINTS.put(term, Pattern.compile("\\b(?:" + words + ")"));
  }

  /** Reads some text of a line. A sentence names a kind or direction only if it speaks of tours. */
  static Title of(Line line, String text) {
    String words = text.toLowerCase(Locale.ROOT).replaceAll("[\\h_]++", " ");
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    Set<Value> values = EnumSet.noneOf(Value.class);
    boolean relevant = isLabel(words) || TOURS.matcher(words).find();
    for (Matcher word = WORD.matcher(words); relevant && word.find(); ) {
      boolean denied = word.group(1) != null;
      switch (word.group(2)) {
        case "directed", "oriented" -> values.add(denied ? Value.UNDIRECTED : Value.DIRECTED);
        case "closable" -> kinds.add(denied ? Kind.UNCLOSABLE : Kind.PATHS);
        case "open", "path", "paths" -> kinds.add(denied ? Kind.CYCLES : Kind.PATHS);
        default -> kinds.add(denied ? Kind.PATHS : Kind.CYCLES);
      }
    }
    Map<KeyTerm, String> hints = new EnumMap<>(KeyTerm.class);
    HINTS.forEach(
        (term, hint) -> hint.matcher(words).results().forEach(it -> hints.put(term, it.group())));
    return new Title(
        line,
        kinds.size() == 1 ? kinds.iterator().next() : null,
        values.size() == 1 ? values.iterator().next() : Value.COUNT,
        hints);
  }

  /** Whether text is a word or two, as in a cell that says {@code closed, directed}. */
  static boolean isLabel(String text) {
    return text.matches("\\P{L}*+\\pL++(?:\\P{L}++\\pL++)?\\P{L}*+");
  }

  /** Whether it says nothing of what is counted. */
  boolean isSilent() {
    return kind == null && value == Value.COUNT && hints.isEmpty();
  }

  /** Whether it names another kind or direction than a row does. */
  boolean contradicts(Row row) {
    String stated = row.get("kind");
    boolean cycles = kind == Kind.CYCLES;
    return (kind != null && !stated.isEmpty() && cycles != (Words.kind(stated) == Kind.CYCLES))
        || (value != Value.COUNT
            && !row.names().contains(value.column())
            && !row.names().contains("count"));
  }

  /** The terms that it hints at, and that a row has no column for. */
  List<KeyTerm> openHints(Row row) {
    return hints.keySet().stream()
        .filter(it -> !row.names().contains(it.spelling()))
        .filter(it -> Collections.disjoint(row.names(), it.columns))
        .toList();
  }

  /**
   * The row with what this title adds to it. Refuses a hint that neither the row nor an option
   * decides.
   */
  Row describing(Row row, Key options) {
    Map<KeyTerm, String> words = new EnumMap<>(KeyTerm.class);
    if (kind != null && (kind != Kind.PATHS || options.has(KeyTerm.KIND))) {
      boolean narrowed = kind == Kind.PATHS && options.kind() == Kind.UNCLOSABLE;
      words.put(KeyTerm.KIND, Spelling.spell(narrowed ? Kind.UNCLOSABLE : kind));
    }
    for (KeyTerm term : openHints(row)) {
      if (term.isOfBoards() && options.has(KeyTerm.GRAPH) && Entry.isIndexed(row)) {
        continue; // Such words only describe the graphs.
      } else if (!options.has(term)) {
        throw line.error(
            "%s may change what is counted; say what is meant with --%2$s or a column named %2$s, or reword the line"
                .formatted(InputException.quote(hints.getOrDefault(term, "")), term.spelling()));
      }
      words.put(term, options.get(term));
    }
    return new Topic(new Key(words), value).describing(row);
  }
}
