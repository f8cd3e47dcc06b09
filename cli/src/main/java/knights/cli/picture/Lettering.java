package knights.cli.picture;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.util.List;
import java.util.Locale;
import knights.cli.terminal.Failure;

/** The text in pictures. */
public final class Lettering {
  /** Faces with the same widths, so that an SVG looks alike whichever its reader has. */
  static final List<String> FACES = List.of("Liberation Sans", "Arial", "Helvetica");

  public static final Color INK = new Color(0x222222);
  public static final Color FAINT_INK = new Color(0x666666);

  /** How far below the middle of a digit its baseline is, in font sizes. */
  private static final double BASELINE = 0.36;

  private Lettering() {}

  public static Font font(int size) {
    String installed =
        FACES.stream()
            .filter(face -> new Font(face, Font.PLAIN, 1).getFamily(Locale.ROOT).equals(face))
            .findFirst()
            .orElse(Font.SANS_SERIF);
    return new Font(installed, Font.PLAIN, size);
  }

  /** Writes a text whose middle is at a place. An SVG leaves the measuring to its reader. */
  public static void centre(
      Graphics2D pen, String text, double x, double y, int size, Color colour) {
    pen.setColor(colour);
    if (pen instanceof SvgGraphics svg) {
      svg.text(text, x, y + BASELINE * size, size, true);
    } else {
      pen.setFont(font(size));
      double width = pen.getFont().getStringBounds(text, pen.getFontRenderContext()).getWidth();
      pen.drawString(text, (float) (x - width / 2), (float) (y + BASELINE * size));
    }
  }

  /** Returns a user's text with spaces for the characters that a picture cannot hold. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ");
  }

  /** Refuses to go on where Java cannot measure text, as on a server without fonts. */
  public static void requireFonts() {
    try {
      font(1).getStringBounds("0", new FontRenderContext(null, true, true));
    } catch (LinkageError | InternalError | RuntimeException e) {
      throw Failure.notDone(
          "Java finds no fonts, and only a board as .svg can do without; on Debian or Ubuntu:"
              + " apt-get install fontconfig libharfbuzz0b fonts-liberation");
    }
  }
}
