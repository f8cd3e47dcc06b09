package knights.cli.picture;

import java.awt.Dimension;
import java.awt.Graphics2D;

/** Something that can be painted, in any {@link PictureFormat}. */
public interface Picture {
  /** Returns the size, in pixels of a screen. */
  Dimension size();

  /** Paints on a white ground. */
  void paint(Graphics2D pen);
}
