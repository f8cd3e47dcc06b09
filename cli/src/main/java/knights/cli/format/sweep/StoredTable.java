package knights.cli.format.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.format.table.CountRow;
import knights.cli.terminal.Failure;
import knights.cli.text.Line;
import knights.cli.text.RowWriter;
import knights.cli.text.TextInput;

/**
 * All that a counts table holds. Unlike the readers of other commands it keeps what it does not
 * understand: titles, comments, other columns and other rows. It writes back commas and UTF-8.
 */
final class StoredTable {
  private static final int MAX_TITLE_LINES = 1000;
  private static final int BLOCK = 1 << 16;
  private static final CsvFactory CSV = new CsvFactory();

  final List<StoredRow> rows = new ArrayList<>();
  final Columns columns;

  /** A last line with too few cells and no line end. It is in no row, and is not written. */
  Optional<String> tornLine = Optional.empty();

  /** Whether the last row has all its cells, but may lack the end of the last of ours. */
  boolean lastRowInDoubt;

  private final char separator;
  private final List<String> titleLines = new ArrayList<>();
  private final List<String> closingRemarks = new ArrayList<>();

  private StoredTable(Columns columns, char separator) {
    this.columns = columns;
    this.separator = separator;
  }

  /** Reads a table. An {@linkplain #isEmpty empty} file gives a new one. */
  static StoredTable read(Path file) throws IOException {
    if (isEmpty(file)) {
      return new StoredTable(new Columns(CountRow.COLUMNS), ',');
    }
    try (TextInput input = TextInput.open(file)) {
      Line line = input.nextLine();
      for (; line != null && line.number() <= MAX_TITLE_LINES; line = input.nextLine()) {
        for (char separator : new char[] {',', ';', '\t'}) {
          Columns columns = new Columns(split(line.text(), separator).orElse(List.of()));
          if (columns.holdCounts() && !line.isComment()) {
            return new StoredTable(columns, separator).load(file, line);
          }
        }
      }
    }
    throw Failure.badInput(
        file + " is not a counts table (CSV with rows, cols and a count): name another file");
  }

  /** Returns whether a file is missing, blank or cut off within our header. */
  static boolean isEmpty(Path file) throws IOException {
    if (!Files.exists(file)) {
      return true;
    }
    String header = String.join(",", CountRow.COLUMNS);
    if (Files.size(file) > header.length()) {
      return false;
    }
    String text = new String(Files.readAllBytes(file), UTF_8);
    return text.isBlank() || header.startsWith(text);
  }

  private StoredTable load(Path file, Line header) throws IOException {
    if (!columns.repeated().isEmpty()) {
      throw header.error("two columns are named " + columns.repeated().get(0) + "; rename one");
    }
    List<String> lines = lines(file);
    boolean cutOff = columns.cameComplete() && !endsInNewline(file);
    int at = (int) header.number();
    titleLines.addAll(lines.subList(0, at - 1));
    while (at < lines.size()) {
      Line line = new Line(header.file(), at + 1, lines.get(at++));
      StringBuilder text = new StringBuilder(line.text());
      Optional<List<String>> cells = split(line.text(), separator);
      if (line.isComment() && cells.orElse(List.of()).size() < columns.originalWidth()) {
        closingRemarks.add(line.text());
        continue;
      }
      // A quoted cell may go on for several lines.
      while (cells.isEmpty() && at < lines.size() && text.length() < TextInput.MAX_LINE_BYTES) {
        String more = lines.get(at++);
        text.append('\n').append(more);
        cells = more.contains("\"") ? split(text.toString(), separator) : cells;
      }
      int ours = columns.widthOfOurs();
      int found = cells.orElse(List.of()).size();
      boolean last = cutOff && line.number() == lines.size();
      if (last && found < ours) {
        tornLine = line.isBlank() ? Optional.empty() : Optional.of(line.text());
      } else if (!line.isBlank()) {
        addRow(line, cells.orElseThrow(() -> line.error("the quotes do not pair up")));
        // A note is written only where the count is 0 or missing.
        lastRowInDoubt =
            last
                && found == ours
                && (!columns.lastOfOurs().equals("note")
                    || columns.get(rows.get(rows.size() - 1).cells(), "directed").equals("0"));
      }
    }
    return this;
  }

  private void addRow(Line line, List<String> cells) {
    int width = Math.min(cells.size(), columns.originalWidth());
    if (!String.join("", cells.subList(width, cells.size())).isBlank()) {
      throw line.error(
          cells.size()
              + " cells, but the header has "
              + width
              + "; quote a cell that holds '"
              + separator
              + "'");
    }
    List<String> full = columns.pad(cells.subList(0, width));
    rows.add(StoredRow.of(List.copyOf(closingRemarks), full, columns));
    closingRemarks.clear();
  }

  /** Returns the cells of a line that may break off within quotes; none if it is no CSV. */
  List<String> cellsOfTorn(String text) {
    return split(text, separator).or(() -> split(text + '"', separator)).orElse(List.of());
  }

  /** Adds a comment at the end. */
  void addComment(String text) {
    closingRemarks.add("# " + text);
  }

  /** Writes this table in its fixed order. */
  void writeTo(OutputStream out) throws IOException {
    rows.sort(StoredRow.ORDER);
    RowWriter writer = RowWriter.csvWithoutHeader(out, columns.titles());
    writeLines(titleLines, writer, out);
    writer.row(columns.titles());
    for (StoredRow row : rows) {
      writeLines(row.remarks(), writer, out);
      writer.row(row.cells());
    }
    writeLines(closingRemarks, writer, out);
    writer.finish();
  }

  private static void writeLines(List<String> lines, RowWriter writer, OutputStream out)
      throws IOException {
    for (String line : lines) {
      writer.flush();
      out.write((line + "\n").getBytes(UTF_8));
    }
  }

  /** Returns the cells of a row; empty if its quotes do not pair up. */
  private static Optional<List<String>> split(String text, char separator) {
    List<String> cells = new ArrayList<>();
    try (CsvParser parser = CSV.createParser(text)) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          cells.add(parser.getText());
        }
      }
      return Optional.of(cells);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static List<String> lines(Path file) {
    List<String> lines = new ArrayList<>();
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    byte[] block = new byte[BLOCK];
    try (TextInput input = TextInput.open(file)) {
      for (int size = input.read(block, 0, BLOCK); size > 0; size = input.read(block, 0, BLOCK)) {
        for (int at = 0; at < size; at++) {
          if (block[at] == '\n') {
            lines.add(decode(line.toByteArray()));
            line.reset();
          } else {
            line.write(block[at]);
          }
        }
      }
    }
    return lines;
  }

  /** What is not UTF-8 was most likely saved by Excel, and its accents must survive. */
  private static String decode(byte[] line) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(line)).toString();
    } catch (CharacterCodingException e) {
      return new String(line, Charset.forName("windows-1252"));
    }
  }

  private static boolean endsInNewline(Path file) throws IOException {
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
      // UTF-16 and UTF-32 put up to three zeros after the last character.
      int last = 0;
      for (long back = 1; last == 0 && back <= Math.min(Integer.BYTES, bytes.length()); back++) {
        bytes.seek(bytes.length() - back);
        last = bytes.read();
      }
      return last == '\n' || last == '\r';
    }
  }
}
