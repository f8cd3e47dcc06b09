package knights.cli.format.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import knights.cli.text.Delimiter;
import knights.cli.text.Header;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import knights.cli.text.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * Gives a row for each count or journey of a file, however it is laid out.
 *
 * <p>A file is JSON, or a run of tables. Each has a header that names its columns, or is a
 * {@linkplain GridReader grid}, and one of our captions may say what it counts. A file with no
 * header at all is a {@linkplain SequenceReader sequence}.
 */
public final class TableReader {
  /** A line with this many numbers is a row: two sides and a count, or a size, time and swaps. */
  private static final int NUMBERS_OF_A_ROW = 3;

  private final TextInput input;
  private final Selection given;
  private final Deque<Row> ready = new ArrayDeque<>();

  /** Lines that no header governs, so far. */
  private final List<Line> loose = new ArrayList<>();

  private final List<Header> headers = new ArrayList<>();
  private final List<HeadingClaim> claims = new ArrayList<>();

  /** A title may name columns too, so a header counts only once a row has followed it. */
  private @Nullable Header candidate;

  private @Nullable Header header;
  private @Nullable GridReader grid;
  private @Nullable Topic caption;

  /** What the title of the header's counts says of them. */
  private @Nullable Topic heading;

  private boolean begun;
  private boolean afterGap;
  private boolean ended;

  /** Reads as far as the first row. */
  public TableReader(TextInput input, Selection given) {
    this.input = input;
    this.given = given;
    advance();
  }

  /** What messages call the file. */
  public String name() {
    return input.name();
  }

  /** Whether the columns are those that {@code journey} writes. */
  public boolean holdsJourneys() {
    return !headers.isEmpty() && CountColumns.areJourneys(headers.get(0).names());
  }

  /** The headers so far that name columns; a grid or a sequence has none. */
  List<Header> headers() {
    return headers;
  }

  /** What the titles and headings so far say of the counts. */
  List<HeadingClaim> claims() {
    return claims;
  }

  /** The next row, or null at the end. */
  public @Nullable Row nextRow() {
    advance();
    return ready.poll();
  }

  private void advance() {
    while (ready.isEmpty() && !ended) {
      Line line = input.nextLine();
      if (line == null) {
        finish();
      } else if (line.isBlank() || Markup.isRule(line)) {
        afterGap = true;
      } else {
        take(line);
        afterGap = false;
      }
    }
  }

  private void take(Line line) {
    boolean open = header != null || grid != null;
    // Most lines are rows under a header, and need none of these tests.
    if (open
        && candidate == null
        && !afterGap
        && Numbers.hasDigit(line.text())
        && !line.isComment()) {
      read(line);
    } else if (!begun && JsonRows.startAt(line, input)) {
      beginTable();
      JsonRows.read(line, input, this::takeObject);
    } else if (!takeCaption(line) && !takeGrid(line) && !takeHeader(line) && settle(line)) {
      read(line);
    }
  }

  private boolean takeCaption(Line line) {
    Topic said = Topic.ofCaption(line.text());
    if (said != null) {
      endTable();
      caption = said;
    }
    return said != null;
  }

  private boolean takeGrid(Line line) {
    if (header != null || (candidate != null && isSure(candidate))) {
      return false;
    }
    GridReader found = GridReader.under(line, input, grid == null);
    if (found != null) {
      // count prints a board's files below its ranks.
      boolean below = found.isBoard() && caption != null;
      for (Line above : below ? loose : List.<Line>of()) {
        found.read(above, input);
      }
      loose.removeIf(above -> below);
      beginTable();
      grid = found;
    }
    return found != null;
  }

  private boolean takeHeader(Line line) {
    // A row's note may name columns too.
    Header above = candidate == null ? header : candidate;
    boolean row = above != null && Numbers.hasDigit(line.text()) && above.fits(line);
    boolean outranked =
        row || (line.isComment() && (begun || (candidate != null && isSure(candidate))));
    boolean lettered = line.text().chars().anyMatch(Character::isLetter);
    Header found = lettered && !outranked ? CountColumns.header(line) : null;
    if (found == null || (header != null && header.titles().equals(found.titles()))) {
      return false;
    }
    dropCandidate();
    candidate = found;
    return true;
  }

  /** Lets a line decide on the candidate. False if it is only another title. */
  private boolean settle(Line line) {
    Header tried = candidate;
    if (tried == null) {
      return true;
    }
    boolean fits = tried.fits(line) && Numbers.hasDigit(line.text());
    if (fits || (isSure(tried) && !line.isComment())) {
      candidate = null;
      beginTable();
      List<String> first = fits ? tried.delimiter().split(line.text()) : null;
      header = adopted(tried, first == null ? List.of() : first);
    } else if (line.isComment() || (line.isTitle() && !isRow(line))) {
      skip(line);
      return false;
    }
    dropCandidate();
    return true;
  }

