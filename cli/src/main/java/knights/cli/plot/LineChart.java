package knights.cli.plot;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import knights.cli.picture.Lettering;
import knights.engine.board.BadInputException;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Gathers the series of a line chart. */
final class LineChart {
  /** A longer series has no markers: they would run together. */
  private static final int MAX_MARKED_POINTS = 60;

  /** More would not fit in the legend. */
  private static final int MAX_SERIES = 16;

  private static final float MARKER_RADIUS = 3.5f;
  private static final int MARKER_SHAPES = 5;
  private static final BasicStroke SOLID =
      new BasicStroke(1.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  private static final BasicStroke DASHED =
      new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {5}, 0);

  private final XYSeriesCollection data = new XYSeriesCollection();
  private final XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer();

  LineChart() {
    renderer.setDrawSeriesLineAsPath(true);
    renderer.setDrawOutlines(false);
    renderer.setLegendLine(new Line2D.Double(-10, 0, 10, 0));
  }

  /** Adds a series, in the colour and with the marker numbered {@code look}. */
  void add(XYSeries series, int look) {
    int index = data.getSeriesCount();
    if (index == MAX_SERIES) {
      throw new BadInputException(
          "a chart holds "
              + MAX_SERIES
              + " lines, and these rows need more; choose with --board or --graph");
    }
    data.addSeries(series);
    renderer.setSeriesPaint(index, ChartStyle.colour(look));
    renderer.setSeriesShape(index, marker(look));
    renderer.setSeriesStroke(index, SOLID);
    renderer.setSeriesShapesVisible(index, series.getItemCount() <= MAX_MARKED_POINTS);
  }

  /** Adds a series of values that are not exact, with dashes and hollow markers. */
  void addHollow(XYSeries series, int look) {
    add(series, look);
    dashLast();
    int index = data.getSeriesCount() - 1;
    renderer.setSeriesShape(index, new BasicStroke(1).createStrokedShape(marker(look)));
  }

  /** Markers differ too, for print in grey, and for more series than there are colours. */
  private static Shape marker(int series) {
    float r = MARKER_RADIUS;
    return switch (series % MARKER_SHAPES) {
      case 0 -> new Ellipse2D.Float(-r, -r, 2 * r, 2 * r);
      case 1 -> new Rectangle2D.Float(-r + 0.5f, -r + 0.5f, 2 * r - 1, 2 * r - 1);
      case 2 -> ShapeUtils.createUpTriangle(r + 0.5f);
      case 3 -> ShapeUtils.createDiamond(r + 1);
      default -> ShapeUtils.createDownTriangle(r + 0.5f);
    };
  }

  /** Draws the series that was added last with dashes. */
  void dashLast() {
    renderer.setSeriesStroke(data.getSeriesCount() - 1, DASHED);
  }

  /** Adds a dashed line to compare the others with. */
  void addGuide(XYSeries series) {
    int index = data.getSeriesCount();
    data.addSeries(series);
    renderer.setSeriesPaint(index, Lettering.FAINT_INK);
    dashLast();
    renderer.setSeriesShapesVisible(index, false);
  }

  /** A chart of the series against whole numbers. */
  JFreeChart chart(String title, String across, ValueAxis up) {
    XYPlot plot = new XYPlot(data, ChartStyle.axis(across, true), up, renderer);
    JFreeChart chart = ChartStyle.chart(title, plot, true);
    // A grid line at 0 would otherwise paint over the axis.
    plot.setAxisOffset(new RectangleInsets(0, 1, 1, 0));
    return chart;
  }

  /** The same on a log scale, for series whose values are logarithms to base 10. */
  JFreeChart logChart(String title, String across, String up) {
    double least = data.getRangeLowerBound(false);
    double most = data.getRangeUpperBound(false);
    return chart(title, across, ChartStyle.styled(new PowerAxis(up, least, most)));
  }
}
