package knights.cli.counts;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import knights.engine.Approximation;
import org.jspecify.annotations.Nullable;

/** How a sampled value is written and read. It has columns of its own, and is never a count. */
public final class SampledCells {
  /** The status of a sampled row, and the column of its value. */
  public static final String APPROXIMATE = "approximate";

  /** The columns of the value and its error. */
  public static final List<String> COLUMNS = List.of(APPROXIMATE, "standard_error");

  /** A value with more digits before its point is written with a power of ten. */
  private static final int MOST_PLAIN_DIGITS = 9;

  private SampledCells() {}

  /** Returns a cell for each of {@link #COLUMNS}. */
  static List<String> of(Approximation sampled) {
    BigDecimal value = sampled.value();
    BigDecimal error = sampled.standardError();
    return value.precision() - value.scale() > MOST_PLAIN_DIGITS
        ? List.of(value.toString(), error.toString())
        : List.of(value.toPlainString(), error.toPlainString());
  }

  /** Returns the value and its error for a sentence. */
  static List<String> inWords(Approximation sampled) {
    List<String> cells = of(sampled);
    String error = "standard error " + cells.get(1);
    if (sampled.value().compareTo(sampled.standardError()) > 0) {
      BigDecimal fraction = sampled.standardError().divide(sampled.value(), new MathContext(2));
      error += " or " + fraction.movePointRight(2).toPlainString() + "%";
    }
    String direction = sampled.undirected() ? " undirected" : " directed";
    return List.of("about " + cells.get(0) + direction, error);
  }

  /** Returns the value of a sampled row; null for any other. */
  public static @Nullable BigDecimal read(Row row) {
    return row.get("status").equalsIgnoreCase(APPROXIMATE)
        ? Numbers.parse(row.get(APPROXIMATE))
        : null;
  }
}
