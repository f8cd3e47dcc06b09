package knights.cli.format.tour;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import knights.cli.format.tour.TourLine.Token;
import knights.cli.format.tour.WrittenTour.SquareNotation;
import knights.cli.option.HoleMarks;
import knights.cli.option.Words;
import knights.cli.text.Header;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;
import knights.engine.board.NamedGraph;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.jspecify.annotations.Nullable;

/** Cuts a file into tours, by the rules in docs/formats.md, and reads them one by one. */
public final class TourReader {
  /** The place after a bracket that closes a list of lists. */
  private static final Pattern LIST_END =
      Pattern.compile("(?<=(?:^|[)\\]}],?)\\h{0,99}[)\\]}])(?![\"'])");

  private final TextInput input;
  private final HoleMarks holeMarks;
  private final @Nullable Question given;
  private final @Nullable NamedGraph graph;
  private final Queue<WrittenTour> ready = new ArrayDeque<>();
  private int openBrackets;
  private int emptyLines;
  private boolean afterAside;

  // The tour in hand: its first line, and either its numbers or its names.
  private @Nullable TourLine first;
  private @Nullable TourParagraph numbers;
  private @Nullable WrittenTour names;
  private int lines;

  /** The fewest empty lines between two of its lines. */
  private int spacing;

  /** Reads tours of a given board or graph, or else of any board. */
  public TourReader(TextInput input, HoleMarks holeMarks, @Nullable Question given) {
    this.input = input;
    this.holeMarks = holeMarks;
    this.given = given;
    graph = given == null ? null : given.graph().orElse(null);
  }

  /** Returns the next tour, or null at the end. */
  public @Nullable WrittenTour next() {
    while (ready.isEmpty()) {
      Line line = input.nextLine();
      if (line == null) {
        endTour();
        break;
      } else if (line.isBlank()) {
        emptyLines++;
        openBrackets = 0;
      } else if (addedAsNextRow(line)) {
        lines++;
        spacing = 0;
      } else if (line.text().contains("\"step\":")) {
        throw line.error("check does not read JSON: write the tours as text or CSV");
      } else if (line.text().startsWith("```")) {
        endTour();
      } else if (!hasLists(line)) {
        take(line);
      } else {
        String[] lists = LIST_END.split(withRestOfList(line), -1);
        for (int list = 0; list < lists.length; list++) {
          take(line.withText(lists[list]));
          if (list + 1 < lists.length) {
            endTour();
          }
        }
      }
    }
    return ready.poll();
  }

  /** The usual case in a large grid, about which the rules below have nothing to say. */
  private boolean addedAsNextRow(Line line) {
    boolean usual = graph == null && holeMarks.marks().isEmpty() && emptyLines == 0 && !afterAside;
    return usual && lines > 1 && numbers != null && numbers.addIfPlain(line);
  }

  /** The brackets in a comment, or in the name of a vertex, make no list. */
  private boolean hasLists(Line line) {
    return graph == null
        && !line.isComment()
        && Stream.of("(", ")", "[", "]", "{", "}").anyMatch(line.text()::contains);
  }

  /** In a list of lists, a row ends at its bracket and not at the end of a line. */
  private String withRestOfList(Line first) {
    StringBuilder text = new StringBuilder();
    boolean open = false;
    for (Line line = first; line != null; line = input.nextLine()) {
      text.append(line.text()).append(' ');
      for (char c : line.text().toCharArray()) {
        int change = "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
        openBrackets = Math.max(0, openBrackets + change);
        open = change == 0 ? open : change > 0;
      }
      if (!open || openBrackets < 2 || line.isBlank() || text.length() > TextInput.MAX_LINE_BYTES) {
        break;
      }
    }
    return text.toString();
  }

