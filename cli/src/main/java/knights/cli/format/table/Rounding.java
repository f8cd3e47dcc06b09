package knights.cli.format.table;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Spots counts that a spreadsheet may have rounded to zeros. A true count can end in zeros too, so
 * this is a suspicion, and it is dropped where the table speaks against it.
 */
public final class Rounding {
  /** The digits that a spreadsheet keeps. */
  public static final int KEPT_DIGITS = 15;

  /**
   * A large table is likely to hold true counts that end in fewer zeros than this. They say nothing
   * where other long counts are whole.
   */
  private static final int ZEROS_BEYOND_CHANCE = 4;

  private Rounding() {}

  /**
   * A warning that names the first suspect row, if there is one.
   *
   * @param counts a row's counts, which must agree with each other: one that is whole vouches for
   *     the rest
   * @param name what to call a row
   */
  public static <T> Optional<String> warning(
      List<T> rows, Function<T, List<BigInteger>> counts, Function<T, String> name) {
    boolean someWhole =
        rows.stream()
            .flatMap(row -> counts.apply(row).stream())
            .anyMatch(count -> !tail(count).isEmpty() && !endsInZeros(count));
    int fewestZeros = someWhole ? ZEROS_BEYOND_CHANCE : 1;
    List<T> suspects =
        rows.stream().filter(it -> isSuspect(counts.apply(it), fewestZeros)).toList();
    if (suspects.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "warning: the count of "
            + name.apply(suspects.get(0))
            + (suspects.size() > 1 ? ", like " + (suspects.size() - 1) + " more," : "")
            + " has only zeros after its 15th digit, as if a spreadsheet had rounded it;"
            + " check with knights verify");
  }

  private static boolean isSuspect(List<BigInteger> counts, int fewestZeros) {
    return counts.stream().allMatch(Rounding::endsInZeros)
        && counts.stream().anyMatch(count -> tail(count).length() >= fewestZeros);
  }

  private static boolean endsInZeros(BigInteger count) {
    return tail(count).matches("0+");
  }

  /** The digits that a spreadsheet would lose. */
  private static String tail(BigInteger count) {
    String digits = count.abs().toString();
    return digits.substring(Math.min(KEPT_DIGITS, digits.length()));
  }
}
