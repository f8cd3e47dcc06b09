package knights.cli.plot;

import static knights.cli.picture.Lettering.FAINT_INK;
import static knights.cli.picture.Lettering.INK;
import static knights.cli.picture.Lettering.font;

import java.awt.BasicStroke;
import java.awt.Color;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;
import knights.cli.picture.PictureFormat;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;

/** The look of every chart. */
final class ChartStyle {
  /** Okabe and Ito's colours, which colour-blind readers tell apart, less their pale yellow. */
  private static final int[] COLOURS = {
    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000
  };

  private static final Color GRID = new Color(0xE4E4E4);

  private ChartStyle() {}

  static Color colour(int series) {
    return new Color(COLOURS[series % COLOURS.length]);
  }

  static NumberFormat numbers(String pattern) {
    return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
  }

  /** A linear axis that spans its data, with ticks at whole numbers only if {@code whole}. */
  static NumberAxis axis(String label, boolean whole) {
    NumberAxis axis = new NumberAxis(label);
    axis.setAutoRangeIncludesZero(false);
    axis.setAutoRangeMinimumSize(whole ? 2 : 1e-3);
    axis.setStandardTickUnits(new NumberTickUnitSource(whole, numbers("#,##0.###")));
    // Wide insets make the library space its ticks further apart.
    axis.setTickLabelInsets(new RectangleInsets(5, 6, 5, 6));
    return styled(axis);
  }

  static <T extends ValueAxis> T styled(T axis) {
    axis.setLabelFont(font(15));
    axis.setLabelPaint(INK);
    axis.setTickLabelFont(font(13));
    axis.setTickLabelPaint(INK);
    axis.setAxisLinePaint(INK);
    axis.setTickMarkPaint(INK);
    axis.setTickMarkOutsideLength(4);
    return axis;
  }

  /** Frames a plot, with a legend on its right if {@code legend}. */
  static JFreeChart chart(String title, XYPlot plot, boolean legend) {
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setDomainGridlinePaint(GRID);
    plot.setRangeGridlinePaint(GRID);
    plot.setDomainGridlineStroke(new BasicStroke(0.7f));
    plot.setRangeGridlineStroke(new BasicStroke(0.7f));
    JFreeChart chart = new JFreeChart(title, font(16), plot, legend);
    chart.getTitle().setPaint(INK);
    chart.getTitle().setPadding(new RectangleInsets(2, 2, 8, 2));
    chart.setBackgroundPaint(null);
    chart.setPadding(new RectangleInsets(8, 4, 4, 8));
    chart.setRenderingHints(PictureFormat.hints());
    if (legend) {
      LegendTitle key = chart.getLegend();
      key.setPosition(RectangleEdge.RIGHT);
      key.setBackgroundPaint(null);
      key.setItemFont(font(13));
      key.setItemPaint(INK);
      key.setItemLabelPadding(new RectangleInsets(1.5, 4, 1.5, 2));
    }
    return chart;
  }

  /** Adds a remark under a chart. */
  static void footnote(JFreeChart chart, String text) {
    TextTitle note = new TextTitle(text, font(12));
    note.setPaint(FAINT_INK);
    note.setPosition(RectangleEdge.BOTTOM);
    chart.addSubtitle(note);
  }
}
