package knights.cli.text;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/**
 * Streams rows, cell by cell, as CSV with a header or as a JSON array with an object on each line.
 * An empty cell is null in JSON. It uses Jackson's generators, as its mappers are slow to start.
 */
public final class RowWriter {
  private final JsonGenerator generator;
  private final boolean json;
  private final List<String> columns;
  private int column;
  private boolean first = true;

  private RowWriter(JsonGenerator generator, boolean json, List<String> columns) {
    this.generator = generator;
    this.json = json;
    this.columns = columns;
  }

  /** Begins a table in CSV or JSON. The stream is never closed. */
  public static RowWriter open(Format format, OutputStream out, List<String> columns)
      throws IOException {
    if (format == Format.JSON) {
      JsonFactory factory = new JsonFactory().setRootValueSeparator(null);
      RowWriter writer = new RowWriter(factory.createGenerator(out), true, columns);
      writer.generator.writeRaw('[');
      return writer;
    }
    RowWriter writer =
        new RowWriter(StrictCsv.FACTORY.createGenerator(out, JsonEncoding.UTF8), false, columns);
    writer.row(columns);
    return writer;
  }

  /** Returns one row as CSV, without its line end. */
  public static String csvLine(List<String> cells) {
    StringWriter line = new StringWriter();
    try (JsonGenerator generator = StrictCsv.FACTORY.createGenerator(line)) {
      new RowWriter(generator, false, cells).row(cells);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.getBuffer().substring(0, line.getBuffer().length() - 1);
  }

  /** Returns the text that a row would have after the first, and writes nothing. */
  public String laterRow(List<String> cells, Set<String> numeric) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    RowWriter copy = open(json ? Format.JSON : Format.CSV, text, columns);
    copy.flush();
    text.reset();
    copy.first = false;
    copy.row(cells, numeric);
    copy.flush();
    return text.toString(StandardCharsets.UTF_8);
  }

  /** Loaded only for CSV. Without the strict check every long cell is quoted, counts too. */
  private static final class StrictCsv {
    static final CsvFactory FACTORY =
        new CsvFactory().enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);
  }

  /** Writes a whole row of text cells. */
  public void row(List<String> cells) throws IOException {
    row(cells, Set.of());
  }

  /** Writes a whole row, in which the cells of the named columns are numbers. */
  public void row(List<String> cells, Set<String> numeric) throws IOException {
    for (String cell : cells) {
      if (json && numeric.contains(columns.get(column))) {
        number(cell);
      } else {
        text(cell);
      }
    }
    endRow();
  }

  /** Writes the next cell as text, which is also how counts are written. */
  public void text(String cell) throws IOException {
    beginCell();
    if (json && cell.isEmpty()) {
      generator.writeNull();
    } else if (generator instanceof CsvGenerator csv && cell.indexOf('\r') >= 0) {
      // The strict check knows only the line ending that it writes itself.
      csv.writeRawValue('"' + cell.replace("\"", "\"\"") + '"');
    } else {
      generator.writeString(cell);
    }
  }

  /** Writes the next cell as a number. */
  public void number(long cell) throws IOException {
    beginCell();
    generator.writeNumber(cell);
  }

  /** Writes the next cell as a number that is already spelt out, or is empty. */
  public void number(String cell) throws IOException {
    if (cell.isEmpty()) {
      text(cell);
    } else {
      beginCell();
      generator.writeNumber(cell);
    }
  }

  /** Ends the row. */
  public void endRow() throws IOException {
    if (json) {
      generator.writeEndObject();
    } else {
      generator.writeEndArray();
    }
    column = 0;
    first = false;
  }

  /** Passes the finished rows on, and flushes the stream. */
  public void flush() throws IOException {
    generator.flush();
  }

  /** Ends the table, and flushes the stream. */
  public void finish() throws IOException {
    if (json) {
      generator.writeRaw("\n]\n");
    }
    flush();
  }

  private void beginCell() throws IOException {
    if (json) {
      if (column == 0) {
        generator.writeRaw(first ? "\n" : ",\n");
        generator.writeStartObject();
      }
      generator.writeFieldName(columns.get(column));
    } else if (column == 0) {
      generator.writeStartArray();
    }
    column++;
  }
}
