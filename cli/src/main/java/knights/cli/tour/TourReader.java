package knights.cli.tour;

import java.util.ArrayDeque;
import java.util.Queue;
import knights.cli.question.HoleMarks;
import knights.cli.text.BracketLines;
import knights.cli.text.Header;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Markup;
import knights.cli.text.TextInput;
import knights.cli.tour.WrittenTour.SquareNotation;
import knights.engine.board.Board;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a file into tours, and reads them one by one. Empty lines, rules, comments and titles cut it
 * into paragraphs. A paragraph that repeats the tour in hand begins another; any other goes on with
 * it.
 */
public final class TourReader {
  private final TextInput input;
  private final BracketLines lines;
  private final HoleMarks holeMarks;
  private final @Nullable Board board;
  private final @Nullable NamedGraph graph;
  private final Queue<WrittenTour> ready = new ArrayDeque<>();

  /** The box that is given, or that the last size above a tour has named. */
  private @Nullable Board box;

  private @Nullable TourParagraph tour;
  private @Nullable TourParagraph paragraph;

  /** A title between the tour in hand and the paragraph. */
  private @Nullable TourLine title;

  // The number of empty lines before the paragraph, and the most between two of the tour's lines.
  private int gap;
  private int spacing;

  /** Reads tours of a given board or graph, or else of any board. */
  public TourReader(TextInput input, HoleMarks holeMarks, @Nullable Question given) {
    this.input = input;
    this.holeMarks = holeMarks;
    lines = new BracketLines(input);
    board = given == null ? null : given.board();
    graph = given == null ? null : given.graph().orElse(null);
    box = board != null && board.isBox() ? board : null;
  }

  /** Returns the next tour, or null at the end. */
  public @Nullable WrittenTour next() {
    while (ready.isEmpty()) {
      // The brackets in the name of a vertex make no list.
      Line line = graph == null ? lines.next() : input.nextLine();
      if (line == null) {
        endParagraph();
        endTour();
        break;
      }
      take(line);
    }
    return ready.poll();
  }

  private void take(Line line) {
    if (line.text().contains("\"step\":")) {
      throw line.error("check does not read JSON: write the tours as text or CSV");
    }
    Board size = graph == null ? BoxTours.heading(line).orElse(null) : null;
    if (size != null && (size.isBox() || box != null)) {
      endParagraph();
      endTour();
      box = size.isBox() ? size : null;
      return;
    }
    TourLine read = TourLine.of(line, holeMarks, graph, box == null ? 2 : box.sides().size());
    if (isAside(read)) {
      endParagraph();
      gap++;
    } else if (read.isData()) {
      add(read);
    } else if (!read.isTitle()) {
      throw read.refusal();
    } else if (paragraph != null && paragraph.width() == 2 && read.mentionsSquare()) {
      throw stepOrTitle(line);
    } else {
      endParagraph();
      title = title == null || read.mentionsSquare() ? read : title;
      Header header = StepTable.header(line, graph);
      if (header != null) {
        endTour();
        ready.addAll(StepTable.read(header, input, graph, box));
      }
    }
  }

  private static InputException stepOrTitle(Line line) {
    return line.error("this may be a step or a title: write just its square, or put // before it");
  }

  /** Whether a line is empty, a comment or a rule. Dashes that stand apart are cells. */
  private boolean isAside(TourLine read) {
    String text = read.line.text().strip();
    if (read.isLoneMark()) {
      Board known = box != null ? box : board;
      boolean column =
          known != null ? known.sides().get(1) == 1 : paragraph != null && paragraph.width() == 1;
      return read.rows.isEmpty()
          || read.line.isBlank()
          || text.length() > 2
          || (text.startsWith("#") && !column);
    }
    return read.isComment()
        || (Markup.isRule(read.line) && !text.matches("--?+(?:\\h++--?+)++"))
        || (graph == null && text.matches("(\\d+) x \\1"));
  }

  private void add(TourLine read) {
    if (paragraph != null && paragraph.named != read.hasNames()) {
      if (paragraph.named || !paragraph.isSingle()) {
        throw read.line.error(
            "numbers and names of squares are mixed: put an empty line between two tours, or //"
                + " before a line that is no data");
      }
      endParagraph();
    } else if (paragraph != null
        && paragraph.isLongLine()
        && (box == null || paragraph.rows.size() >= box.squareCount())) {
      // A file may have a tour on each line.
      TourParagraph next = new TourParagraph(read);
      if (next.isLongLine()
          && next.rows.size() + paragraph.rows.size() > (board == null ? 2 : 0)
          && paragraph.isRepeatedBy(next)) {
        endParagraph();
      }
    }
    if (paragraph == null) {
      paragraph = new TourParagraph(read);
    } else {
      paragraph.add(read);
    }
  }

  private void endParagraph() {
    TourParagraph next = paragraph;
    if (next == null) {
      return;
    }
    // A square in a title may be the first step, unless the list begins with it too.
    int[] first = next.rows.get(0).cells();
    boolean list = first.length == 2 && next.width() == 2;
    if (title != null
        && title.mentionsSquare()
        && list
        && title.hasNames() == next.named
        && !title.mentions(first)) {
      throw stepOrTitle(title.line);
    } else if (tour != null && tour.isSingle() && !tour.named && next.named) {
      if (!TourLayout.isSize(tour.rows.get(0).cells(), next.rows)) {
        throw tour.start.error("this is not the size of the tour below: put // before it");
      }
      tour = null;
    }
    if (tour == null || beginsAnother(tour, next)) {
      endTour();
      tour = next;
      spacing = 0;
    } else if (title != null && !tour.isSingle() && box == null) {
      throw title.line.error(
          InputException.quote(title.line.text().strip())
              + " stands inside a tour: correct it, or put // before it");
    } else {
      tour.join(next);
      spacing = Math.max(spacing, gap);
    }
    paragraph = null;
    title = null;
    gap = 0;
  }

  /** A size goes on with anything, and so does a list whose squares all stand apart. */
  private boolean beginsAnother(TourParagraph first, TourParagraph next) {
    if (box != null && first.width() == box.sides().get(1)) {
      return first.rows.size() >= BoxTours.gridRows(box);
    } else if (first.isSingle() && first.named == next.named) {
      return false;
    } else if (next.isSingle() && first.named == next.named && first.width() == next.width()) {
      return title != null ? first.isRepeatedBy(next) : spacing > 0 && gap > spacing;
    }
    return first.isRepeatedBy(next);
  }

  private void endTour() {
    if (tour != null) {
      SquareNotation names = graph == null ? SquareNotation.NAMES : SquareNotation.INDICES;
      ready.add(
          tour.named ? TourLayout.list(tour, names) : new TourLayout(tour, board, box).tour());
    }
    tour = null;
  }
}
