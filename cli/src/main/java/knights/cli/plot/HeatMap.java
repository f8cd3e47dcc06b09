package knights.cli.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import knights.cli.counts.CountsByStart;
import knights.cli.counts.ShownCount;
import knights.cli.counts.WrittenCount;
import knights.cli.picture.Lettering;
import knights.cli.question.Words;
import knights.engine.board.BadInputException;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;

/** Counts by start square, as a board whose squares darken with their counts. */
@SuppressWarnings("serial")
final class HeatMap extends XYPlot {
  /** One hue that only gets darker, so it reads the same in grey and to colour-blind eyes. */
  private static final int[] RAMP = {0xF4F9FD, 0xC3DBEE, 0x6BAAD3, 0x246FB0, 0x0A2F66};

  private static final int SHADES = 256;
  private static final int MAX_SQUARES = 10_000;
  private static final int PANEL_WIDTH = 620;
  private static final int BOARD_SIDE = 448;
  private static final int WIDE_BOARD = 900;
  private static final int MAX_CELL = 84;
  private static final int MIN_BOARD_HEIGHT = 200;
  private static final int MIN_CELL_FOR_TEXT = 40;
  private static final int MIN_LABEL_SPACING = 28;

  /** What the title, the axes and the colour bar need beside the board. */
  private static final int MARGIN_ACROSS = PANEL_WIDTH - BOARD_SIDE;

  private static final int MARGIN_DOWN = 100;

  /** Counts of up to this many digits are written in full. */
  private static final int FULL_DIGITS = 6;

  private static final List<String> UNITS =
      List.of("", ", in thousands", ", in millions", ", in billions", ", in trillions");

  private final CountsByStart starts;
  private final Board board;
  private final double cell;
  private final BigInteger most;

  /** Counts are shown in units of ten to this power. */
  private final int power;

  private HeatMap(CountsByStart starts) {
    this.starts = starts;
    board = starts.board();
    cell = cell(board);
    most =
        starts.counts().values().stream()
            .map(ShownCount::figure)
            .filter(Objects::nonNull)
            .map(WrittenCount::value)
            .reduce(BigInteger.ONE, BigInteger::max);
    int digits = most.toString().length();
    power = digits <= FULL_DIGITS ? 0 : (digits - 2) / 3 * 3;
  }

  /** A panel for each board. */
  static ChartSheet of(List<CountsByStart> boards) {
    ChartSheet.requireRoom(boards.size());
    int width = PANEL_WIDTH;
    int height = MIN_BOARD_HEIGHT + MARGIN_DOWN;
    for (CountsByStart starts : boards) {
      Board board = starts.board();
      if ((long) board.rows() * board.cols() > MAX_SQUARES) {
        throw new BadInputException(
            "a heat map has at most "
                + MAX_SQUARES
                + " squares, not "
                + Words.size(board)
                + "; use knights table");
      }
      width = Math.max(width, (int) (cell(board) * board.cols()) + MARGIN_ACROSS);
      height = Math.max(height, (int) (cell(board) * board.rows()) + MARGIN_DOWN);
    }
    return new ChartSheet(
        boards.stream().map(it -> new HeatMap(it).chart()).toList(), width, height);
  }

  /** The side of a square: a long board may be twice as wide as a square one. */
  private static double cell(Board board) {
    double across = board.cols() > 2 * board.rows() ? WIDE_BOARD : BOARD_SIDE;
    return Math.min(MAX_CELL, Math.min(across / board.cols(), (double) BOARD_SIDE / board.rows()));
  }

