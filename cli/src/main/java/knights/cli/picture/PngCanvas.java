package knights.cli.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import knights.cli.terminal.Failure;

/** Draws with Java 2D, and writes a PNG file that holds no date. */
final class PngCanvas implements Canvas {
  private final OutputStream out;
  private final BufferedImage image;
  private final Graphics2D graphics;

  PngCanvas(OutputStream out, int width, int height, int zoom) {
    this.out = out;
    try {
      image = new BufferedImage(width * zoom, height * zoom, BufferedImage.TYPE_3BYTE_BGR);
      graphics = image.createGraphics();
      // This loads the fonts, which small installations of Java lack.
      graphics.getFontMetrics();
    } catch (LinkageError | InternalError | RuntimeException e) {
      throw Failure.notDone("this Java has no graphics or no fonts to draw a PNG with: use .svg");
    }
    graphics.scale(zoom, zoom);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  @Override
  public void rectangle(int x, int y, int width, int height, int colour) {
    graphics.setColor(new Color(colour));
    graphics.fillRect(x, y, width, height);
  }

  @Override
  public void disc(double x, double y, double radius, int colour) {
    graphics.setColor(new Color(colour));
    graphics.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
  }

  @Override
  public void line(double fromX, double fromY, double toX, double toY, Pen pen) {
    float width = (float) pen.width();
    graphics.setColor(new Color(pen.colour()));
    graphics.setStroke(
        pen.dashed()
            ? new BasicStroke(
                width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {2 * width}, 0)
            : new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(new Line2D.Double(fromX, fromY, toX, toY));
  }

  @Override
  public void text(double x, double y, int size, int colour, String text) {
    Font font = new Font(Font.SANS_SERIF, Font.PLAIN, size);
    Rectangle2D bounds = font.getStringBounds(text, graphics.getFontRenderContext());
    graphics.setColor(new Color(colour));
    graphics.setFont(font);
    graphics.drawString(text, (float) (x - bounds.getCenterX()), (float) (y - bounds.getCenterY()));
  }

  @Override
  public void finish() throws IOException {
    graphics.dispose();
    // ImageIO would otherwise buffer in a temporary file.
    try (ImageOutputStream buffered = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", buffered);
    }
    out.flush();
  }
}
