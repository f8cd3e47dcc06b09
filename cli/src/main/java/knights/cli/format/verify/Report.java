package knights.cli.format.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import knights.cli.format.verify.Finding.Verdict;
import knights.cli.terminal.Failure;
import knights.cli.text.Format;
import knights.cli.text.InputException;
import knights.cli.text.Output;
import knights.cli.text.RowWriter;

/** The findings for a table, written as text or as the table with three more columns. */
public record Report(List<String> titles, List<Finding> findings) {
  private static final List<String> ADDED = List.of("verdict", "recount", "cause");

  /** One long subject should not push all verdicts to the right. */
  private static final int MAX_SUBJECT_WIDTH = 32;

  /** What a spreadsheet would run; a number with a sign, or a lone dash, it would not. */
  private static final Pattern FORMULA = Pattern.compile("[=@]|[+-](?![\\d., ]*+([eE]\\+?\\d+)?$)");

  private long count(Verdict verdict) {
    return findings.stream().filter(finding -> finding.verdict() == verdict).count();
  }

  public int exitCode() {
    if (count(Verdict.DIFFERS) > 0) {
      return Failure.WRONG;
    }
    return count(Verdict.NOT_CHECKED) > 0 ? Failure.NOT_DONE : 0;
  }

  /** A row may differ only because a column that says what it counts was not understood. */
  public String caveat(List<String> ignored) {
    if (ignored.isEmpty() || count(Verdict.DIFFERS) == 0) {
      return "";
    }
    return "Ignored columns: "
        + String.join(", ", ignored.stream().map(InputException::quote).toList())
        + ". If one says what is counted, name it piece, kind, shape, holes, from or to.";
  }

  public String summary() {
    return (findings.size() == 1 ? "1 row: " : findings.size() + " rows: ")
        + tally(Verdict.AGREES, "agree")
        + ", "
        + tally(Verdict.DIFFERS, "differ")
        + ", "
        + tally(Verdict.NOT_CHECKED, "not checked")
        + ".";
  }

  private String tally(Verdict verdict, String plural) {
    long rows = count(verdict);
    return rows + " " + (rows == 1 ? verdict.word : plural);
  }

  public void writeText(Output output) throws IOException {
    int digits = Long.toString(findings.get(findings.size() - 1).row().line().number()).length();
    int width = findings.stream().mapToInt(it -> it.subject().length()).max().orElse(1);
    String layout = "line %" + digits + "d  %-" + Math.min(width, MAX_SUBJECT_WIDTH) + "s  %s%s";
    for (Finding finding : findings) {
      String detail =
          finding.cause().isEmpty() ? " (" + finding.how() + ")" : ": " + finding.cause();
      String line =
          String.format(
              Locale.ROOT,
              layout,
              finding.row().line().number(),
              finding.subject(),
              finding.verdict().word,
              detail);
      output.print(line.replaceAll("\\p{Cc}", " ") + "\n");
    }
  }

  /** Writes the input's cells, less what an earlier run added, and then the new findings. */
  public void writeRows(Format format, Output output) throws IOException {
    int[] kept =
        IntStream.range(0, titles.size())
            .filter(at -> !ADDED.contains(titles.get(at).toLowerCase(Locale.ROOT)))
            .toArray();
    List<String> columns = pick(titles, kept, format);
    columns.addAll(ADDED);
    RowWriter writer = RowWriter.open(format, output.stream(), columns);
    for (Finding finding : findings) {
      List<String> cells = pick(finding.row().cells(), kept, format);
      cells.add(finding.verdict().word);
      cells.add(Objects.toString(finding.recount(), ""));
      cells.add(finding.cause());
      writer.row(cells);
    }
    writer.finish();
  }

  private static List<String> pick(List<String> cells, int[] columns, Format format) {
    List<String> picked = new ArrayList<>();
    for (int column : columns) {
      String cell = cells.get(column);
      picked.add(format == Format.CSV && FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell);
    }
    return picked;
  }
}
