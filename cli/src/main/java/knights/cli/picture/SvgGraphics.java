package knights.cli.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.text.AttributedCharacterIterator;
import org.apache.batik.ext.awt.g2d.AbstractGraphics2D;
import org.apache.batik.ext.awt.g2d.GraphicContext;

/**
 * Streams shapes and text in plain colours as SVG, without clipping. Batik's own generator needs
 * fonts even for a board, and a server may lack them. It also makes a big tour twice as large.
 */
final class SvgGraphics extends AbstractGraphics2D {
  /** For each kind of {@link PathIterator} segment: its letter, and its number of points. */
  private static final String LETTERS = "Mlqcz";

  private static final int[] POINTS = {1, 1, 2, 3, 0};

  private final PrintWriter out;

  SvgGraphics(OutputStream stream, Dimension size) {
    super(false);
    gc = new GraphicContext();
    out = new PrintWriter(stream, false, UTF_8);
    out.print("<svg xmlns=\"http://www.w3.org/2000/svg\" stroke-linejoin=\"round\"");
    out.print(number("width", size.width) + number("height", size.height));
    out.print(" viewBox=\"0 0 " + size.width + " " + size.height + "\"");
    out.print(" font-family=\"" + String.join(", ", Lettering.FACES) + ", sans-serif\">\n");
  }

  private SvgGraphics(SvgGraphics parent) {
    super(parent);
    out = parent.out;
  }

  void finish() {
    out.append("</svg>\n").flush();
  }

  @Override
  public void fill(Shape shape) {
    if (shape instanceof Ellipse2D disc && disc.getWidth() == disc.getHeight()) {
      out.print("<circle" + number("cx", disc.getCenterX()) + number("cy", disc.getCenterY()));
      out.print(number("r", disc.getWidth() / 2) + colour("fill") + placement() + "/>\n");
    } else {
      path(colour("fill"), shape);
    }
  }

  @Override
  public void draw(Shape shape) {
    BasicStroke stroke = (BasicStroke) getStroke();
    float[] dashes = stroke.getDashArray();
    path(
        " fill=\"none\""
            + colour("stroke")
            + number("stroke-width", stroke.getLineWidth())
            + (stroke.getEndCap() == BasicStroke.CAP_ROUND ? " stroke-linecap=\"round\"" : "")
            + (dashes == null ? "" : number("stroke-dasharray", dashes[0])),
        shape);
  }

  @Override
  public void drawString(String text, float x, float y) {
    text(text, x, y, getFont().getSize(), false);
  }

  void text(String text, double x, double y, int size, boolean centred) {
    out.print("<text" + number("x", x) + number("y", y) + number("font-size", size));
    out.print((centred ? " text-anchor=\"middle\"" : "") + colour("fill") + placement() + ">");
    out.print(text.replace("&", "&amp;").replace("<", "&lt;").replace("]]>", "]]&gt;"));
    out.print("</text>\n");
  }

  /** Each point but a start is relative to the last, at a few bytes for each move of a tour. */
  private void path(String style, Shape shape) {
    StringBuilder data = new StringBuilder();
    double[] points = new double[6];
    long[] last = new long[2];
    for (PathIterator it = shape.getPathIterator(getTransform()); !it.isDone(); it.next()) {
      int kind = it.currentSegment(points);
      data.append(LETTERS.charAt(kind));
      for (int i = 0; i < 2 * POINTS[kind]; i++) {
        long place = hundredths(points[i]);
        data.append(i == 0 ? "" : " ");
        data.append(spell(kind == PathIterator.SEG_MOVETO ? place : place - last[i % 2]));
        if (i >= 2 * POINTS[kind] - 2) {
          last[i % 2] = place;
        }
      }
    }
    if (!data.isEmpty()) {
      out.print("<path" + style + " d=\"" + data + "\"/>\n");
    }
  }

  private String placement() {
    AffineTransform transform = getTransform();
    double[] matrix = new double[6];
    transform.getMatrix(matrix);
    StringBuilder terms = new StringBuilder();
    for (double term : matrix) {
      terms.append(' ').append(spell(hundredths(term)));
    }
    return transform.isIdentity() ? "" : " transform=\"matrix(" + terms.substring(1) + ")\"";
  }

  private String colour(String role) {
    Color colour = (Color) getPaint();
    String hex = Integer.toHexString(0xff000000 | colour.getRGB()).substring(2);
    String opacity = colour.getAlpha() == 255 ? "" : number("opacity", colour.getAlpha() / 255.0);
    return " " + role + "=\"#" + hex + "\"" + opacity;
  }

  private static String number(String name, double value) {
    return " " + name + "=\"" + spell(hundredths(value)) + "\"";
  }

  private static long hundredths(double value) {
    return Math.round(value * 100);
  }

  private static String spell(long hundredths) {
    return hundredths % 100 == 0
        ? Long.toString(hundredths / 100)
        : BigDecimal.valueOf(hundredths, 2).toPlainString();
  }

  @Override
  public Graphics create() {
    return new SvgGraphics(this);
  }

  @Override
  public void dispose() {}

  @Override
  public FontMetrics getFontMetrics(Font font) {
    Graphics2D ruler = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    ruler.setRenderingHints(getRenderingHints());
    return ruler.getFontMetrics(font);
  }

  // No picture has bitmaps or styled text.

  @Override
  public void drawString(AttributedCharacterIterator text, float x, float y) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean drawImage(
      Image image, int x, int y, int width, int height, ImageObserver observer) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void copyArea(int x, int y, int width, int height, int right, int down) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void setXORMode(Color colour) {
    throw new UnsupportedOperationException();
  }

  @Override
  public GraphicsConfiguration getDeviceConfiguration() {
    throw new UnsupportedOperationException();
  }
}
