package knights.cli.picture;

import java.io.IOException;

/** The few marks that a picture of tours is made of. Places are in pixels, colours 0xRRGGBB. */
interface Canvas {
  /** How a line is drawn. */
  record Pen(int colour, double width, boolean dashed) {}

  void rectangle(int x, int y, int width, int height, int colour) throws IOException;

  void disc(double x, double y, double radius, int colour) throws IOException;

  void line(double fromX, double fromY, double toX, double toY, Pen pen) throws IOException;

  /** Writes a text whose middle is at a place. */
  void text(double x, double y, int size, int colour, String text) throws IOException;

  /** Ends the picture, and flushes its stream. */
  void finish() throws IOException;
}
