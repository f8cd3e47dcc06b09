package knights.cli.format.journey;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import knights.cli.text.Format;
import knights.engine.journey.Journey;

/**
 * How one format spells the rows of {@code journey}. Rows go straight into bytes on every thread,
 * since a general writer takes longer over a row than the solver over a small board.
 */
public abstract class Layout {
  /** Whether rows have a route. It goes between {@link #solved} and {@link #endSolved}. */
  final boolean routes;

  private Layout(boolean routes) {
    this.routes = routes;
  }

  public static Layout of(Format format, boolean routes) {
    return switch (format) {
      case CSV -> new Csv(routes);
      case JSON -> new Json(routes);
      case TEXT -> new Text(routes);
    };
  }

  public String header() {
    return "";
  }

  public String footer() {
    return "";
  }

  /** Adds what stands between two rows. */
  void separate(Bytes out) {}

  /** What every row of a file starts with, up to the board's number. */
  abstract String start(String file);

  abstract void solved(Bytes out, int size, Journey journey);

  abstract void endSolved(Bytes out);

  abstract void invalid(Bytes out, int size, String note);

  private static byte[] ascii(String text) {
    return text.getBytes(UTF_8);
  }

  private static final class Csv extends Layout {
    private final byte[] status = ascii(routes ? ",ok,," : ",ok,");

    Csv(boolean routes) {
      super(routes);
    }

    @Override
    public String header() {
      return "file,board,size,time,swaps,status,note" + (routes ? ",route\n" : "\n");
    }

    @Override
    String start(String file) {
      return cell(file) + ",";
    }

    @Override
    void solved(Bytes out, int size, Journey journey) {
      out.add(',').number(size).add(',').number(journey.time());
      out.add(',').number(journey.swaps()).add(status);
    }

    @Override
    void endSolved(Bytes out) {
      out.add('\n');
    }

    @Override
    void invalid(Bytes out, int size, String note) {
      out.add("," + (size == Grid.NO_SIZE ? "" : size) + ",,,invalid," + cell(note));
      out.add(routes ? ",\n" : "\n");
    }

    /** Semicolons and tabs are quoted too, for spreadsheets that split at them. */
    private static String cell(String text) {
      for (char special : ",;\"\t\r\n".toCharArray()) {
        if (text.indexOf(special) >= 0) {
          return '"' + text.replace("\"", "\"\"") + '"';
        }
      }
      return text;
    }
  }

  private static final class Json extends Layout {
    private static final byte[] SIZE = ascii(",\"size\":");
    private static final byte[] TIME = ascii(",\"time\":");
    private static final byte[] SWAPS = ascii(",\"swaps\":");

    private final byte[] status =
        ascii(",\"status\":\"ok\",\"note\":null" + (routes ? ",\"route\":\"" : ""));
    private final byte[] end = ascii(routes ? "\"}" : "}");

    Json(boolean routes) {
      super(routes);
    }

    @Override
    public String header() {
      return "[";
    }

    @Override
    public String footer() {
      return "\n]\n";
    }

    @Override
    void separate(Bytes out) {
      out.add(',');
    }

    @Override
    String start(String file) {
      return "\n{\"file\":" + string(file) + ",\"board\":";
    }

    @Override
    void solved(Bytes out, int size, Journey journey) {
      out.add(SIZE).number(size).add(TIME).number(journey.time());
      out.add(SWAPS).number(journey.swaps()).add(status);
    }

    @Override
    void endSolved(Bytes out) {
      out.add(end);
    }

    @Override
    void invalid(Bytes out, int size, String note) {
      out.add(SIZE).add(size == Grid.NO_SIZE ? "null" : Integer.toString(size));
      out.add(",\"time\":null,\"swaps\":null,\"status\":\"invalid\",\"note\":" + string(note));
      out.add(routes ? ",\"route\":null}" : "}");
    }

    private static String string(String text) {
      return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
  }

  private static final class Text extends Layout {
    Text(boolean routes) {
      super(routes);
    }

    @Override
    String start(String file) {
      return printable(file) + ", board ";
    }

    @Override
    void solved(Bytes out, int size, Journey journey) {
      out.add(" (").number(size).add('x').number(size).add("): ");
      out.number(journey.time()).add(" seconds, ");
      out.number(journey.swaps()).add(journey.swaps() == 1 ? " swap" : " swaps");
      out.add(routes ? "\n  " : "");
    }

    @Override
    void endSolved(Bytes out) {
      out.add('\n');
    }

    @Override
    void invalid(Bytes out, int size, String note) {
      out.add(" is invalid: " + printable(note) + "\n");
    }

    private static String printable(String text) {
      char[] chars = text.toCharArray();
      for (int at = 0; at < chars.length; at++) {
        chars[at] = Character.isISOControl(chars[at]) ? '?' : chars[at];
      }
      return new String(chars);
    }
  }
}
