package knights.cli.format.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import knights.cli.format.table.CountColumns;
import knights.cli.terminal.Failure;
import knights.cli.text.Delimiter;
import knights.cli.text.Header;
import knights.cli.text.Line;
import knights.cli.text.RowWriter;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * All that a sweep's file holds. It keeps what other readers pass over: titles, comments, other
 * columns and other rows. It writes back commas and UTF-8, with any of our columns that it lacked.
 */
final class StoredTable {
  private static final List<Delimiter> CSV =
      List.of(Delimiter.COMMA, Delimiter.SEMICOLON, Delimiter.TAB);

  final List<StoredRow> rows = new ArrayList<>();
  final List<String> closingRemarks = new ArrayList<>();
  final List<String> titles;
  final List<String> names;

  /** The columns that the sweep writes. */
  final List<String> ours;

  /** A last line with no line end, where a sweep can have written one. It is not yet a row. */
  @Nullable Line unended;

  private final List<String> titleLines;
  private final Header header;

  private StoredTable(List<String> titleLines, Header found, List<String> ours) {
    this.titleLines = titleLines;
    this.ours = ours;
    header = CountColumns.respelt(found);
    CountColumns.requireUnique(header);
    header.requireUnique(ours);
    titles = new ArrayList<>(cellsOf(found.line()));
    names = new ArrayList<>(header.names());
    List<String> lacking = ours.stream().filter(name -> !names.contains(name)).toList();
    titles.addAll(lacking);
    names.addAll(lacking);
  }

  /** Whether a file is missing, blank or cut off within our header. */
  static boolean isEmpty(Path file, List<String> ours) throws IOException {
    String header = String.join(",", ours);
    if (!Files.exists(file) || Files.size(file) > header.length()) {
      return !Files.exists(file);
    }
    String text = new String(Files.readAllBytes(file), UTF_8);
    return text.isBlank() || header.startsWith(text);
  }

