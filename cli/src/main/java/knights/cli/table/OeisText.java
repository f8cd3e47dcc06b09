package knights.cli.table;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.function.Consumer;
import knights.cli.counts.Sequence;
import knights.cli.question.KeyTerm;

/** A sequence as the OEIS takes it. */
record OeisText(Sequence sequence) {
  private static final int MAX_OEIS_DIGITS = 1000;

  /** The lines {@code n a(n)}. Points out what the OEIS might send back. */
  String bFile(Consumer<String> messages) {
    messages.accept(
        "the first index is n = %s (%s); it must be the sequence's offset in the OEIS"
            .formatted(sequence.offset(), sequence.first()));
    warnOfLongTerms(messages);
    StringBuilder text = new StringBuilder(part());
    long index = sequence.offset();
    for (BigInteger term : sequence.terms()) {
      text.append(index++).append(' ').append(term).append('\n');
    }
    return text.toString();
  }

  /** The terms and the offset, as the form for a new sequence asks for them. */
  String data(Consumer<String> messages) {
    warnOfLongTerms(messages);
    String terms = sequence.terms().stream().map(BigInteger::toString).collect(joining(", "));
    return part() + terms + "\nOffset: " + sequence.offset() + "\n";
  }

  /** A comment that keeps the counts of a part from being taken for whole ones. */
  private String part() {
    return sequence.topic().key().has(KeyTerm.PART) ? "# " + sequence.topic().caption() + "\n" : "";
  }

  private void warnOfLongTerms(Consumer<String> messages) {
    for (int at = 0; at < sequence.terms().size(); at++) {
      if (sequence.terms().get(at).toString().length() > MAX_OEIS_DIGITS) {
        messages.accept(
            "warning: the OEIS takes no term of over 1,000 digits; stop before n = "
                + (sequence.offset() + at));
        return;
      }
    }
  }
}
