package knights.cli.format.table;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.option.Words;
import knights.cli.text.Line;
import knights.engine.board.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What somebody's title, or the heading of their counts, says that they are.
 *
 * @param kinds those that it may mean; empty if it speaks of none
 * @param values the same for undirected and directed
 */
public record HeadingClaim(Line line, Set<Kind> kinds, Set<Value> values) {
  private static final Pattern WORD =
      Pattern.compile(
          "(?<!\\pL)(un|no[nt])?[ _-]?(directed|closed|cycles?|circuits?|open|paths?|unclosable)"
              + "(?:(?<=closed|unclosable)[ _]paths?)?(?!\\pL)");

  /** Reads some text of a line. */
  static HeadingClaim of(Line line, String text) {
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    Set<Value> values = EnumSet.noneOf(Value.class);
    for (Matcher word = WORD.matcher(text.toLowerCase(Locale.ROOT)); word.find(); ) {
      boolean denied = word.group(1) != null;
      if (word.group(2).equals("directed")) {
        values.add(denied ? Value.UNDIRECTED : Value.DIRECTED);
      } else {
        kinds.addAll(denied ? List.of(Kind.values()) : kindsOf(word.group(2)));
      }
    }
    return new HeadingClaim(line, kinds, values);
  }

  /** Authors differ on whether a path that could close is an open tour. */
  private static List<Kind> kindsOf(String word) {
    return switch (word) {
      case "open", "path", "paths" -> List.of(Kind.PATHS, Kind.UNCLOSABLE);
      case "unclosable" -> List.of(Kind.UNCLOSABLE);
      default -> List.of(Kind.CYCLES);
    };
  }

  /** The column that it names beyond doubt, else {@code COUNT}. */
  Value value() {
    return values.size() == 1 ? values.iterator().next() : Value.COUNT;
  }

  /** The kind that it names beyond doubt, if any, as a caption would give it. */
  Topic topic() {
    String kind = kinds.size() == 1 ? Words.spell(kinds.iterator().next()) : "";
    return new Topic(new Key(Map.of(KeyTerm.KIND, kind)), Value.COUNT);
  }

  /** Whether it speaks against a reading, in which null and {@code COUNT} say nothing. */
  public boolean denies(@Nullable Kind kind, Value value) {
    return (kind != null && !kinds.isEmpty() && !kinds.contains(kind))
        || (value != Value.COUNT && !values.isEmpty() && !values.contains(value));
  }
}
