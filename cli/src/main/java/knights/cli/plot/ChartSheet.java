package knights.cli.plot;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import knights.cli.counts.Topic;
import knights.cli.picture.Lettering;
import knights.cli.picture.Picture;
import knights.engine.board.BadInputException;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.text.TextUtils;

/** Charts of the same size, two abreast. */
record ChartSheet(List<JFreeChart> panels, int panelWidth, int panelHeight) implements Picture {
  /** More would not be readable on a page. */
  private static final int MAX_PANELS = 12;

  private static final int ABREAST = 2;

  static {
    // The workaround draws upright labels as outlines, which nobody can search or edit.
    TextUtils.setUseDrawRotatedStringWorkaround(false);
  }

  /** A plate of charts with axes. */
  static ChartSheet of(List<JFreeChart> panels) {
    return panels.size() == 1 ? new ChartSheet(panels, 660, 440) : new ChartSheet(panels, 520, 400);
  }

  /** A plate with a panel for each topic. */
  static <T> ChartSheet of(Map<Topic, T> topics, BiFunction<Topic, T, JFreeChart> panel) {
    requireRoom(topics.size());
    return of(
        topics.entrySet().stream().map(it -> panel.apply(it.getKey(), it.getValue())).toList());
  }

  /** Refuses data that would need too many panels. */
  static void requireRoom(int panels) {
    if (panels > MAX_PANELS) {
      String cause = "these rows need " + panels + " panels, and a picture holds " + MAX_PANELS;
      throw new BadInputException(cause + "; choose with --board, --kind, --piece or --shape");
    }
  }

  /** Replaces the title of the only panel, if one is given; an empty one takes no room. */
  ChartSheet titled(Optional<String> title) {
    if (panels.size() > 1 && !title.orElse("").isEmpty()) {
      throw new BadInputException(
          "--title is for a picture of one panel, and this has "
              + panels.size()
              + "; choose one with an option such as --kind, or leave --title out");
    }
    for (JFreeChart panel : panels) {
      title.map(Lettering::printable).ifPresent(panel.getTitle()::setText);
      panel.getTitle().setVisible(!panel.getTitle().getText().isEmpty());
    }
    return this;
  }

  @Override
  public Dimension size() {
    int down = (panels.size() + ABREAST - 1) / ABREAST;
    return new Dimension(Math.min(ABREAST, panels.size()) * panelWidth, down * panelHeight);
  }

  @Override
  public void paint(Graphics2D pen) {
    for (int at = 0; at < panels.size(); at++) {
      int left = at % ABREAST * panelWidth;
      int top = at / ABREAST * panelHeight;
      panels.get(at).draw(pen, new Rectangle2D.Double(left, top, panelWidth, panelHeight));
    }
  }
}
