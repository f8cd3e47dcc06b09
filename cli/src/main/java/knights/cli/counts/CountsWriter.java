package knights.cli.counts;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.text.Cells;
import knights.cli.text.Format;
import knights.cli.text.Row;
import knights.cli.text.RowWriter;
import knights.engine.Method;
import knights.engine.board.Question;

/** Streams a table with a row for each question, as CSV or JSON. */
public final class CountsWriter {
  /** The columns that are numbers in JSON. Counts are strings, as they outgrow a double. */
  private static final Set<String> NUMERIC =
      Set.of(
          ("rows cols from_row from_col to_row to_col threads seconds"
                  + " likely_seconds memory_bytes disk_bytes")
              .split(" "));

  private final RowWriter writer;
  private final Format format;
  private final List<String> columns;
  private final List<String> results;
  private final Fingerprints fingerprints = new Fingerprints();

  private CountsWriter(Format format, OutputStream out, List<String> columns, List<String> results)
      throws IOException {
    writer = RowWriter.open(format, out, columns);
    this.format = format;
    this.columns = columns;
    this.results = results;
  }

  /** Begins a table for questions like these, with columns for what came of each. */
  public static CountsWriter open(
      Format format, OutputStream out, Collection<Question> questions, List<String> results)
      throws IOException {
    return new CountsWriter(format, out, columns(questions, results), results);
  }

  /** The usual key columns, the results, and the optional key columns that the questions need. */
  public static List<String> columns(Collection<Question> questions, List<String> results) {
    Set<String> needed = new HashSet<>();
    for (Question question : questions) {
      if (!question.isBasic()) {
        Map<String, String> cells = Key.of(question).cells();
        cells.values().removeAll(Set.of(""));
        needed.addAll(cells.keySet());
      }
    }
    List<String> columns = new ArrayList<>();
    List<String> optional = new ArrayList<>();
    for (KeyTerm term : KeyTerm.values()) {
      (term.isOptional() ? optional : columns).addAll(term.columns);
    }
    optional.retainAll(needed);
    // Newer columns follow those that older tables have.
    int usual = results.indexOf("note") + 1;
    columns.addAll(results.subList(0, usual));
    columns.addAll(optional);
    for (Question question : questions) {
      if (results.contains("directed") && Fingerprints.isNeeded(question)) {
        columns.add(Fingerprints.COLUMN);
        break;
      }
    }
    columns.addAll(results.subList(usual, results.size()));
    for (String column : KeyTerm.BOX_COLUMNS) {
      if (needed.contains(column)) {
        columns.add(column);
      }
    }
    return columns;
  }

  /** Writes a row of counts. */
  public void write(CountRow row) throws IOException {
    List<String> all = row.results();
    List<String> answers = new ArrayList<>();
    for (String column : results) {
      answers.add(all.get(CountRow.ALL_RESULTS.indexOf(column)));
    }
    write(row.question(), answers, row.method().orElse(Method.AUTO));
  }

  /** Writes a question, with a cell for each of the results' columns. */
  public void write(Question question, List<String> answers) throws IOException {
    write(question, answers, Method.AUTO);
  }

  private void write(Question question, List<String> answers, Method method) throws IOException {
    writer.row(row(question, answers, method), NUMERIC);
  }

  /**
   * Returns the text of a later row, in pieces. It is cut at the number in its graph's name, and at
   * the cells of some other columns; these are left out, for words that need no quotes.
   */
  public String[] around(CountRow model, String... varying) throws IOException {
    List<String> row = row(model.question(), model.results(), Method.AUTO);
    int graph = columns.indexOf("graph");
    String name = row.get(graph);
    // No name holds a mark that is longer than itself.
    String mark = "~".repeat(name.length() + 1);
    row.set(graph, name.substring(0, name.lastIndexOf('#') + 1) + mark);
    for (String column : varying) {
      row.set(columns.indexOf(column), mark);
    }
    return writer.laterRow(row, NUMERIC).split(mark, -1);
  }

  private List<String> row(Question question, List<String> answers, Method method) {
    Map<String, String> cells = cells(question, format, results, answers);
    if (columns.contains(Fingerprints.COLUMN)) {
      cells.put(Fingerprints.COLUMN, fingerprints.of(question, method));
    }
    List<String> row = new ArrayList<>();
    for (String column : columns) {
      row.add(cells.remove(column));
    }
    if (!String.join("", cells.values()).isEmpty()) {
      throw new IllegalStateException("the table has no columns for " + question);
    }
    return row;
  }

  /**
   * A row's cells by column: its question's, then the answers. A name from a graph's file gets
   * {@code '} in front where it would not be read back as itself, or where a spreadsheet would run
   * it.
   */
  public static Map<String, String> cells(
      Question question, Format format, List<String> results, List<String> answers) {
    Map<String, String> cells = Key.of(question).cells();
    if (question.graph().isPresent()) {
      for (Map.Entry<String, String> cell : cells.entrySet()) {
        String name = cell.getValue();
        boolean piped = cell.getKey().equals("graph") && name.matches("-(#\\d+)?");
        boolean runs = format == Format.CSV && Cells.isFormula(name);
        cell.setValue(piped ? name : runs ? "'" + name : readable(name));
      }
    }
    for (int at = 0; at < results.size(); at++) {
      cells.put(results.get(at), answers.get(at));
    }
    return cells;
  }

  /** A name as it must be written to be read back: {@code NA} alone is an empty cell. */
  public static String readable(String name) {
    return !name.isEmpty() && (name.startsWith("'") || Row.isNothing(name)) ? "'" + name : name;
  }

  /** Passes the finished rows on. */
  public void flush() throws IOException {
    writer.flush();
  }

  /** Ends the table. */
  public void finish() throws IOException {
    writer.finish();
  }
}
