package knights.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Words for messages: lists, plurals, and what a user meant to type. */
public final class Spelling {
  private Spelling() {}

  /** Returns the constant that is spelt so, in any case. */
  public static <E extends Enum<E>> E choice(String what, String word, E[] allowed) {
    List<String> names = new ArrayList<>();
    for (E constant : allowed) {
      if (spell(constant).equals(lower(word))) {
        return constant;
      }
      names.add(spell(constant));
    }
    throw Failure.badInput(unknown(what, word, names));
  }

  /** Returns a constant's one spelling: {@code TOO_BIG} is {@code too-big}. */
  public static String spell(Enum<?> constant) {
    return lower(constant.name()).replace('_', '-');
  }

  public static String lower(String word) {
    return word.strip().toLowerCase(Locale.ROOT);
  }

  /** Returns the message for a word that is none of those allowed. */
  public static String unknown(String what, String word, List<String> allowed) {
    String guess =
        nearest(word, allowed).map(near -> "did you mean " + near + "? Use").orElse("use");
    return "unknown " + what + " '" + word + "': " + guess + " " + either(allowed);
  }

  /** Returns {@code a, b or c}. */
  public static String either(List<String> words) {
    int last = words.size() - 1;
    return last == 0
        ? words.get(0)
        : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
  }

  /** Returns {@code 1 thread} or {@code 2 threads}. */
  public static String some(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Returns the allowed word that is a slip or two away, or that the typed one begins. */
  static Optional<String> nearest(String word, List<String> allowed) {
    String typed = word.toLowerCase(Locale.ROOT);
    Optional<String> best = Optional.empty();
    var distance = new DamerauLevenshteinDistance();
    int least = typed.length() > 4 ? 3 : 2;
    for (String candidate : allowed) {
      int slips =
          typed.length() > 1 && candidate.startsWith(typed) ? 1 : distance.apply(typed, candidate);
      if (slips < least) {
        least = slips;
        best = Optional.of(candidate);
      }
    }
    return best;
  }
}
