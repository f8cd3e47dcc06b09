package knights.cli.counts;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import knights.cli.question.Key;
import knights.cli.text.Header;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a file into its tables. It is JSON, or a run of tables, each of which has a header that
 * names its columns or is a {@linkplain GridReader grid}. A file with neither is a {@linkplain
 * SequenceReader sequence}. Every line is a row, a comment or a title, or is refused.
 */
public final class TableReader {
  /** The most rows of a file of counts. */
  private static final int MAX_ROWS = 1_000_000;

  /** What {@code count --from all} prints below its board. */
  private static final String SUMMARY = "(In all|Why|Every square starts the same cycles): .*";

  private final TextInput input;
  private final List<Line> lines = new ArrayList<>();
  private final List<Section> sections = new ArrayList<>();
  private final Selection given;

  /** The header of a table of journeys, whose rows stay in the input until they are asked for. */
  private @Nullable Header journeys;

  /** The heading of the last section, if that is a grid. */
  private @Nullable GridReader grid;

  /** Reads a file of counts whole, and one of journeys as far as its header. */
  public TableReader(TextInput input, Selection given) {
    this.input = input;
    this.given = given;
    int json = load();
    if (json >= 0) {
      readJson(json);
    } else if (journeys == null) {
      readTables();
    }
  }

  /** What messages call the file. */
  public String name() {
    return input.name();
  }

  /** Whether the columns are those that {@code journey} writes. */
  public boolean holdsJourneys() {
    return journeys != null
        || headers().stream().anyMatch(it -> CountColumns.areJourneys(it.names()));
  }

  /** Gives each row of a table of journeys. */
  public void readJourneys(Consumer<Row> rows) {
    sections.forEach(section -> section.rows.forEach(rows));
    for (Line line = input.nextLine(); journeys != null && line != null; line = input.nextLine()) {
      Row row = journeys.row(line, input);
      if (row != null) {
        rows.accept(row);
      }
    }
  }

  List<Section> sections() {
    return sections;
  }

  /** The headers that name columns; a grid or a sequence has none. */
  List<Header> headers() {
    return sections.stream().filter(it -> it.header != null).map(it -> it.header).toList();
  }

  /** The options, whole, also where some of them only pick rows. */
  Key options() {
    return given.terms();
  }

