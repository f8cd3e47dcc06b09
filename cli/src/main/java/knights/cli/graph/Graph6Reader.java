package knights.cli.graph;

import static knights.cli.text.InputException.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;

/**
 * nauty's graph6, sparse6 (plain or incremental) and digraph6: a graph on each line, with vertices
 * numbered from 0. Each character from {@code ?} to {@code ~} holds six bits.
 */
final class Graph6Reader implements GraphReader {
  private static final int BITS = 6;

  /** As the first character of a size, this says that a longer size follows. */
  private static final int LONGER = 63;

  private final TextInput input;
  private String text = "";
  private long lineNumber;
  private long bit;
  private final List<String> names = new ArrayList<>();

  /** The last graph, which incremental sparse6 changes: its size, and its edges. */
  private long size = -1;

  private long[] edges = new long[BITS];
  private int edgeCount;

  Graph6Reader(TextInput input) {
    this.input = input;
  }

  /** Whether this is nauty's own first or last word, saved with its graphs. */
  static boolean isRemark(Line line) {
    return line.text().startsWith(">A ") || line.text().startsWith(">Z ");
  }

  /** A word is graph6 only if its length suits its size. Any other may be a title or a name. */
  static boolean begins(Line line) {
    String text = Cells.strip(line.text());
    if (isRemark(line) || text.matches(">>\\w+6<<.*|[:;&][?-~]+")) {
      return true;
    } else if (!text.matches("[?-~]+")) {
      return false;
    }
    long size = text.charAt(0) - (long) '?';
    return size == LONGER || text.length() == 1 + characters(size * (size - 1) / 2);
  }

  private static long characters(long bits) {
    return (bits + BITS - 1) / BITS;
  }

  @Override
  public boolean read(GraphDraft graph) {
    Line line;
    do {
      line = input.nextLine();
      if (line == null) {
        return false;
      }
      text = Cells.strip(line.text());
      text = text.startsWith(">>") ? text.substring(text.indexOf("<<") + 2) : text;
    } while (text.isEmpty() || (text.charAt(0) < '?' && isNoGraph(line)));
    graph.startsAt(line);
    lineNumber = line.number();
    char mark = text.charAt(0);
    bit = mark == ':' || mark == ';' || mark == '&' ? BITS : 0;
    if (mark != ';') {
      size = size(line);
      edgeCount = 0;
    } else if (size < 0) {
      throw line.error("incremental sparse6 changes the graph before it; begin with a whole graph");
    }
    if (mark == ':' || mark == ';') {
      readSparse(line, mark == ';');
    } else {
      readMatrix(line, mark == '&');
    }
    GraphDraft.Tie tie = mark == '&' ? GraphDraft.Tie.ARC : GraphDraft.Tie.MUTUAL;
    graph.declareTie(tie);
    for (int at = 0; at < edgeCount; at++) {
      graph.add(name((int) (edges[at] >> Integer.SIZE)), name((int) edges[at]), tie, line);
    }
    graph.declare(0, size);
    return true;
  }

  /** Returns the last graph's line, without blanks or a header. */
  Line line() {
    return new Line(input.name(), lineNumber, text);
  }

  private boolean isNoGraph(Line line) {
    // A lone semicolon repeats the graph before it.
    return !text.equals(";") && (isRemark(line) || !GraphLines.isData(line));
  }

  /** Small numbers are spelt once for the whole stream. */
  private String name(int vertex) {
    while (names.size() <= Math.min(vertex, Short.MAX_VALUE)) {
      names.add(Integer.toString(names.size()));
    }
    return vertex < names.size() ? names.get(vertex) : Integer.toString(vertex);
  }

  private long size(Line line) {
    long first = take(BITS, line);
    if (first < LONGER) {
      return first;
    }
    long second = take(BITS, line);
    long size =
        second < LONGER ? (second << (2 * BITS)) | take(2 * BITS, line) : take(6 * BITS, line);
    if (size > Integer.MAX_VALUE) {
      throw fault(line);
    }
    return size;
  }

  private void readMatrix(Line line, boolean directed) {
    if (text.length() != bit / BITS + characters(directed ? size * size : size * (size - 1) / 2)) {
      throw fault(line);
    }
    for (long row = 0; row < size; row++) {
      for (long col = 0; col < (directed ? size : row); col++) {
        if (take(1, line) == 1) {
          add(directed ? row : col, directed ? col : row);
        }
      }
    }
  }

  private void readSparse(Line line, boolean incremental) {
    int width = size <= 1 ? 0 : Long.SIZE - Long.numberOfLeadingZeros(size - 1);
    long vertex = 0;
    while (bit + 1 + width <= (long) BITS * text.length()) {
      vertex += take(1, line);
      long other = take(width, line);
      if (other > vertex) {
        vertex = other;
      } else if (vertex < size) {
        add(other, vertex);
      }
      // Only the padding of the last character may lead past the last vertex.
      if (vertex >= size && bit <= (long) BITS * (text.length() - 1)) {
        throw fault(line);
      }
    }
    if (incremental) {
      Set<Long> kept = new LinkedHashSet<>();
      for (int at = 0; at < edgeCount; at++) {
        if (!kept.remove(edges[at])) {
          kept.add(edges[at]);
        }
      }
      edgeCount = 0;
      kept.forEach(edge -> edges[edgeCount++] = edge);
    }
  }

  private void add(long from, long to) {
    if (edgeCount == edges.length) {
      edges = Arrays.copyOf(edges, 2 * edgeCount);
    }
    edges[edgeCount++] = from << Integer.SIZE | to;
  }

  private long take(int bits, Line line) {
    long value = 0;
    for (long end = bit + bits; bit < end; bit++) {
      int six = bit / BITS < text.length() ? text.charAt((int) (bit / BITS)) - '?' : -1;
      if (six < 0 || six > LONGER) {
        throw fault(line);
      }
      value = value << 1 | (six >> (BITS - 1 - (int) (bit % BITS)) & 1);
    }
    return value;
  }

  private static InputException fault(Line line) {
    return line.error(
        quote(line.text())
            + " is no graph6 or sparse6, as its length or characters show; write the graph again,"
            + " or put # before a title");
  }
}
