package knights.cli.question;

import static knights.cli.question.KeyTerm.FROM;
import static knights.cli.question.KeyTerm.GRAPH;
import static knights.cli.question.KeyTerm.KIND;
import static knights.cli.question.KeyTerm.PART;
import static knights.cli.question.KeyTerm.SHAPE;
import static knights.cli.question.KeyTerm.SIZE;
import static knights.cli.question.KeyTerm.SYMMETRY;
import static knights.cli.question.KeyTerm.TO;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import knights.cli.terminal.Spelling;
import knights.cli.text.InputException;
import knights.cli.text.Numbers;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import knights.engine.board.Symmetry;
import org.jspecify.annotations.Nullable;

/**
 * What a row counts: a word for each term that it names, in one spelling, so that equal questions
 * have equal keys. Unlike a question, it may leave the kind open, and it knows a graph only by
 * name.
 */
public final class Key implements Comparable<Key> {
  private final Map<KeyTerm, String> words = new EnumMap<>(KeyTerm.class);

  /** Read once, since every step of laying out a long table asks for it. */
  private @Nullable Board board;

  /** Copies the words, without the empty ones. */
  public Key(Map<KeyTerm, String> said) {
    words.putAll(said);
    words.values().removeAll(Set.of(""));
  }

  /** The word of each term that it names. */
  public Map<KeyTerm, String> words() {
    return words;
  }

  /** The key of a question. */
  public static Key of(Question question) {
    Map<KeyTerm, String> words = new EnumMap<>(KeyTerm.class);
    for (KeyTerm term : KeyTerm.values()) {
      words.put(term, term.wordOf(question));
    }
    return new Key(words);
  }

  /**
   * This key, which is in somebody's own spelling, in ours. Refuses words that make no question.
   */
  public Key respelt() {
    String kind = has(KIND) ? Spelling.spell(Words.kind(get(KIND))) : "";
    if (has(GRAPH)) {
      return with(KIND, kind).with(PART, has(PART) ? KeyTerm.part(get(PART)).toString() : "");
    }
    Key ours = of(question(has(KIND) ? Words.kind(kind) : Kind.PATHS, null));
    ours = has(KIND) ? ours : ours.without(KIND);
    ours.board = board();
    return ours;
  }

  /** The word for a term, or the empty string. */
  public String get(KeyTerm term) {
    return words.getOrDefault(term, "");
  }

  /** Whether it names a term. */
  public boolean has(KeyTerm term) {
    return words.containsKey(term);
  }

  /** This key with another word for a term. */
  public Key with(KeyTerm term, String word) {
    Map<KeyTerm, String> changed = new EnumMap<>(words);
    changed.put(term, word);
    return new Key(changed);
  }

  /** This key, whatever it says of some terms. */
  public Key without(KeyTerm... terms) {
    Map<KeyTerm, String> rest = new EnumMap<>(words);
    for (KeyTerm term : terms) {
      rest.remove(term);
    }
    return new Key(rest);
  }

  /** The kind of its tours, if it says. */
  public @Nullable Kind kind() {
    return has(KIND) ? Words.kind(get(KIND)) : null;
  }

  /** Its board, which a graph's key lacks. */
  public Board board() {
    if (board == null) {
      Board size = Words.size(get(SIZE)).orElse(null);
      if (size == null || Numbers.looksNumeric(get(SIZE))) {
        throw new BadInputException(
            "the board must be ROWSxCOLS, such as 5x6, not "
                + InputException.quote(get(SIZE))
                + "; or name the columns of the sides rows and cols");
      }
      for (Map.Entry<KeyTerm, String> word : words.entrySet()) {
        size = word.getKey().apply(size, word.getValue());
      }
      board = size;
    }
    return board;
  }

  /** The question about its graph, if that is given, or else its board. */
  public Question question(Kind kind, @Nullable NamedGraph graph) {
    Question question = graph == null ? Question.of(board(), kind) : Question.of(graph, kind);
    for (Map.Entry<KeyTerm, String> word : words.entrySet()) {
      question = word.getKey().apply(question, word.getValue());
    }
    return question;
  }

  /** Whether it counts classes of tours, which have no directed count. */
  public boolean isClasses() {
    return get(SYMMETRY).equals(Symmetry.CLASSES.toString());
  }

  /** Whether tours of this kind would have a direction already, and so no undirected count. */
  public boolean hasDirection(@Nullable Kind tours) {
    return tours != Kind.CYCLES && (has(FROM) || has(TO));
  }

  /** Its cell for each key column, by name. */
  public Map<String, String> cells() {
    Map<String, String> cells = new LinkedHashMap<>();
    for (KeyTerm term : KeyTerm.values()) {
      String[] parts = {get(term)};
      if (term == GRAPH) {
        parts = has(GRAPH) ? new String[] {get(GRAPH), get(FROM), get(TO)} : parts;
      } else if (term.columns.size() > 1) {
        parts = has(GRAPH) ? new String[0] : get(term).split(term == SIZE ? "x" : ",", 3);
        cells.put(term.boxColumn(), parts.length > 2 ? parts[2] : "");
      }
      for (int at = 0; at < term.columns.size(); at++) {
        cells.put(term.columns.get(at), at < parts.length ? parts[at] : "");
      }
    }
    return cells;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key key && words.equals(key.words);
  }

  @Override
  public int hashCode() {
    return words.hashCode();
  }

  /** Orders keys by their terms; numbers by size, and shapes and kinds as they are declared. */
  @Override
  public int compareTo(Key other) {
    for (KeyTerm term : KeyTerm.values()) {
      String mine = get(term);
      String theirs = other.get(term);
      if (mine.equals(theirs)) {
        continue;
      } else if (mine.isEmpty() || theirs.isEmpty()) {
        return mine.compareTo(theirs);
      }
      return switch (term) {
        case PIECE -> mine.compareTo(theirs);
        case SHAPE -> Words.shape(mine).compareTo(Words.shape(theirs));
        case KIND -> Words.kind(mine).compareTo(Words.kind(theirs));
        default -> byNumbers(mine, theirs);
      };
    }
    return 0;
  }

  /** At the first difference, the longer run of digits is the larger number. */
  private static int byNumbers(String one, String other) {
    int same = 0;
    while (same < Math.min(one.length(), other.length())
        && one.charAt(same) == other.charAt(same)) {
      same++;
    }
    int longer = digitsFrom(one, same) - digitsFrom(other, same);
    return longer != 0 ? longer : one.compareTo(other);
  }

  private static int digitsFrom(String text, int start) {
    int end = start;
    while (end < text.length() && Character.isDigit(text.charAt(end))) {
      end++;
    }
    return end - start;
  }
}
