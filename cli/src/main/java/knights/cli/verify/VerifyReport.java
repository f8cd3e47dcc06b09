package knights.cli.verify;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import knights.cli.counts.Confirmation;
import knights.cli.counts.CountColumns;
import knights.cli.counts.CountsFile;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Spelling;
import knights.cli.text.Cells;
import knights.cli.text.Columns;
import knights.cli.text.Format;
import knights.cli.text.Header;
import knights.cli.text.Output;
import knights.cli.text.RowWriter;
import knights.cli.verify.Finding.Verdict;

/**
 * The findings for a table, written as text or as the table with four more columns.
 *
 * @param notes say by which convention the rows were judged, and what speaks against it
 */
record VerifyReport(CountsFile file, List<Finding> findings, List<String> notes) {
  private static final List<String> ADDED =
      List.of("verdict", "recount", "cause", Confirmation.COLUMN);

  private long count(Verdict verdict) {
    return findings.stream().filter(finding -> finding.verdict() == verdict).count();
  }

  int exitCode() {
    if (count(Verdict.DIFFERS) > 0) {
      return Failure.WRONG;
    }
    return count(Verdict.NOT_CHECKED) > 0 ? Failure.NOT_DONE : 0;
  }

  /** The lines that follow the rows. */
  List<String> ending() {
    List<String> lines = new ArrayList<>(notes);
    // A row may differ only because a column that says what it counts was not understood.
    boolean differs = count(Verdict.DIFFERS) > 0;
    String ignored = CountColumns.quoted(file.ignored(!differs));
    if (!ignored.isEmpty() && differs) {
      lines.add(
          "Ignored columns: "
              + ignored
              + ". If one says what is counted, name it piece, kind, shape, holes, from or to.");
    } else if (!ignored.isEmpty()) {
      lines.add("Not checked: the numbers in " + ignored + ". --count-column chooses a column.");
    }
    lines.add(summary());
    return lines;
  }

  private String summary() {
    String rows = Spelling.some(findings.size(), "row") + ": ";
    String judged = tally(Verdict.AGREES, "agree") + ", " + tally(Verdict.DIFFERS, "differ");
    return rows + judged + ", " + tally(Verdict.NOT_CHECKED, "not checked") + ".";
  }

  private String tally(Verdict verdict, String plural) {
    long rows = count(verdict);
    return rows + " " + (rows == 1 ? verdict.word : plural);
  }

  void writeText(Output output) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Finding finding : findings) {
      String detail =
          finding.cause().isEmpty() ? " (" + finding.how() + ")" : ": " + finding.cause();
      rows.add(
          Stream.of(
                  "" + finding.row().line().number(),
                  finding.subject(),
                  finding.verdict().word + detail)
              .map(cell -> cell.replaceAll("\\p{Cc}", " "))
              .toList());
    }
    output.print(Columns.text("line ", rows, 1));
  }

  /** Writes the input's cells, less what an earlier run added, and then the new findings. */
  void writeRows(Format format, Output output) throws IOException {
    // A file may hold several tables, and a table may have two columns of one name.
    Set<Column> columns = new LinkedHashSet<>();
    findings.stream()
        .map(it -> it.row().names())
        .distinct()
        .forEach(it -> columns.addAll(byColumn(it, it).keySet()));
    columns.removeIf(column -> ADDED.contains(column.name));
    Map<Column, String> titles = new HashMap<>();
    for (Header header : file.headers()) {
      byColumn(header.names(), header.titles()).forEach(titles::putIfAbsent);
    }
    List<String> heading = new ArrayList<>();
    columns.forEach(
        column -> heading.add(asText(titles.getOrDefault(column, column.name), format)));
    heading.addAll(ADDED);
    RowWriter writer = RowWriter.open(format, output.stream(), heading);
    for (Finding finding : findings) {
      Map<Column, String> own = byColumn(finding.row().names(), finding.row().cells());
      List<String> cells = new ArrayList<>();
      columns.forEach(column -> cells.add(asText(own.getOrDefault(column, ""), format)));
      cells.add(finding.verdict().word);
      cells.add(Objects.toString(finding.recount(), ""));
      cells.add(finding.cause());
      cells.add(finding.verdict() == Verdict.AGREES ? finding.how() : "");
      writer.row(cells);
    }
    writer.finish();
  }

  /** A column by its name, and by how many of that name come before it. */
  private record Column(String name, int repeat) {}

  private static Map<Column, String> byColumn(List<String> names, List<String> cells) {
    Map<Column, String> named = new LinkedHashMap<>();
    for (int at = 0; at < names.size(); at++) {
      int repeat = Collections.frequency(names.subList(0, at), names.get(at));
      named.put(new Column(names.get(at), repeat), cells.get(at));
    }
    return named;
  }

  private static String asText(String cell, Format format) {
    return format == Format.CSV && Cells.isFormula(cell) ? "'" + cell : cell;
  }
}