  /** Whether a line is a header even if the next does not suit it, since no sentence is like it. */
  private static boolean isSure(Header header) {
    List<String> names = header.names();
    return !header.line().isComment()
        && (names.containsAll(List.of("rows", "cols"))
            || CountColumns.areJourneys(names)
            || (CountColumns.hasCounts(names) && !names.contains("n")))
        && (header.delimiter() != Delimiter.SPACES || CountColumns.unknown(header).size() < 2);
  }

  private Header adopted(Header found, List<String> first) {
    heading = null;
    Header named = found;
    if (CountColumns.areJourneys(found.names())) {
      found.requireUnique(List.of("size", "time", "swaps"));
    } else {
      if (given.countColumn() != null || !CountColumns.hasCounts(found.names())) {
        int place = CountColumns.placeOfCounts(found, given.countColumn(), first);
        HeadingClaim claim = HeadingClaim.of(found.line(), found.titles().get(place));
        claims.add(claim);
        heading = claim.topic();
        named = CountColumns.withCounts(found, place, claim.value());
        if (given.countColumn() == null) {
          input.tell(found.line(), CountColumns.source("counts", found, place));
        }
      }
      named = CountColumns.withKinds(named, first, input);
      CountColumns.requireUnique(named);
    }
    headers.add(named);
    return named;
  }

  private void takeObject(Header keys, List<String> cells) {
    if (header == null || !header.titles().equals(keys.titles())) {
      header = adopted(CountColumns.respelt(keys), cells);
    }
    give(new Row(keys.line(), header.names(), cells));
  }

  private void read(Line line) {
    if (grid != null) {
      grid.read(line, input);
    } else if (header != null) {
      Row row = header.row(line, input);
      if (row != null && isCommentedOut(row)) {
        input.tell(line, "skipped as a comment, though it has the cells of a row");
      } else if (row != null) {
        checkUncut(row, header.delimiter());
        give(row);
      }
    } else {
      loose.add(line);
    }
  }

  /** A cut count shows against its twin, but a row cut in a late key column looks whole. */
  private void checkUncut(Row row, Delimiter delimiter) {
    List<String> cells = input.endsMidLine() ? delimiter.splitExactly(row.line().text()) : null;
    if (cells == null) {
      return;
    }
    List<String> lost = CountColumns.mayBeLost(row.names(), cells.size());
    String doubt = "no line end, so the row may be cut short: check its " + String.join(", ", lost);
    if (lost.stream().anyMatch(CountColumns::isOptional)) {
      throw row.line().error(doubt + ", and end the line if it is whole");
    } else if (!lost.isEmpty()) {
      input.tell(row.line(), doubt);
    }
  }

  /** No side, piece or count starts with {@code #}, unless a spreadsheet has lost it. */
  private static boolean isCommentedOut(Row row) {
    return row.line().isComment()
        && !row.line().startsWithErrorCell()
        && CountColumns.isRead(row.names().get(0));
  }

  private void give(Row row) {
    Row headed = heading == null ? row : heading.describing(row);
    ready.add(caption == null ? headed : caption.describing(headed));
  }

  /** A caption belongs to the one table that follows it. */
  private void beginTable() {
    Topic own = header == null && grid == null ? caption : null;
    endTable();
    caption = own;
    begun = true;
  }

  private void endTable() {
    dropCandidate();
    for (Line line : loose) {
      if (isRow(line) && !line.isTitle() && !line.isComment()) {
        throw line.error("this row stands above the header; put the header first, or # before it");
      }
      skip(line);
    }
    loose.clear();
    if (grid != null) {
      grid.rows().forEach(this::give);
    }
    grid = null;
    header = null;
    heading = null;
  }

  private void finish() {
    ended = true;
    if (!begun && candidate != null && loose.isEmpty()) {
      headers.add(candidate);
    } else if (!begun) {
      dropCandidate();
      loose.stream().filter(line -> line.isTitle() || line.isComment()).forEach(this::keepClaim);
      SequenceReader.rows(loose, input, given).forEach(this::give);
      return;
    }
    endTable();
  }

  private void dropCandidate() {
    if (candidate != null) {
      skip(candidate.line());
      candidate = null;
    }
  }

  private void keepClaim(Line title) {
    claims.add(HeadingClaim.of(title, title.text()));
  }

  private void skip(Line line) {
    keepClaim(line);
    String other = Topic.otherPieceOrShape(line.text());
    if (other != null && !given.terms().words().containsValue(other)) {
      input.tell(line, "'" + other + "' in a title is not read; a column or an option must say it");
    } else if (line.isComment()) {
      input.skipComment(line);
    } else if (!line.text().strip().startsWith("\\caption")) {
      input.skip(line);
    }
  }

  private static boolean isRow(Line line) {
    List<String> cells = line.withText(line.text().replaceAll("[|&]", " ")).cells();
    return cells.stream().filter(Numbers::looksNumeric).count() >= NUMBERS_OF_A_ROW;
  }
}
