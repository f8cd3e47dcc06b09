package knights.cli.counting;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import knights.cli.counts.CountColumns;
import knights.cli.terminal.Failure;
import knights.cli.text.Cells;
import knights.cli.text.Delimiter;
import knights.cli.text.Header;
import knights.cli.text.Line;
import knights.cli.text.Row;
import knights.cli.text.RowWriter;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * All that a sweep's file holds: titles, comments, and other people's rows and columns too. It is
 * written back with commas, and with any of our columns that it lacked.
 *
 * <p>Its text is kept <em>raw</em>, with one character for each byte, so that letters in any
 * encoding are written back as they came. Only what is looked at is decoded.
 */
final class StoredTable {
  /** The columns that differ between two counts of one question. */
  static final Set<String> CIRCUMSTANCES = Set.of("method", "threads", "seconds", "version");

  private static final List<Delimiter> CSV =
      List.of(Delimiter.COMMA, Delimiter.SEMICOLON, Delimiter.TAB);

  final List<StoredRow> rows = new ArrayList<>();
  final List<String> names;

  /** The columns that the sweep writes. */
  final List<String> ours;

  private final Header header;
  private final List<String> top;
  private final List<String> closingRemarks = new ArrayList<>();

  /** A last line that may be cut short. It is a comment until a new row says all that it does. */
  private @Nullable Line cut;

  private StoredTable(List<String> titleLines, Line line, Header found, List<String> ours) {
    this.ours = ours;
    header = CountColumns.respelt(found);
    CountColumns.requireUnique(header);
    header.requireUnique(ours);
    List<String> lacking = ours.stream().filter(name -> !header.names().contains(name)).toList();
    names = new ArrayList<>(header.names());
    names.addAll(lacking);
    List<String> titles = new ArrayList<>(cellsOf(line));
    titles.addAll(lacking);
    top = new ArrayList<>(titleLines);
    top.add(RowWriter.csvLine(titles));
  }

  /** Reads a file's bytes. If they are blank, or the start of our header, the table is new. */
  static StoredTable read(String file, byte[] bytes, List<String> ours) {
    String text = rawText(file, bytes);
    String fresh = String.join(",", ours) + "\n";
    text = text.isBlank() || fresh.startsWith(text) ? fresh : text;
    List<Line> all = new ArrayList<>();
    text.lines().forEach(line -> all.add(new Line(file, all.size() + 1L, line)));
    List<String> titleLines = new ArrayList<>();
    for (Iterator<Line> lines = all.iterator(); lines.hasNext(); ) {
      Line line = lines.next();
      for (Delimiter delimiter : CSV) {
        Header header = line.isComment() ? null : countsHeader(line, delimiter);
        if (header != null) {
          StoredTable table = new StoredTable(titleLines, line, header, ours);
          table.load(lines, text.endsWith("\n") || text.endsWith("\r"));
          return table;
        }
      }
      titleLines.add(line.text());
    }
    throw Failure.badInput(
        file + " is not a counts table (CSV with rows, cols and a count): name another file");
  }

