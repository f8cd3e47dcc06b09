package knights.cli.recurrence;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import knights.cli.text.Markup;
import knights.engine.recurrence.Recurrence;
import knights.engine.recurrence.SequenceFit;
import org.jspecify.annotations.Nullable;

/**
 * A sequence's recurrence, generating function and growth, as text, JSON or LaTeX.
 *
 * @param title what a(n) counts
 */
public record RecurrenceReport(String title, SequenceFit fit) {

  public enum ReportStyle {
    TEXT,
    JSON,
    LATEX
  }

  private static final int TERMS_SHOWN = 10;

  private static final Pattern STRIP =
      Pattern.compile("(?<= )[\\dn(][\\dn()+-]*+(?:x[\\dn()+-]++)++(?![^ ,])");

  /** No way to go on in the next line is the same in every program, so a sum has one line. */
  private static final SumLayout PLAIN_SUM = new SumLayout("*", "", Integer.MAX_VALUE);

  private static final SumLayout LATEX_SUM = new SumLayout("\\,", " \\\\\n  &\\quad", 62);

  /** How a sum writes a product, and how and after how many characters it starts a new line. */
  private record SumLayout(String times, String wrap, int line) {}

  public String as(ReportStyle style) throws IOException {
    return switch (style) {
      case TEXT -> text();
      case JSON -> json();
      case LATEX -> latex();
    };
  }

  /** PARI/GP has only ^ for a power. Python has only **, and takes no indented line. */
  private String text() {
    String text = title + ":\n  " + firstNames() + ", ... = " + firstTerms() + ", ...\n";
    if (fit.recurrence().isPresent()) {
      Recurrence rule = fit.recurrence().get();
      IntFunction<String> power = k -> k == 0 ? "" : k == 1 ? "x" : "x^" + k;
      IntFunction<String> term = n -> "a(" + n + ")" + (n == 0 ? "" : "*") + power.apply(n);
      String series = term.apply(fit.offset()) + " + " + term.apply(fit.offset() + 1);
      String numerator = sum(rule.numerator(), power, PLAIN_SUM);
      String denominator = sum(rule.denominator(), power, PLAIN_SUM);
      text +=
          ("Recurrence of order " + rule.order() + ", for n >= " + rule.holdsFrom() + ":\n")
              + ("  a(n) = " + sum(rule.coefficients(), RecurrenceReport::earlier, PLAIN_SUM))
              + ("\nGenerating function, " + series + " + ... = P/Q, for PARI/GP:\n")
              + ("  P = " + numerator + "\n  Q = " + denominator + "\n")
              + "The same for Maple and Python:\n"
              + ("(" + numerator + ")/(" + denominator + ")\n").replace("^", "**");
    }
    return text + growth() + "\n" + standing() + "\n";
  }

  private String latex() {
    String text = "% Needs \\usepackage{amsmath}; \\allowdisplaybreaks lets it cross pages.\n";
    text +=
        STRIP
            .matcher(Markup.inLatex(title))
            .replaceFirst(
                strip ->
                    Matcher.quoteReplacement("$" + strip.group().replace("x", " \\times ") + "$"));
    text += ".\n\\begin{flushleft}\n  $" + firstNames() + ", \\ldots =$ " + firstTerms();
    text += ", \\ldots\n\\end{flushleft}\n";
    if (fit.recurrence().isPresent()) {
      Recurrence rule = fit.recurrence().get();
      IntFunction<String> power = k -> k == 0 ? "" : k == 1 ? "x" : "x^{" + k + "}";
      text +=
          ("For $n \\ge " + rule.holdsFrom() + "$,\n\\begin{align*}\n")
              + ("  a(n) &= " + sum(rule.coefficients(), RecurrenceReport::earlier, LATEX_SUM))
              + (",\n\\end{align*}\nand $\\sum_{n \\ge "
                  + fit.offset()
                  + "} a(n) x^n = P(x)/Q(x)$, where\n")
              + ("\\begin{align*}\n  P(x) &= " + sum(rule.numerator(), power, LATEX_SUM))
              + (", \\\\\n  Q(x) &= " + sum(rule.denominator(), power, LATEX_SUM))
              + ".\n\\end{align*}\n";
    }
    return text + growth().replace("of n", "of $n$") + "\n" + standing() + "\n";
  }