  private void take(Line line) {
    TourLine read = TourLine.of(line, holeMarks, graph);
    boolean inTour = names != null || (numbers != null && !numbers.isEmpty());
    if (read.isAside()) {
      if (read.mayHideData(inTour)) {
        input.skipAloud(line);
      }
      afterAside = true;
      return;
    } else if (read.isData()) {
      if (first != null && beginsAnother(read, first)) {
        endTour();
      }
      add(read);
    } else if (first != null && emptyLines == 0 && read.isLoneWord()) {
      throw line.error(
          InputException.quote(line.text().strip())
              + " is neither a step's number nor a square; put an empty line above a title");
    } else {
      endTour();
      Header header = StepTable.header(line, graph);
      if (header != null) {
        ready.addAll(StepTable.read(header, input, graph));
      } else if ((inTour && emptyLines == 0)
          ? (read.isHalfData() || read.mentionsSquare())
          : (read.isHalfData() && read.hasNames())) {
        input.skipAloud(line);
      } else {
        input.skipUnlessCaption(line);
      }
    }
    emptyLines = 0;
    afterAside = false;
  }

  private boolean beginsAnother(TourLine read, TourLine first) {
    if (emptyLines == 0 && afterAside && numbers != null) {
      return numbers.isRepeatedBy(read.groups.get(0));
    } else if (emptyLines == 0) {
      // A file may have a tour on each line.
      List<String> entries = lines == 1 ? first.entries() : List.of();
      return entries.size() > 2 && new HashSet<>(entries).equals(new HashSet<>(read.entries()));
    } else if (emptyLines > spacing || first.hasNames() != read.hasNames()) {
      return numbers == null || !(numbers.mayBeHeading() || numbers.lacks(read.groups.get(0)));
    }
    // Every line so far stands apart, as in a file that is double-spaced.
    List<String> row = read.groups.get(0);
    if (numbers == null || first.groups.size() > 1 || read.groups.size() > 1) {
      return first.entries().size() > 1 || read.entries().size() > 1;
    }
    return row.size() != numbers.width()
        ? !numbers.mayBeHeading() || numbers.isRepeatedBy(List.of("1"))
        : numbers.isRepeatedBy(row)
            || (lines == 1 && given != null && row.size() >= given.board().squareCount());
  }

  private void add(TourLine read) {
    if (first != null
        && read.hasNames()
        && numbers != null
        && (numbers.isEmpty() || numbers.mayBeHeading())) {
      if (!numbers.isEmpty()) {
        input.skip(first.line);
      }
      numbers = null;
      first = null;
    }
    if (first == null) {
      first = read;
      lines = 0;
      SquareNotation notation = graph == null ? SquareNotation.NAMES : SquareNotation.INDICES;
      names = read.hasNames() ? new WrittenTour(notation, read.line) : null;
      numbers = read.hasNames() ? null : new TourParagraph(read.line);
    }
    spacing = lines++ == 0 ? Integer.MAX_VALUE : Math.min(spacing, emptyLines);
    if (numbers != null) {
      numbers.add(read);
    } else if (names != null) {
      addNames(read, names);
    }
  }

  /** Only dashes and the numbers of moves may stand between names. */
  private void addNames(TourLine read, WrittenTour tour) {
    if (!read.hasNames() && read.groups.get(0).size() > 1) {
      throw read.line.error("numbers follow a list of names; put an empty line between two tours");
    }
    for (List<String> group : read.groups) {
      for (String cell : group) {
        Token token = read.token(cell);
        Square vertex = graph == null ? null : StepTable.vertex(graph, cell);
        if (vertex != null) {
          tour.add(vertex);
        } else if (token == Token.NAME) {
          TourLine.names(cell).forEach(name -> tour.add(Words.square(name, 0)));
        } else if (token != Token.DASH
            && token != Token.EMPTY
            && (token != Token.NUMBER || !read.hasNames())) {
          String wanted = graph == null ? "a square's name, such as a1" : "a vertex of " + graph;
          throw read.line.error(InputException.quote(cell) + " is not " + wanted);
        }
      }
    }
  }

  private void endTour() {
    if (names != null) {
      ready.add(names.joinMoves());
    } else if (numbers != null && !numbers.isEmpty()) {
      ready.add(numbers.tour(given == null ? null : given.board(), input).joinMoves());
    }
    first = null;
    names = null;
    numbers = null;
  }
}
