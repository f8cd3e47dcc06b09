package knights.cli.counts;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.terminal.Spelling;
import knights.cli.text.Header;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Row;
import knights.engine.board.Kind;
import org.jspecify.annotations.Nullable;

/**
 * One table of a file, with the words in and round it. What a row's own columns leave out is said
 * by its other cells, else by the heading of its counts, else by the titles above it.
 */
final class Section {
  /** A column of one of these names says what is counted, so each cell must be understood. */
  private static final Set<String> TELLING =
      Set.of(
          "type tour_type direction orientation topology leap leaper dx dy hole blocked removed layers depth"
              .split(" "));

  final List<Row> rows = new ArrayList<>();

  /** The lines above the table. */
  final List<Line> titles = new ArrayList<>();

  /** The heading of the counts, or the label of a list or a grid. */
  final List<Title> headings = new ArrayList<>();

  /** The lines among and below the rows that are no rows. */
  final List<Line> remarks = new ArrayList<>();

  @Nullable Header header;

  /** The last of the titles that Knights wrote. It says everything, so no other is read. */
  @Nullable Topic caption() {
    Topic caption = null;
    for (Line title : titles) {
      Topic read = Topic.ofCaption(title);
      caption = read == null ? caption : read;
    }
    return caption;
  }

  private boolean isOurs() {
    return header != null && CountColumns.areOurs(header.names());
  }

  /** The headings and titles that say something, in the order in which they are asked. */
  List<Title> said() {
    List<Title> said = new ArrayList<>(headings);
    if (caption() == null && !isOurs()) {
      titles.forEach(line -> said.add(Title.of(line, line.text())));
    }
    said.removeIf(Title::isSilent);
    return said;
  }

  /** The rows, each with a column for whatever is said of it. */
  List<Row> described(Key options) {
    if (isOurs()) {
      return rows;
    } else if (header != null) {
      for (int at : CountColumns.worded(header)) {
        readColumn(header, at, options);
      }
    }
    List<Title> said = said();
    for (Title title : said) {
      for (Title other : said) {
        requireAgreement(title, other);
      }
    }
    for (Title title : said) {
      rows.replaceAll(row -> title.describing(row, options));
    }
    Topic caption = caption();
    if (caption != null) {
      rows.replaceAll(caption::describing);
    }
    for (Line remark : remarks) {
      requireNoNews(Title.of(remark, remark.text()), said, options);
    }
    return rows;
  }

  /** Two titles may differ only on what a column or the heading of the counts decides. */
  private void requireAgreement(Title one, Title other) {
    List<String> names = rows.isEmpty() ? List.of() : rows.get(0).names();
    boolean kinds =
        one.kind() != null
            && other.kind() != null
            && (one.kind() == Kind.CYCLES) != (other.kind() == Kind.CYCLES);
    boolean values = one.value() == Value.DIRECTED && other.value() == Value.UNDIRECTED;
    if ((kinds && !names.contains("kind")) || (values && names.contains("count"))) {
      throw one.line()
          .error(
              "this line and line %s say different things of the counts; reword one of them"
                  .formatted(other.line().number()));
    }
  }

  /** A remark might be meant for the rows above it or below it, so it must add nothing to any. */
  private void requireNoNews(Title remark, List<Title> said, Key options) {
    // The fields of an entry of the OEIS speak of many other sequences too.
    if (remark.isSilent() || rows.isEmpty() || remark.line().text().matches("%\\pL A\\d{6}.*")) {
      return;
    }
    Row last = rows.get(rows.size() - 1);
    boolean below = remark.line().number() > last.line().number();
    boolean stated = header != null && header.names().contains("kind");
    boolean kind =
        remark.kind() == null
            || stated
            || options.kind() == remark.kind()
            || said.stream().anyMatch(it -> it.kind() == remark.kind())
            || last.get("kind").equals(Spelling.spell(remark.kind()));
    boolean value = remark.value() == Value.COUNT || last.names().contains(remark.value().column());
    Row hinted =
        new Title(remark.line(), null, Value.COUNT, remark.hints()).describing(last, options);
    if (!kind || !value || !(below || hinted.equals(last))) {
      throw remark
          .line()
          .error(
              "this line speaks of what is counted, but not of which rows; move it above their"
                  + " header, or reword it");
    }
  }

  /** Reads a column of unknown name, whose cells may say what each row counts. */
  private void readColumn(Header header, int at, Key options) {
    String name = header.names().get(at);
    String column = "the column " + InputException.quote(header.titles().get(at));
    boolean flags =
        !Title.of(header.line(), name.replaceFirst("^is_", "")).isSilent()
            && rows.stream()
                .allMatch(row -> row.get(name).matches("(?i)[01ynt]|f|yes|no|true|false"));
    boolean telling =
        TELLING.contains(name)
            || flags
            || (!name.equals("note") && rows.stream().anyMatch(row -> isTelling(row, name)));
    rows.replaceAll(
        row -> {
          String cell = row.get(name);
          if (cell.isEmpty() || (!telling && cell.chars().noneMatch(Character::isLetter))) {
            return row;
          }
          Title said = Title.of(row.line(), cell);
          if (telling && said.isSilent() && !cell.matches("(?i)knight|plain")) {
            throw row.line()
                .error(
                    "%s seems to say what is counted, but %s is not understood; write such words as"
                            .formatted(column, InputException.quote(cell))
                        + " closed or directed there, or name the column piece, shape, holes or note");
          } else if (telling && !said.openHints(row).isEmpty()) {
            throw row.line()
                .error(
                    "%s holds %s; name it %s if it says what is counted, or else remove it"
                        .formatted(
                            column,
                            InputException.quote(cell),
                            said.openHints(row).get(0).spelling()));
          } else if (telling && said.contradicts(row)) {
            throw row.line()
                .error(column + " contradicts the row's other columns; mend one of them");
          }
          // In a cell, as in the column kind, an open tour is any path.
          Key exact = options.has(KeyTerm.KIND) ? options : options.with(KeyTerm.KIND, "paths");
          return said.describing(row, exact);
        });
  }

  /** Whether a row's cell is a word or two on what it counts. */
  static boolean isTelling(Row row, String name) {
    String cell = row.get(name);
    return Title.isLabel(cell) && !Title.of(row.line(), cell).isSilent();
  }
}
