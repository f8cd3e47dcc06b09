package knights.cli.format.graph;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import knights.cli.option.Spelling;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;
import knights.engine.board.NamedGraph;

/** A graph while it is being read, with the rules that hold in every format. */
final class GraphDraft {
  /** A header may declare this many vertices that no edge names. One makes the count 0. */
  static final int MAX_UNNAMED = 10_000;

  private final TextInput input;
  private final NamedGraph.Builder builder;
  private Line start;

  /** The two ends of each edge. They wait, so that declared vertices come first. */
  private final List<String> ends = new ArrayList<>();

  private boolean hasVertex;

  GraphDraft(String name, TextInput input) {
    this.input = input;
    builder = NamedGraph.builder(name);
    start = new Line(input.name(), 1, "");
  }

  static InputException directed(Line line) {
    return line.error("this graph is directed; only undirected graphs are counted");
  }

  /** Says where the graph begins, for messages about the whole of it. */
  void startsAt(Line line) {
    start = line;
  }

  void vertex(String name, Line place) {
    builder.vertex(checked(name, place));
    hasVertex = true;
  }

  void edge(String one, String other, Line place) {
    ends.add(checked(one, place));
    ends.add(checked(other, place));
  }

  /** Adds an edge between vertices that are numbered from 1 to {@code size}. */
  void edge(String one, String other, int size, Line place) {
    ends.add(Integer.toString(place.wholeNumber(one, "a vertex", 1, size)));
    ends.add(Integer.toString(place.wholeNumber(other, "a vertex", 1, size)));
  }

  /** Returns how many edges were given, loops and repeats included. */
  int edges() {
    return ends.size() / 2;
  }

  /** Adds the vertices that a header promised, after the edges have shown that they are real. */
  void declare(int first, int count) {
    if (count > MAX_UNNAMED && count - new HashSet<>(ends).size() > MAX_UNNAMED) {
      throw start.error("the header promises " + count + " vertices, far more than the edges name");
    }
    for (int number = 0; number < count; number++) {
      vertex(Integer.toString(first + number), start);
    }
  }

  private static String checked(String name, Line place) {
    boolean printable = !name.isBlank();
    for (int at = 0; at < name.length(); at++) {
      printable &= !Character.isISOControl(name.charAt(at)) && name.charAt(at) != '\uFFFD';
    }
    if (!printable) {
      throw place.error(
          "the name " + InputException.quote(name) + " is empty, or is not printable UTF-8 text");
    }
    return name;
  }

  NamedGraph finish() {
    if (!hasVertex && ends.isEmpty()) {
      throw start.error("this graph has no vertex");
    }
    int loops = 0;
    for (int at = 0; at < ends.size(); at += 2) {
      builder.edge(ends.get(at), ends.get(at + 1));
      loops += ends.get(at).equals(ends.get(at + 1)) ? 1 : 0;
    }
    NamedGraph graph = builder.build();
    tellDropped(loops, "loop");
    tellDropped(edges() - loops - graph.edgeCount(), "repeated edge");
    return graph;
  }

  private void tellDropped(int count, String what) {
    if (count > 0) {
      input.tell(start, "dropped " + Spelling.some(count, what) + " of this graph");
    }
  }
}
