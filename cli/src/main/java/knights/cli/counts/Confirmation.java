package knights.cli.counts;

import knights.cli.terminal.Spelling;
import knights.cli.text.Row;
import knights.engine.Computation;
import knights.engine.Counter;
import knights.engine.Method;

/**
 * A second computation of a count, set beside the first.
 *
 * @param first its method is AUTO if that is not known
 */
public record Confirmation(Computation first, Computation second) {
  /** The column that names the second. */
  public static final String COLUMN = "confirmed_by";

  /** Begins the note of a row that was counted with --variant. */
  static final String VARIANT = "variant ";

  /** Returns how a stored row says that it was counted. */
  public static Computation maker(Row row) {
    Method method = Method.AUTO;
    for (Method named : Method.values()) {
      method = named.name().equalsIgnoreCase(row.get("method")) ? named : method;
    }
    String note = row.get("note");
    boolean varied = note.matches(VARIANT + "\\d\\d?");
    return new Computation(
        method, varied ? Integer.parseInt(note.substring(VARIANT.length())) : 0, false);
  }

  /** Returns a counter that avoids a computation. */
  public static Counter avoiding(Computation first, Counter counter) {
    return counter.withVariant(first.variant()).recounting(first.method());
  }

  /** Returns whether the second is the first again, or what Knights would have made it by. */
  public boolean isRepeat() {
    return first.method() == Method.AUTO
        ? second.repeat()
        : first.method() == second.method() && first.variant() == second.variant();
  }

  /** Returns its cell, such as {@code subsets} or {@code meet, another plan}. */
  public String cell() {
    boolean mayBeSame =
        first.method() == second.method()
            || (first.method() == Method.AUTO && second.variant() > 0);
    return Spelling.spell(second.method()) + (mayBeSame ? ", another plan" : "");
  }

  /** Returns what was done and what the two have in common, fit for a paper. */
  public String sentence() {
    Method one = first.method();
    if (one == second.method()) {
      return "Counted twice by %s, by two different plans;\nthe two share all their code."
          .formatted(title(one));
    }
    String common =
        one.sharesCodeWith(second.method())
            ? "the code of a stage, but not their second halves"
            : "the reduction of the question to a graph, and no solver";
    return "Counted by %s, and again by %s;\nthe two share %s."
        .formatted(title(one), title(second.method()), common);
  }

  private static String title(Method method) {
    return switch (method) {
      case BACKTRACK -> "backtracking";
      case FRONTIER -> "a whole pass of the frontier method";
      case MEET -> "the meeting of two halves";
      default -> "the method of " + Spelling.spell(method);
    };
  }
}
