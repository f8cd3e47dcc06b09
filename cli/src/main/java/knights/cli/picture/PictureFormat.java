package knights.cli.picture;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/** The kinds of file that a picture can be. Nothing in their bytes depends on the run. */
public enum PictureFormat {
  SVG,
  PNG,
  PDF;

  /** The extensions, as a message lists them. */
  public static final String NAMES = ".svg, .png or .pdf";

  /** The longest side and the largest area, in pixels, that viewers can be trusted to open. */
  private static final int MAX_SIDE = 32_000;

  private static final long MAX_PIXELS = 1L << 26;

  /** A narrower PNG is magnified, so that it is sharp in print and on a slide. */
  private static final int LEAST_PNG_WIDTH = 1600;

  /** Returns the format of a file with this extension, if it is a picture's. */
  public static Optional<PictureFormat> of(String extension) {
    return Arrays.stream(values()).filter(it -> it.name().equalsIgnoreCase(extension)).findAny();
  }

  /** Writes a picture, and flushes the stream. */
  public void write(Picture picture, OutputStream out) throws IOException {
    if (this == SVG) {
      SvgGraphics pen = new SvgGraphics(out, picture.size());
      paint(picture, pen);
      pen.finish();
    } else {
      Lettering.requireFonts();
      if (this == PNG) {
        writePng(picture, out);
      } else {
        PdfPage.write(picture, out);
      }
    }
    out.flush();
  }

  static boolean opensAsBitmap(long width, long height) {
    return Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS;
  }

  /** Text is measured in fractions of a pixel, so that all formats are laid out alike. */
  public static RenderingHints hints() {
    RenderingHints hints =
        new RenderingHints(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    hints.put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    hints.put(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    return hints;
  }

  private static void paint(Picture picture, Graphics2D pen) {
    pen.addRenderingHints(hints());
    pen.setColor(Color.WHITE);
    pen.fillRect(0, 0, picture.size().width, picture.size().height);
    picture.paint(pen);
    pen.dispose();
  }

  private static void writePng(Picture picture, OutputStream out) throws IOException {
    int width = picture.size().width;
    int height = picture.size().height;
    // A whole factor keeps the edges of squares sharp.
    int zoom = 1;
    while (width * zoom < LEAST_PNG_WIDTH
        && opensAsBitmap(width * (zoom + 1L), height * (zoom + 1L))) {
      zoom++;
    }
    var image = new BufferedImage(width * zoom, height * zoom, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = image.createGraphics();
    pen.scale(zoom, zoom);
    paint(picture, pen);
    // ImageIO would otherwise buffer in a temporary file.
    try (var buffered = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", buffered);
    }
  }

  /** A class of its own, so that only a PDF loads PDFBox. Letters become outlines. */
  private static final class PdfPage {
    private static final float POINTS_PER_PIXEL = 0.75f;

    /** The longest side of a page that the standard allows, in points. */
    private static final float MAX_PAGE = 14_400;

    static void write(Picture picture, OutputStream out) throws IOException {
      Dimension size = picture.size();
      float scale = Math.min(POINTS_PER_PIXEL, MAX_PAGE / Math.max(size.width, size.height));
      try (PDDocument document = new PDDocument()) {
        // The default is the time of day.
        document.setDocumentId(0L);
        PDPage page = new PDPage(new PDRectangle(size.width * scale, size.height * scale));
        document.addPage(page);
        var pen = new PdfBoxGraphics2D(document, size.width, size.height);
        paint(picture, pen);
        try (var content = new PDPageContentStream(document, page)) {
          content.transform(Matrix.getScaleInstance(scale, scale));
          content.drawForm(pen.getXFormObject());
        }
        document.save(out);
      }
    }
  }
}
