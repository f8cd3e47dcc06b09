package knights.cli.option;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.TextInput;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file that draws a board, a line a row. To pass over a row with a slip in it would count
 * another board, so a line that resembles the rows is refused, and any other title is named.
 */
final class DrawnBoard {
  private static final int MAX_CELLS = 1_000_000;
  private static final List<String> USUAL_HOLES = List.of("#", "X", "x", "*");

  private final TextInput input;
  private final HoleMarks named;
  private final List<Line> lines = new ArrayList<>();
  private final List<Square> holes = new ArrayList<>();
  private final String squareMark;
  private final int cols;
  private int rows;
  private @Nullable Square start;

  DrawnBoard(TextInput input, HoleMarks named) {
    this.input = input;
    this.named = named;
    long length = 0;
    for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
      length += line.text().length() + 1;
      if (length > 8L * MAX_CELLS) {
        throw tooLarge(line);
      }
      lines.add(line);
    }
    squareMark = named.marks().isEmpty() ? "." : commonestMark();
    cols = width();
    readRows();
  }

  Board board() {
    return Board.of(rows, cols).withHoles(holes);
  }

  /** Returns the square that is marked S. */
  Optional<Square> start() {
    return Optional.ofNullable(start);
  }

  /** With --hole-marks, a square is a dot if there are dots, and else the commonest other mark. */
  private String commonestMark() {
    Map<String, Integer> times = new HashMap<>();
    for (Line line : lines) {
      for (String mark : hasWord(line) || Markup.isRule(line) ? List.<String>of() : marks(line)) {
        times.merge(mark, 1, Integer::sum);
      }
    }
    times.keySet().removeAll(named.marks());
    return times.isEmpty() || times.containsKey(".")
        ? "."
        : Collections.max(times.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  private int width() {
    for (Line line : lines) {
      List<String> marks = marks(line);
      if (strays(marks).isEmpty() && !marks.stream().allMatch(this::isHole) && !isSize(line)) {
        return marks.size();
      }
    }
    return 0;
  }

  private void readRows() {
    List<Line> titles = new ArrayList<>();
    List<Line> drawnRows = new ArrayList<>();
    boolean underRow = false;
    int blocks = 0;
    for (Line line : lines) {
      List<String> marks = marks(line);
      boolean drawn = strays(marks).isEmpty() && !(rows == 0 && isSize(line));
      boolean banner = marks.size() != cols && marks.stream().allMatch(this::isHole) && !underRow;
      if (line.isBlank() || marks.isEmpty() || (!drawn && Markup.isRule(line))) {
        underRow &= !line.isBlank();
      } else if (drawn && !banner) {
        blocks += underRow ? 0 : 1;
        underRow = true;
        addRow(line, marks);
        drawnRows.add(line);
      } else if (!banner && (resemblesRow(line, marks) || (underRow && !line.isComment()))) {
        throw badRow(line);
      } else {
        titles.add(line);
      }
    }
    if (holes.size() == rows * cols) {
      Optional<Line> near =
          titles.stream().filter(it -> marks(it).contains(squareMark)).findFirst();
      throw near.map(this::badRow).orElse(input.error("no square is drawn" + key()));
    }
    titles.forEach(this::skip);
    drawnRows.stream()
        .filter(row -> isShifted(unframed(row), unframed(drawnRows.get(0))))
        .findFirst()
        .ifPresent(
            row -> input.tell(row, "ignored this row's indent, as a space is no hole" + key()));
    if (blocks > 1 && blocks < rows) {
      String news = "joined %s blocks of rows into one board of %sx%s";
      input.tell(lines.get(lines.size() - 1), news.formatted(blocks, rows, cols));
    }
  }

  /** A row is lined up with another if either end is, since numbers may be set flush right. */
  private static boolean isShifted(String row, String other) {
    return row.length() - row.stripLeading().length()
            != other.length() - other.stripLeading().length()
        && row.stripTrailing().length() != other.stripTrailing().length();
  }

  private void addRow(Line line, List<String> marks) {
    if (marks.contains("")) {
      throw line.error("a cell is empty" + key());
    } else if (marks.size() != cols) {
      throw line.error(
          "this row has %s cells, and the first has %s: fill short rows with holes"
              .formatted(marks.size(), cols));
    } else if ((rows + 1L) * cols > MAX_CELLS) {
      throw tooLarge(line);
    }
    for (int col = 0; col < cols; col++) {
      if (isHole(marks.get(col))) {
        holes.add(new Square(rows, col));
      } else if (!marks.get(col).equals(squareMark)) {
        if (start != null) {
          throw line.error("a second start: mark just one square with S");
        }
        start = new Square(rows, col);
      }
    }
    rows++;
  }

  private boolean resemblesRow(Line line, List<String> marks) {
    int squares = Collections.frequency(marks, squareMark);
    long known = squares + marks.stream().filter(this::isHole).count();
    boolean remark = isSize(line) || (squares == 0 && line.text().strip().startsWith("# "));
    boolean fits = marks.size() == cols && (2 * known >= cols || (known > 0 && !hasWord(line)));
    return !remark && (fits || 2 * squares >= marks.size());
  }

  /** A line with the board's size is read. Any other with a row's width or squares is named. */
  private void skip(Line title) {
    String size = title.text().replaceAll("\\D+", " ").strip();
    boolean right = List.of(rows + " " + cols, cols + " " + rows, "" + rows).contains(size);
    if (isSize(title)) {
      if (!right) {
        String news = "skipped %s, which is not the size of the drawing: that is %sx%s";
        input.tell(title, news.formatted(InputException.quote(title.text().strip()), rows, cols));
      }
    } else if (marks(title).size() == cols || Collections.frequency(marks(title), squareMark) > 1) {
      input.skipAloud(title);
    } else if (!title.isComment() || !hasWord(title)) {
      input.skipUnlessCaption(title);
    }
  }

  /** Whether a line is one or two numbers, and no row that is drawn with digits. */
  private boolean isSize(Line line) {
    String size = String.join(" ", line.cells());
    return size.matches("[1-9]\\d{0,3}([ xX\u00d7]+[1-9]\\d{0,3})?")
        && (!strays(marks(line)).isEmpty() || size.matches("\\d\\d+ \\d\\d+"));
  }

  private static boolean hasWord(Line line) {
    return line.withText(line.text().replaceAll("\\d", " ")).isPlainlyWords();
  }

  /** Word processors turn three dots into an ellipsis. Bars and brackets only frame the marks. */
  private static String unframed(Line line) {
    return line.text().replace("\u2026", "...").replaceAll("[|\u2502\\[\\]']", " ");
  }

  private List<String> marks(Line line) {
    List<String> marks = new ArrayList<>();
    for (String cell : Cells.split(unframed(line))) {
      if (cell.isEmpty() || named.marks().contains(cell)) {
        marks.add(cell);
      } else {
        cell.codePoints().forEach(mark -> marks.add(Character.toString(mark)));
      }
    }
    return marks;
  }

  private String strays(List<String> marks) {
    StringBuilder strays = new StringBuilder();
    for (String mark : marks) {
      strays.append(
          isHole(mark) || mark.equals(squareMark) || mark.equalsIgnoreCase("s") ? "" : mark);
    }
    return strays.toString();
  }

  private boolean isHole(String mark) {
    return named.marks().contains(mark) || (squareMark.equals(".") && USUAL_HOLES.contains(mark));
  }

  private InputException badRow(Line line) {
    String strays = InputException.quote(strays(marks(line)));
    return line.error(strays + " is no part of a drawing" + key());
  }

  private String key() {
    String hole = named.marks().isEmpty() ? "#" : named.marks().get(0);
    return ": write %s for a square, %s for a hole and S for the start, or give --hole-marks"
        .formatted(squareMark, hole);
  }

  private static InputException tooLarge(Line line) {
    return line.error("a drawing has at most " + MAX_CELLS + " cells");
  }
}