  /** Reads a table. An {@linkplain #isEmpty empty} file gives a new one. */
  static StoredTable read(Path file, List<String> ours, Consumer<String> messages)
      throws IOException {
    byte[] bytes =
        isEmpty(file, ours)
            ? (String.join(",", ours) + "\n").getBytes(UTF_8)
            : Files.readAllBytes(file);
    List<String> titleLines = new ArrayList<>();
    try (TextInput input = open(file, withAccents(file, bytes, messages))) {
      for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
        for (Delimiter delimiter : CSV) {
          Header header = line.isComment() ? null : Header.of(line, delimiter);
          if (header != null && Header.namesCounts(header.names())) {
            return new StoredTable(titleLines, header, ours).load(input);
          }
        }
        titleLines.add(line.text());
      }
    }
    throw Failure.badInput(
        file + " is not a counts table (CSV with rows, cols and a count): name another file");
  }

  private static TextInput open(Path file, byte[] bytes) {
    return TextInput.of(file.toString(), new ByteArrayInputStream(bytes));
  }

  /**
   * The file is written again, so a line that Excel saved in its own encoding must lose nothing.
   */
  private static byte[] withAccents(Path file, byte[] bytes, Consumer<String> messages) {
    if (Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes)) {
      return bytes;
    }
    List<String> excel = new String(bytes, Charset.forName("windows-1252")).lines().toList();
    StringBuilder text = new StringBuilder();
    boolean recoded = false;
    TextInput unicode = open(file, bytes);
    for (Line line = unicode.nextLine(); line != null; line = unicode.nextLine()) {
      boolean lost = line.text().contains("\uFFFD");
      String whole = lost ? excel.get((int) line.number() - 1) : line.text();
      if (whole.contains("\uFFFD") || whole.contains("\0")) {
        throw line.error("the file is not UTF-8, and would lose letters; save it as UTF-8");
      }
      recoded |= lost;
      text.append(whole).append(unicode.endsMidLine() ? "" : "\n");
    }
    if (recoded) {
      messages.accept("the file is not UTF-8; it is read as Windows-1252, and saved as UTF-8");
    }
    return text.toString().getBytes(UTF_8);
  }

  private StoredTable load(TextInput input) {
    boolean hasAllOurs = header.names().size() == names.size();
    for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
      if (isRemark(line)) {
        closingRemarks.add(line.text());
      } else if (input.endsMidLine() && !line.isBlank() && (hasAllOurs || mayBeCut(line))) {
        unended = line;
      } else if (!line.isBlank() && !repeatsHeader(line)) {
        add(header.joined(line, input));
      }
    }
    return this;
  }

  /** Whether a line is a comment, and not a row whose first cell only starts like one. */
  private boolean isRemark(Line line) {
    if (!line.isComment()) {
      return false;
    }
    List<String> cells = header.delimiter().splitExactly(line.text());
    return line.hasSpacedMark() || cells == null || cells.size() != header.names().size();
  }

  /** Whether a line is a joined file's header. Refuses one whose rows would be misread. */
  private boolean repeatsHeader(Line line) {
    Header later = Header.of(line, header.delimiter());
    if (later == null || !Header.namesCounts(later.names())) {
      return false;
    }
    List<String> columns = new ArrayList<>(CountColumns.respelt(later).names());
    while (columns.get(columns.size() - 1).isEmpty()) {
      columns.remove(columns.size() - 1);
    }
    if (Collections.indexOfSubList(header.names(), columns) != 0) {
      throw line.error(
          "this header has other columns than that of line %s; keep the two tables in two files"
              .formatted(header.line().number()));
    }
    return true;
  }

  /**
   * Whether a line with no line end, in a table of ours, can have lost what makes it the row that
   * it is: it lacks one of our cells, or stops at or before a cell of its key or count.
   */
  boolean mayBeCut(Line line) {
    List<String> columns = header.names();
    int count = cellsOf(line).size();
    return columns.contains("version")
        && (line.hasOddQuotes()
            || columns.stream().skip(count).anyMatch(ours::contains)
            || !CountColumns.mayBeLost(columns, count).isEmpty());
  }

  /** Makes a line of the file a row. */
  void add(Line line) {
    List<String> cells = header.delimiter().splitExactly(line.text());
    int width = header.names().size();
    if (cells == null) {
      throw line.error("the quotes do not pair up");
    } else if (cells.size() > width
        && !String.join("", cells.subList(width, cells.size())).isBlank()) {
      String counts = cells.size() + " cells, but the header has " + width;
      throw line.error(counts + "; quote a cell that holds the delimiter");
    }
    List<String> full = filled(cells.subList(0, Math.min(width, cells.size())), Map.of());
    rows.add(new StoredRow(List.copyOf(closingRemarks), line, names, full));
    closingRemarks.clear();
  }

  /** The cells of a line that may break off within quotes; none if it is no CSV. */
  List<String> cellsOf(Line line) {
    List<String> cells = header.delimiter().splitExactly(line.text());
    cells = cells == null ? header.delimiter().splitExactly(line.text() + '"') : cells;
    return cells == null ? List.of() : cells;
  }

  /** A full row: the given cells, by name, over those of another row. */
  List<String> filled(List<String> base, Map<String, String> given) {
    List<String> row = new ArrayList<>(base);
    row.addAll(Collections.nCopies(names.size() - base.size(), ""));
    for (Map.Entry<String, String> cell : given.entrySet()) {
      if (names.contains(cell.getKey())) {
        row.set(names.indexOf(cell.getKey()), cell.getValue());
      }
    }
    return row;
  }

  /** The file's text: the rows in their fixed order, without those that have been replaced. */
  byte[] text() throws IOException {
    rows.removeIf(row -> row.replaced);
    rows.sort(StoredRow.ORDER);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    RowWriter writer = RowWriter.csvWithoutHeader(out, titles);
    writeLines(titleLines, writer, out);
    writer.row(titles);
    for (StoredRow row : rows) {
      writeLines(row.remarks, writer, out);
      writer.row(row.cells);
    }
    writeLines(closingRemarks, writer, out);
    writer.finish();
    return out.toByteArray();
  }

  private static void writeLines(List<String> lines, RowWriter writer, ByteArrayOutputStream out)
      throws IOException {
    for (String line : lines) {
      writer.flush();
      out.write((line + "\n").getBytes(UTF_8));
    }
  }
}