  /** UTF-16 and UTF-32, which alone have zero bytes, become UTF-8. Byte-order marks are dropped. */
  private static String rawText(String file, byte[] bytes) {
    String text = new String(bytes, ISO_8859_1);
    if (text.indexOf(0) < 0) {
      return text.replace(raw("\uFEFF"), "").replace("\u001A", "");
    }
    StringBuilder unicode = new StringBuilder();
    try (TextInput input = TextInput.of(file, new ByteArrayInputStream(bytes))) {
      for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
        unicode.append(line.text()).append(input.endsMidLine() ? "" : "\n");
      }
    }
    return raw(unicode.toString());
  }

  private static String raw(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  private static String decoded(String raw) {
    return new String(raw.getBytes(ISO_8859_1), UTF_8);
  }

  private static @Nullable Header countsHeader(Line line, Delimiter delimiter) {
    Header header = Header.of(line.withText(decoded(line.text())), delimiter);
    return header != null && Header.namesCounts(header.names()) ? header : null;
  }

  private void load(Iterator<Line> lines, boolean lastIsEnded) {
    while (lines.hasNext()) {
      Line line = lines.next();
      if (isRemark(line)) {
        closingRemarks.add(line.text());
      } else if (!line.isBlank() && !repeatsHeader(line)) {
        if (!lastIsEnded && !lines.hasNext() && mayBeCut(line)) {
          cut = line;
        } else {
          addStored(joined(line, lines));
        }
      }
    }
  }

  /** Whether a line is a comment, and not a row whose first cell only starts like one. */
  private boolean isRemark(Line line) {
    return line.isComment()
        && (line.hasSpacedMark() || cellsOf(line).size() != header.names().size());
  }

  /** Whether a line is a joined file's header. Refuses one whose rows would be misread. */
  private boolean repeatsHeader(Line line) {
    Header later = countsHeader(line, header.delimiter());
    if (later == null) {
      return false;
    }
    List<String> columns = Cells.withoutPadding(CountColumns.respelt(later).names());
    if (Collections.indexOfSubList(header.names(), columns) != 0) {
      throw line.error(
          "this header has other columns than that of line %s; keep the two tables in two files"
              .formatted(header.line().number()));
    }
    return true;
  }

  /**
   * Whether a line with no line end, in a table of ours, can have lost something: it lacks one of
   * our cells, or it stops in a key, a count, or the note that follows a count of 0.
   */
  private boolean mayBeCut(Line line) {
    List<String> columns = header.names();
    List<String> cells = cellsOf(line);
    int directed = columns.indexOf("directed");
    boolean inNote =
        cells.size() == columns.indexOf("note") + 1
            && directed >= 0
            && directed < cells.size()
            && cells.get(directed).matches("0?");
    return columns.contains("version")
        && (line.hasOddQuotes()
            || inNote
            || columns.stream().skip(cells.size()).anyMatch(ours::contains)
            || !CountColumns.mayBeLost(columns, cells.size()).isEmpty());
  }

  /** A line with those that follow it, up to the end of a quoted cell that it leaves open. */
  private Line joined(Line first, Iterator<Line> lines) {
    StringBuilder text = new StringBuilder(first.text());
    boolean open = first.hasOddQuotes() && header.delimiter().splitExactly(first.text()) == null;
    while (open && lines.hasNext()) {
      Line more = lines.next();
      text.append('\n').append(more.text());
      open = !more.hasOddQuotes();
    }
    return first.withText(text.toString());
  }

  private void addStored(Line line) {
    List<String> split = header.delimiter().splitExactly(line.text());
    if (split == null) {
      throw line.error("the quotes do not pair up; close the quoted cell, or remove its quote");
    }
    List<String> cells = new ArrayList<>(Cells.withoutPadding(split));
    if (cells.size() > header.names().size()) {
      throw line.error(
          "%s cells, but the header has %s; quote a cell that holds the delimiter"
              .formatted(cells.size(), header.names().size()));
    }
    cells.addAll(Collections.nCopies(names.size() - cells.size(), ""));
    add(line, cells).remarks.addAll(closingRemarks);
    closingRemarks.clear();
  }

  /** The cells of a line that may break off within quotes; none if it is no CSV. */
  private List<String> cellsOf(Line line) {
    List<String> cells = header.delimiter().splitExactly(line.text());
    cells = cells == null ? header.delimiter().splitExactly(line.text() + '"') : cells;
    return cells == null ? List.of() : cells;
  }

  /** Adds a row with the given cells, by name, and for the rest those of an earlier row. */
  StoredRow add(Map<String, String> given, @Nullable StoredRow earlier) {
    List<String> cells = new ArrayList<>();
    for (String name : names) {
      String cell = given.get(name);
      cells.add(cell != null ? raw(cell) : earlier == null ? "" : earlier.cells.get(cells.size()));
    }
    if (cut != null && isStartOf(cellsOf(cut), cells)) {
      cut = null;
    }
    return add(header.line().withText(""), cells);
  }

  private StoredRow add(Line line, List<String> cells) {
    List<String> read = cells.stream().map(cell -> Cells.strip(decoded(cell))).toList();
    StoredRow row = new StoredRow(cells, new Row(line, names, read));
    rows.add(row);
    return row;
  }

  private boolean isStartOf(List<String> start, List<String> row) {
    boolean same = !start.isEmpty() && start.size() <= row.size();
    for (int at = 0; same && at < start.size(); at++) {
      same =
          CIRCUMSTANCES.contains(names.get(at))
              || row.get(at).equals(start.get(at))
              || (at == start.size() - 1 && row.get(at).startsWith(start.get(at)));
    }
    return same;
  }

  /** Whether the last line is set aside, since it may be cut short. */
  boolean hasCutLine() {
    return cut != null;
  }

  /** The bytes of one row, with its line end. */
  static byte[] bytes(StoredRow row) {
    return (RowWriter.csvLine(row.cells) + "\n").getBytes(ISO_8859_1);
  }

  /** The bytes of the file: the rows in their order, without those that have been replaced. */
  byte[] bytes() {
    rows.removeIf(row -> row.replaced);
    rows.sort(StoredRow.ORDER);
    List<String> lines = new ArrayList<>(top);
    for (StoredRow row : rows) {
      lines.addAll(row.remarks);
      lines.add(RowWriter.csvLine(row.cells));
    }
    lines.addAll(closingRemarks);
    if (cut != null) {
      lines.add("# " + cut.text());
    }
    return (String.join("\n", lines) + "\n").getBytes(ISO_8859_1);
  }
}
