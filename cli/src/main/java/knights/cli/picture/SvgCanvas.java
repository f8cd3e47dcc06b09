package knights.cli.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Streams SVG with real text. Lines of one pen share a path, at a few bytes for each move. */
final class SvgCanvas implements Canvas {
  /** XML parsers refuse very long attributes, so a path is ended at about this length. */
  private static final int PATH_CHARS = 1 << 16;

  /** How far below the middle of a digit its baseline is, in font sizes. */
  private static final double BASELINE = 0.36;

  private final OutputStream out;
  private final StringBuilder path = new StringBuilder();
  private @Nullable Pen pathPen;
  private long endX;
  private long endY;

  SvgCanvas(OutputStream out, int width, int height, String title) throws IOException {
    this.out = out;
    write("<svg xmlns=\"http://www.w3.org/2000/svg\"" + size(width, height));
    write(" viewBox=\"0 0 " + width + " " + height + "\" stroke-linejoin=\"round\"");
    write(" font-family=\"sans-serif\" text-anchor=\"middle\">\n");
    if (!title.isEmpty()) {
      write("<title>" + escape(title) + "</title>\n");
    }
  }

  @Override
  public void rectangle(int x, int y, int width, int height, int colour) throws IOException {
    element("<rect" + number("x", x) + number("y", y) + size(width, height) + fill(colour) + "/>");
  }

  @Override
  public void disc(double x, double y, double radius, int colour) throws IOException {
    element(
        "<circle" + number("cx", x) + number("cy", y) + number("r", radius) + fill(colour) + "/>");
  }

  @Override
  public void line(double fromX, double fromY, double toX, double toY, Pen pen) throws IOException {
    if (!pen.equals(pathPen) || path.length() > PATH_CHARS) {
      endPath();
      pathPen = pen;
    }
    if (path.isEmpty() || tenths(fromX) != endX || tenths(fromY) != endY) {
      endX = tenths(fromX);
      endY = tenths(fromY);
      path.append('M').append(spell(endX)).append(' ').append(spell(endY));
    }
    path.append('l').append(spell(tenths(toX) - endX));
    path.append(' ').append(spell(tenths(toY) - endY));
    endX = tenths(toX);
    endY = tenths(toY);
  }

  @Override
  public void text(double x, double y, int size, int colour, String text) throws IOException {
    String place = number("x", x) + number("y", y + BASELINE * size);
    element(
        "<text"
            + place
            + number("font-size", size)
            + fill(colour)
            + ">"
            + escape(text)
            + "</text>");
  }

  @Override
  public void finish() throws IOException {
    element("</svg>");
    out.flush();
  }

  private void element(String text) throws IOException {
    endPath();
    write(text + "\n");
  }

  private void endPath() throws IOException {
    if (pathPen != null) {
      write("<path fill=\"none\" stroke=\"" + hex(pathPen.colour()) + "\"");
      write(number("stroke-width", pathPen.width()));
      write(pathPen.dashed() ? number("stroke-dasharray", 2 * pathPen.width()) : "");
      write(" d=\"" + path + "\"/>\n");
      path.setLength(0);
      pathPen = null;
    }
  }

  private void write(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
  }

  private static String size(int width, int height) {
    return number("width", width) + number("height", height);
  }

  private static String number(String name, double value) {
    return " " + name + "=\"" + spell(tenths(value)) + "\"";
  }

  private static String fill(int colour) {
    return " fill=\"" + hex(colour) + "\"";
  }

  private static String hex(int colour) {
    return "#" + Integer.toHexString(0x1000000 | colour).substring(1);
  }

  private static long tenths(double value) {
    return Math.round(value * 10);
  }

  private static String spell(long tenths) {
    long size = Math.abs(tenths);
    return (tenths < 0 ? "-" : "") + size / 10 + (size % 10 == 0 ? "" : "." + size % 10);
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("]]>", "]]&gt;");
  }
}
