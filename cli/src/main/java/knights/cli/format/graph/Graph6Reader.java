package knights.cli.format.graph;

import java.io.BufferedReader;
import java.io.StringReader;
import knights.cli.text.Cells;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.TextInput;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.graph6.Graph6Sparse6EventDrivenImporter;

/** nauty's graph6 and sparse6: a graph on each line, with vertices numbered from 0. */
record Graph6Reader(TextInput input) implements GraphReader {
  private static final int BITS_PER_CHARACTER = 6;

  /** The most vertices whose number takes one character, not four. */
  private static final int SHORT_SIZE = 62;

  @Override
  public boolean read(GraphDraft graph) {
    // nauty's own first and last words, where they were saved with its graphs.
    GraphReader.take(input, it -> it.text().startsWith(">A ") || it.text().startsWith(">Z "));
    Line line = input.nextLine();
    if (line == null) {
      return false;
    }
    String whole = Cells.strip(line.text());
    String text = whole.startsWith(">>") ? whole.substring(whole.indexOf("<<") + 2) : whole;
    if (text.startsWith("&")) {
      throw GraphDraft.directed(line);
    }
    graph.startsAt(line);
    int[] size = new int[1];
    var importer = new Graph6Sparse6EventDrivenImporter();
    importer.addVertexCountConsumer(
        count -> {
          size[0] = count;
          if (!isRightLength(text, count)) {
            throw line.error(
                "this is no graph6 or sparse6: its length does not suit the "
                    + count
                    + " vertices that it promises; if it is a title, put # before it");
          }
        });
    importer.addEdgeConsumer(edge -> graph.edge("" + edge.getFirst(), "" + edge.getSecond(), line));
    try {
      importer.importInput(new BufferedReader(new StringReader(text + "\n"), text.length() + 1));
    } catch (ImportException | IndexOutOfBoundsException e) {
      throw line.error(InputException.quote(whole) + " is neither graph6 nor sparse6");
    }
    graph.declare(0, size[0]);
    return true;
  }

  /** In graph6 the length follows from the size; in sparse6 a new vertex takes a bit at least. */
  private static boolean isRightLength(String text, long size) {
    long characters = (size * (size - 1) / 2 + BITS_PER_CHARACTER - 1) / BITS_PER_CHARACTER;
    return text.startsWith(":")
        ? size <= GraphDraft.MAX_UNNAMED + (long) BITS_PER_CHARACTER * text.length()
        : text.length() == characters + (size <= SHORT_SIZE ? 1 : 4);
  }
}
