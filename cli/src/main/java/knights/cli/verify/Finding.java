package knights.cli.verify;

import java.math.BigInteger;
import knights.cli.text.Row;
import org.jspecify.annotations.Nullable;

/**
 * What was found of one row.
 *
 * @param subject what the row counts, in words
 * @param recount the right value of its first wrong count, or else of its first count
 * @param how by which method it was counted again
 * @param cause why it differs or was not checked, as far as that is known
 */
record Finding(
    Row row,
    String subject,
    Verdict verdict,
    @Nullable BigInteger recount,
    String how,
    String cause) {

  enum Verdict {
    AGREES("agrees"),
    DIFFERS("differs"),
    NOT_CHECKED("not checked");

    final String word;

    Verdict(String word) {
      this.word = word;
    }
  }

  static Finding notChecked(Row row, String subject, String why) {
    return new Finding(row, subject, Verdict.NOT_CHECKED, null, "", why);
  }
}