  private String json() throws IOException {
    Optional<Recurrence> rule = fit.recurrence();
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text).useDefaultPrettyPrinter()) {
      json.writeStartObject();
      json.writeStringField("title", title);
      json.writeObjectField("order", rule.map(Recurrence::order).orElse(null));
      strings(json, "coefficients", rule.map(Recurrence::coefficients).orElse(null));
      json.writeObjectField("holds_from", rule.map(Recurrence::holdsFrom).orElse(null));
      strings(json, "numerator", rule.map(Recurrence::numerator).orElse(null));
      strings(json, "denominator", rule.map(Recurrence::denominator).orElse(null));
      json.writeObjectField("growth", fit.growth().orElse(null));
      json.writeNumberField(
          "terms_fitted", rule.map(Recurrence::termsFitted).orElse(fit.terms().size()));
      json.writeNumberField("terms_checked", rule.map(Recurrence::termsChecked).orElse(0));
      json.writeNumberField("offset", fit.offset());
      json.writeEndObject();
    }
    return text + "\n";
  }

  private static void strings(JsonGenerator json, String name, @Nullable List<BigInteger> numbers)
      throws IOException {
    if (numbers == null) {
      json.writeNullField(name);
      return;
    }
    json.writeArrayFieldStart(name);
    for (BigInteger number : numbers) {
      json.writeString(number.toString());
    }
    json.writeEndArray();
  }

  private String firstNames() {
    return "a(" + fit.offset() + "), a(" + (fit.offset() + 1) + ")";
  }

  private String firstTerms() {
    return fit.terms().stream()
        .limit(TERMS_SHOWN)
        .map(BigInteger::toString)
        .collect(Collectors.joining(", "));
  }

  private String growth() {
    if (fit.growth().isEmpty()) {
      return fit.recurrence().isPresent()
          ? "Growth: no steady factor was found."
          : "Growth: too few terms to tell.";
    }
    BigDecimal growth = fit.growth().get();
    return fit.recurrence().isPresent()
        ? "Growth: " + growth.stripTrailingZeros().toPlainString() + " for each step of n."
        : "Growth: " + growth + " for each step of n, to the digits that no longer change.";
  }

  private String standing() {
    if (fit.recurrence().isEmpty()) {
      return "Found no recurrence in " + fit.terms().size() + " terms.";
    }
    Recurrence rule = fit.recurrence().get();
    String fitted = "Fitted to the first " + rule.termsFitted() + " terms, and checked exactly on";
    return fitted + " the next " + rule.termsChecked() + ". This is a fit, and no proof.";
  }

  private static String earlier(int k) {
    return "a(n-" + (k + 1) + ")";
  }

  /** Returns the sum of each factor times the symbol of its index, in lines that fit a page. */
  private static String sum(
      List<BigInteger> factors, IntFunction<String> symbol, SumLayout layout) {
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    for (int k = 0; k < factors.size(); k++) {
      BigInteger size = factors.get(k).abs();
      String name = symbol.apply(k);
      String term =
          name.isEmpty()
              ? size.toString()
              : size.equals(BigInteger.ONE) ? name : size + layout.times + name;
      boolean minus = factors.get(k).signum() < 0;
      if (size.signum() == 0) {
        continue;
      }
      if (!text.isEmpty() && text.length() - lineStart + term.length() > layout.line) {
        lineStart = text.append(layout.wrap).length();
      }
      text.append(text.isEmpty() ? (minus ? "-" : "") : (minus ? " - " : " + ")).append(term);
    }
    return text.isEmpty() ? "0" : text.toString();
  }
}