  private JFreeChart chart() {
    setDomainAxis(axis("File", board.cols(), Words::fileName));
    setRangeAxis(axis("Rank", board.rows(), rank -> Integer.toString(rank + 1)));
    setDomainGridlinesVisible(false);
    setRangeGridlinesVisible(false);
    double top = new BigDecimal(most, power).doubleValue();
    LookupPaintScale scale = new LookupPaintScale(0, top, Color.WHITE);
    for (int shade = 0; shade < SHADES; shade++) {
      scale.add(top * shade / SHADES, colour((double) shade / (SHADES - 1)));
    }
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        paint(new Square(row, col), top);
      }
    }
    JFreeChart chart = ChartStyle.chart(starts.caption(" \u00d7 "), this, false);
    String unit = power / 3 < UNITS.size() ? UNITS.get(power / 3) : ", in units of 1e" + power;
    NumberAxis axis = ChartStyle.axis("Number of " + starts.topic().tours() + unit, power == 0);
    axis.setRange(0, top);
    PaintScaleLegend bar = new PaintScaleLegend(scale, axis);
    bar.setPosition(RectangleEdge.RIGHT);
    bar.setAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
    bar.setStripWidth(14);
    bar.setSubdivisionCount(SHADES / 2);
    bar.setBackgroundPaint(null);
    bar.setMargin(new RectangleInsets(8, 6, 56, 0));
    chart.addSubtitle(bar);
    return chart;
  }

  private void paint(Square square, double top) {
    ShownCount datum = starts.counts().get(square);
    WrittenCount figure = datum == null ? null : datum.figure();
    if (figure == null) {
      boolean hole = !board.has(square);
      paint(square, hole ? new Color(0xBBBBBB) : Color.WHITE, hole ? "hole" : "?", Lettering.INK);
      return;
    }
    BigDecimal value = new BigDecimal(figure.value(), power);
    double fraction = Math.max(0, value.doubleValue() / top);

    // The largest count gets four digits, and the others as many decimals as it has.
    int decimals = power == 0 ? 0 : Math.max(1, 4 - (most.toString().length() - power));
    String text =
        value.signum() == 0 ? "0" : value.setScale(decimals, RoundingMode.HALF_UP).toPlainString();
    paint(square, colour(fraction), text, fraction > 0.6 ? Color.WHITE : Color.BLACK);
  }

  private void paint(Square square, Color ground, String text, Color ink) {
    double x = square.col();
    double y = board.rows() - 1.0 - square.row();
    BasicStroke gap = new BasicStroke((float) Math.min(1.5, cell / 20));
    addAnnotation(
        new XYBoxAnnotation(x - 0.5, y - 0.5, x + 0.5, y + 0.5, gap, Color.WHITE, ground));
    if (cell >= MIN_CELL_FOR_TEXT) {
      XYTextAnnotation label = new XYTextAnnotation(text, x, y);
      label.setFont(Lettering.font((int) Math.min(15, cell / 4)));
      label.setPaint(ink);
      addAnnotation(label);
    }
  }

  private NumberAxis axis(String label, int length, IntFunction<String> name) {
    NumberAxis axis = ChartStyle.styled(new NumberAxis(label));
    axis.setRange(-0.5, length - 0.5);
    axis.setAxisLineVisible(false);
    axis.setTickMarksVisible(false);
    axis.setTickUnit(
        new NumberTickUnit(Math.ceil(MIN_LABEL_SPACING / cell)) {
          @Override
          public String valueToString(double value) {
            return name.apply((int) Math.round(value));
          }
        });
    return axis;
  }

  /** Gives the axes whatever room would stretch the squares. */
  @Override
  protected AxisSpace calculateAxisSpace(Graphics2D pen, Rectangle2D area) {
    AxisSpace space = super.calculateAxisSpace(pen, area);
    Rectangle2D free = space.shrink(area, null);
    double side = Math.min(free.getWidth() / board.cols(), free.getHeight() / board.rows());
    double across = (free.getWidth() - side * board.cols()) / 2;
    double down = (free.getHeight() - side * board.rows()) / 2;
    space.setLeft(space.getLeft() + across);
    space.setRight(space.getRight() + across);
    space.setTop(space.getTop() + down);
    space.setBottom(space.getBottom() + down);
    return space;
  }

  private static Color colour(double fraction) {
    double place = fraction * (RAMP.length - 1);
    int stop = Math.min(RAMP.length - 2, (int) place);
    float[] from = new Color(RAMP[stop]).getRGBColorComponents(null);
    float[] to = new Color(RAMP[stop + 1]).getRGBColorComponents(null);
    for (int channel = 0; channel < from.length; channel++) {
      from[channel] += (float) (place - stop) * (to[channel] - from[channel]);
    }
    return new Color(from[0], from[1], from[2]);
  }
}
