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
import org.jspecify.annotations.Nullable;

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
    Line line = advance();
    if (line != null) {
      fill(graph, line);
    }
    return line != null;
  }

  /** Reads the next graph, and returns its line without blanks or a header; null at the end. */
  @Nullable Line advance() {
    Line line;
    do {
      line = input.nextLine();
      if (line == null) {
        return null;
      }
      text = Cells.strip(line.text());
      text = text.startsWith(">>") ? text.substring(text.indexOf("<<") + 2) : text;
    } while (text.isEmpty() || (text.charAt(0) < '?' && isNoGraph(line)));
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
    return line.withText(text);
  }

  /** Puts the last graph into a draft. */
  void fill(GraphDraft graph, Line line) {
    graph.startsAt(line);
    GraphDraft.Tie tie = text.charAt(0) == '&' ? GraphDraft.Tie.ARC : GraphDraft.Tie.MUTUAL;
    graph.declareTie(tie);
    for (int at = 0; at < edgeCount; at++) {
      graph.add(name((int) (edges[at] >> Integer.SIZE)), name((int) edges[at]), tie, line);
    }
    graph.declare(0, size);
  }

  /** Returns the last graph as bitsets, if it is undirected and simple, with 1 to 64 vertices. */
  long @Nullable [] neighbours() {
    if (size < 1 || size > Long.SIZE || text.charAt(0) == '&') {
      return null;
    }
    long[] neighbours = new long[(int) size];
    for (int at = 0; at < edgeCount; at++) {
      int from = (int) (edges[at] >> Integer.SIZE);
      int to = (int) edges[at];
      if (from == to || (neighbours[from] & (1L << to)) != 0) {
        return null;
      }
      neighbours[from] |= 1L << to;
      neighbours[to] |= 1L << from;
    }
    return neighbours;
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
    // Row after row is spelt, whole if the graph is directed, and else up to the diagonal.
    long row = 0;
    long rowStart = 0;
    int first = (int) (bit / BITS);
    for (int at = first; at < text.length(); at++) {
      for (int ones = six(at, line); ones != 0; ones ^= Integer.highestOneBit(ones)) {
        long place = (at - first + 1L) * BITS - Integer.SIZE + Integer.numberOfLeadingZeros(ones);
        while (place >= rowStart + (directed ? size : row)) {
          rowStart += directed ? size : row;
          row++;
        }
        if (row < size) {
          add(directed ? row : place - rowStart, directed ? place - rowStart : row);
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
    for (long end = bit + bits; bit < end; ) {
      int left = BITS - (int) (bit % BITS);
      int taken = (int) Math.min(left, end - bit);
      int digits = (six((int) (bit / BITS), line) >> (left - taken)) & ((1 << taken) - 1);
      value = (value << taken) | digits;
      bit += taken;
    }
    return value;
  }

  private int six(int at, Line line) {
    int six = at < text.length() ? text.charAt(at) - '?' : -1;
    if (six < 0 || six > LONGER) {
      throw fault(line);
    }
    return six;
  }

  private static InputException fault(Line line) {
    return line.error(
        quote(line.text())
            + " is no graph6 or sparse6, as its length or characters show; write the graph again,"
            + " or put # before a title");
  }
}