  /**
   * Takes in the lines as they are, so that a file past the limit is refused before any work.
   * Returns the place of the line on which JSON begins, or -1.
   */
  private int load() {
    int json = -1;
    int rows = 0;
    for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
      if (rows == 0 && json < 0 && JsonRows.startAt(line, input)) {
        json = lines.size();
      } else if (rows == 0 && json < 0) {
        journeys = Header.of(line, CountColumns::areJourneys);
        if (journeys != null) {
          journeys = CountColumns.respelt(journeys);
          journeys.requireUnique(List.of("size", "time", "swaps"));
          break;
        }
      }
      lines.add(line);
      String text = line.text();
      boolean row =
          json >= 0
              ? text.indexOf('}') >= 0
              : Numbers.hasDigit(text) && (rows > 0 || !(line.isComment() || line.isTitle()));
      if (row && ++rows > MAX_ROWS) {
        throw line.error("the table is past the limit of 1,000,000 rows; split the file");
      }
    }
    return json;
  }

  private void readJson(int start) {
    List<Line> titles = titles(0, start, null);
    JsonRows.read(
        lines.subList(start, lines.size()),
        (keys, cells) -> {
          Header header = sections.isEmpty() ? null : last().header;
          if (header == null || !header.titles().equals(keys.titles())) {
            begin(titles);
            header = adopt(CountColumns.respelt(keys), cells);
          }
          last().rows.add(new Row(keys.line(), header.names(), cells));
        });
  }

  private void readTables() {
    int body = 0;
    boolean inRows = false;
    for (int at = 0; at < lines.size(); at++) {
      Line line = lines.get(at);
      // A line with a digit that comes straight after a row is a row too.
      inRows &= Numbers.hasDigit(line.text()) && !line.isComment();
      if (inRows || isFrame(line) || Topic.ofCaption(line) != null) {
        continue;
      }
      Header above = sections.isEmpty() ? null : heading();
      boolean row = above != null && above.isLikeRow(line);
      GridReader newGrid = GridReader.under(line, next(at), !row && grid == null);
      Header header = newGrid != null || row ? null : header(at);
      if (newGrid == null && header == null) {
        inRows = row;
        continue;
      }
      int top = newGrid != null && newGrid.isBoard() ? topOfBoard(at) : at;
      begin(endTable(body, top, newGrid == null ? header : null));
      grid = newGrid;
      body = at + 1;
      if (header != null) {
        Line first = next(at);
        List<String> cells = first == null ? null : header.delimiter().split(first.text());
        adopt(header, cells == null ? List.of() : cells);
      } else if (top < at) {
        readRows(top, at);
        while (body < lines.size() && lines.get(body).text().matches(SUMMARY)) {
          body++;
        }
      }
    }
    if (sections.isEmpty()) {
      sections.add(SequenceReader.read(lines, given));
    } else {
      readRows(body, lines.size());
      endGrid();
    }
  }

  private static boolean isFrame(Line line) {
    return line.isBlank() || Markup.isRule(line);
  }

  /** The next line that is no frame or comment. */
  private @Nullable Line next(int at) {
    for (int next = at + 1; next < lines.size(); next++) {
      if (!isFrame(lines.get(next)) && !lines.get(next).isComment()) {
        return lines.get(next);
      }
    }
    return null;
  }

  /** A line as a header. A title may name columns too, so a row must follow if it could be one. */
  private @Nullable Header header(int at) {
    Line line = lines.get(at);
    Header header = line.isComment() && !sections.isEmpty() ? null : CountColumns.header(line);
    if (header == null || CountColumns.isNoSentence(header)) {
      return header;
    }
    Line next = next(at);
    boolean followed =
        next != null
            && Numbers.hasDigit(next.text())
            && header.fits(next)
            && CountColumns.header(next) == null
            && GridReader.under(next, null, false) == null;
    return followed ? header : null;
  }

  /** Where the board starts whose files are on this line: there, or above, as count prints it. */
  private int topOfBoard(int files) {
    int top = files;
    while (top > 0 && lines.get(top - 1).text().matches("\\h*+" + (files - top + 1) + "\\D.*")) {
      top--;
    }
    return top;
  }

  /**
   * Reads the last table's lines, and returns those at their end that are the next one's titles.
   */
  private List<Line> endTable(int from, int to, @Nullable Header next) {
    if (sections.isEmpty()) {
      return titles(from, to, next);
    }
    int end = to;
    while (end > from
        && !lines.get(end - 1).text().contains("\\end{table")
        && isTitle(lines.get(end - 1), heading(), 1)) {
      end--;
    }
    readRows(from, end);
    endGrid();
    List<Line> titles = titles(end, to, next);
    // Titles hold through a header that only repeats the last, as on a new page.
    boolean again = next != null && next.titles().equals(heading().titles());
    return titles.isEmpty() && again ? last().titles : titles;
  }

  private List<Line> titles(int from, int to, @Nullable Header below) {
    List<Line> titles = new ArrayList<>(lines.subList(from, to));
    titles.removeIf(TableReader::isFrame);
    for (Line line : titles) {
      if (!isTitle(line, below, 2)) {
        throw line.error("this row stands above the header; put the header first, or # before it");
      }
    }
    return titles;
  }

  /** Whether a line cannot be a row, which under this header would have so many numbers. */
  private static boolean isTitle(Line line, @Nullable Header header, int numbers) {
    boolean row = header != null && header.isLikeRow(line) && header.numbers(line) >= numbers;
    return isFrame(line)
        || Topic.ofCaption(line) != null
        || (line.isComment() ? !row || numbers > 1 : !row && line.isProse());
  }

  private Section last() {
    return sections.get(sections.size() - 1);
  }

  private Header heading() {
    Header header = grid == null ? last().header : grid.heading();
    if (header == null) {
      throw new IllegalStateException("a table has a header, or is a grid");
    }
    return header;
  }

  private void begin(List<Line> titles) {
    sections.add(new Section());
    last().titles.addAll(titles);
  }

  /** Gives the last section its header, in which the counts have a name that we know. */
  private Header adopt(Header found, List<String> first) {
    Header named = found;
    if (!CountColumns.areJourneys(found.names())) {
      if (given.countColumn() != null || !CountColumns.hasCounts(found.names())) {
        int place = CountColumns.placeOfCounts(found, given.countColumn(), first);
        Title heading = Title.of(found.line(), found.titles().get(place) + " tours");
        last().headings.add(heading);
        named = CountColumns.withCounts(found, place, heading.value());
      }
      CountColumns.requireUnique(named);
    }
    last().header = named;
    return named;
  }

  private void readRows(int from, int to) {
    Header header = heading();
    Section section = last();
    for (Iterator<Line> rest = lines.subList(from, to).iterator(); rest.hasNext(); ) {
      Line line = header.joined(rest.next(), () -> rest.hasNext() ? rest.next() : null);
      if (line.text().stripLeading().startsWith("\\caption")) {
        section.titles.add(line);
        continue;
      }
      Row row = header.row(grid == null ? line : grid.tidied(line));
      if (row == null || CountColumns.isCommentedOut(row, grid != null)) {
        // A row that is made a comment says nothing of the others.
        if (!header.isLikeRow(line) || header.numbers(line) < 2) {
          section.remarks.add(line);
        }
      } else if (grid != null) {
        grid.add(row);
      } else {
        requireUncut(row, header);
        section.rows.add(row);
      }
    }
  }

  private void endGrid() {
    if (grid != null) {
      last().rows.addAll(grid.rows());
      last().headings.addAll(grid.labels());
    }
  }

  /** A row of ours that is cut in its count, or in a late key column, may look whole. */
  private void requireUncut(Row row, Header header) {
    boolean open = row.line().equals(lines.get(lines.size() - 1)) && input.endsMidLine();
    List<String> cells = open ? header.delimiter().splitExactly(row.line().text()) : null;
    List<String> lost =
        cells == null ? List.of() : CountColumns.mayBeLost(row.names(), cells.size());
    if (!lost.isEmpty()) {
      throw row.line()
          .error(
              "no line end, so the row may be cut short: check its %s, and end the line if it is whole"
                  .formatted(String.join(", ", lost)));
    }
  }
}
