package knights.cli.journey;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import knights.cli.question.Words;
import knights.cli.terminal.Spelling;
import knights.cli.text.Format;
import knights.engine.journey.Journey;
import knights.engine.journey.JourneyPiece;
import knights.engine.journey.JourneySolver;
import knights.engine.journey.RouteListener;

/**
 * Spells the rows of {@code journey}. They go straight into bytes on every thread, since a general
 * writer takes longer over a row than the solver over a small board.
 */
final class JourneyRows {
  /** The longest word of a route, with its space: {@code " ewv4000"}. */
  static final int MAX_WORD_BYTES = 8;

  private final Format format;
  private final boolean routes;

  /** What stands before a solved board's size, time and swaps, and before and after its route. */
  private final byte[][] between;

  JourneyRows(Format format, boolean routes) {
    this.format = format;
    this.routes = routes;
    String template =
        switch (format) {
          case CSV -> ",@,@,@,ok," + (routes ? ",@" : "@") + "\n";
          case JSON ->
              ",'size':@,'time':@,'swaps':@,'status':'ok','note':null"
                  + (routes ? ",'route':'@'}" : "@}");
          case TEXT -> " (@): @ seconds, @" + (routes ? "\n  @" : "@") + "\n";
        };
    String[] parts = template.replace('\'', '"').split("@", -1);
    between = new byte[parts.length][];
    for (int part = 0; part < parts.length; part++) {
      between[part] = parts[part].getBytes(UTF_8);
    }
  }

  String header() {
    return switch (format) {
      case CSV -> "file,board,size,time,swaps,status,note" + (routes ? ",route\n" : "\n");
      case JSON -> "[";
      case TEXT -> "";
    };
  }

  String footer() {
    return format == Format.JSON ? "\n]\n" : "";
  }

  /** Returns what a row of a file starts with, up to the board's number. */
  byte[] start(String file, boolean firstRow) {
    String start =
        switch (format) {
          case CSV -> quoted(file) + ",";
          case JSON -> (firstRow ? "" : ",") + "\n{\"file\":" + quoted(file) + ",\"board\":";
          case TEXT -> quoted(file) + ", board ";
        };
    return start.getBytes(UTF_8);
  }

  /** Adds the rest of the row of the board that a solver has just solved. */
  void solved(ByteText out, int size, Journey journey, JourneySolver solver) {
    out.add(between[0]).number(size);
    if (format == Format.TEXT) {
      out.add('x').number(size);
    }
    out.add(between[1]).number(journey.time()).add(between[2]).number(journey.swaps());
    if (format == Format.TEXT) {
      out.add(journey.swaps() == 1 ? " swap" : " swaps");
    }
    out.add(between[3]);
    if (routes) {
      out.reserve((journey.time() + 2) * MAX_WORD_BYTES);
      solver.route(new RouteWords(out, size));
    }
    out.add(between[4]);
  }

  /** Returns the rest of an invalid board's row. */
  String invalid(int size, String note) {
    boolean sized = size != JourneyBoard.NO_SIZE;
    return switch (format) {
      case CSV ->
          "," + (sized ? size : "") + ",,,invalid," + quoted(note) + (routes ? ",\n" : "\n");
      case JSON ->
          (",\"size\":" + (sized ? size : "null") + ",\"time\":null,\"swaps\":null")
              + (",\"status\":\"invalid\",\"note\":" + quoted(note))
              + (routes ? ",\"route\":null}" : "}");
      case TEXT -> " is invalid: " + quoted(note) + "\n";
    };
  }

  /** In CSV, semicolons and tabs are quoted too, for spreadsheets that split at them. */
  private String quoted(String text) {
    return switch (format) {
      case CSV ->
          text.chars().anyMatch(c -> ",;\"\t\r\n".indexOf(c) >= 0)
              ? '"' + text.replace("\"", "\"\"") + '"'
              : text;
      case JSON -> '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
      case TEXT -> text.replaceAll("\\p{Cc}", "?");
    };
  }

  /** Writes a route as words: {@code rook a3 a1 knight b3}. */
  private static final class RouteWords implements RouteListener {
    private static final byte[][] FILES = new byte[JourneySolver.MAX_SIZE][];

    static {
      for (int col = 0; col < FILES.length; col++) {
        FILES[col] = (" " + Words.fileName(col)).getBytes(UTF_8);
      }
    }

    private final ByteText out;
    private final int size;
    private String gap = "";

    RouteWords(ByteText out, int size) {
      this.out = out;
      this.size = size;
    }

    @Override
    public void piece(JourneyPiece piece) {
      out.add(gap).add(Spelling.spell(piece));
      gap = " ";
    }

    @Override
    public void square(int row, int col) {
      out.add(FILES[col]).number(size - row);
    }
  }
}
