package knights.cli.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.text.TextUtils;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** One picture: charts of the same size, two abreast. Nothing in its bytes depends on the run. */
public record Plate(List<JFreeChart> panels, int panelWidth, int panelHeight) {
  /** More would not be readable on a page. */
  static final int MAX_PANELS = 12;

  private static final int ABREAST = 2;

  /** Pixels of a PNG to a unit of the drawing: about 300 dots an inch across a page. */
  private static final int PNG_SCALE = 3;

  static {
    // The workaround draws upright labels as outlines, which nobody can search or edit.
    TextUtils.setUseDrawRotatedStringWorkaround(false);
  }

  /** A plate of charts with axes. */
  static Plate of(List<JFreeChart> panels) {
    return panels.size() == 1 ? new Plate(panels, 660, 440) : new Plate(panels, 520, 400);
  }

  /** Refuses data that would need too many panels. */
  static void requireRoom(int panels) {
    if (panels > MAX_PANELS) {
      throw new IllegalArgumentException(
          "these rows need "
              + panels
              + " panels, and a picture holds "
              + MAX_PANELS
              + "; choose with --board, --kind, --piece or --shape");
    }
  }

  /** Text is measured in fractions of a pixel, so that PNG and SVG are laid out alike. */
  static RenderingHints hints() {
    RenderingHints hints =
        new RenderingHints(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    hints.put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    hints.put(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    return hints;
  }

  /** Replaces the title of the only panel; an empty one takes no room. */
  public void retitle(String title) {
    if (panels.size() > 1 && !title.isEmpty()) {
      throw new IllegalArgumentException(
          "--title is for a picture of one panel, and this has " + panels.size());
    }
    for (JFreeChart panel : panels) {
      panel.getTitle().setText(title);
      panel.getTitle().setVisible(!title.isEmpty());
    }
  }

  private Dimension size() {
    int down = (panels.size() + ABREAST - 1) / ABREAST;
    return new Dimension(Math.min(ABREAST, panels.size()) * panelWidth, down * panelHeight);
  }

  private void draw(Graphics2D pen) {
    pen.setColor(Color.WHITE);
    pen.fillRect(0, 0, size().width, size().height);
    for (int at = 0; at < panels.size(); at++) {
      int left = at % ABREAST * panelWidth;
      int top = at / ABREAST * panelHeight;
      panels.get(at).draw(pen, new Rectangle2D.Double(left, top, panelWidth, panelHeight));
    }
  }

  public void writePng(OutputStream out) throws IOException {
    BufferedImage image =
        new BufferedImage(
            size().width * PNG_SCALE, size().height * PNG_SCALE, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.scale(PNG_SCALE, PNG_SCALE);
    draw(pen);
    pen.dispose();
    try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", stream);
    }
  }

  public void writeSvg(OutputStream out) throws IOException {
    SVGGeneratorContext context;
    try {
      context =
          SVGGeneratorContext.createDefault(
              DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument());
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("the JDK's XML support refuses its own defaults", e);
    }
    context.setComment(null);
    context.setPrecision(2);
    SVGGraphics2D pen = new SVGGraphics2D(context, false);
    pen.setSVGCanvasSize(size());
    draw(pen);
    Element root = pen.getRoot();
    root.setAttribute("viewBox", "0 0 " + size().width + " " + size().height);
    // Batik names only the face that this machine has; a reader's machine may have another.
    NodeList parts = root.getElementsByTagName("*");
    for (int at = 0, all = parts.getLength(); at < all; at++) {
      ((Element) parts.item(at)).removeAttribute("font-family");
    }
    root.setAttribute("font-family", "'" + String.join("', '", Style.FACES) + "', sans-serif");
    Writer text = new OutputStreamWriter(out, UTF_8);
    pen.stream(root, text, false, false);
    text.flush();
  }
}
