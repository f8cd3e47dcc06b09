package knights.cli.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.function.IntFunction;
import knights.cli.option.Words;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.XYPlot;

/** A plot whose axes are a board's files and ranks, and whose squares stay square. */
@SuppressWarnings("serial")
final class BoardPlot extends XYPlot {
  private static final int MIN_CELL_FOR_TEXT = 40;
  private static final int MIN_LABEL_SPACING = 28;

  private final int rows;
  private final int cols;
  private final double cell;

  /** An empty board whose squares are about {@code cell} wide. */
  BoardPlot(Board board, double cell) {
    rows = board.rows();
    cols = board.cols();
    this.cell = cell;
    setDomainAxis(axis("File", cols, Words::fileName));
    setRangeAxis(axis("Rank", rows, rank -> Integer.toString(rank + 1)));
    setDomainGridlinesVisible(false);
    setRangeGridlinesVisible(false);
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

  void paint(Square square, Color colour) {
    double x = square.col();
    double y = rows - 1.0 - square.row();
    BasicStroke gap = new BasicStroke((float) Math.min(1.5, cell / 20));
    addAnnotation(
        new XYBoxAnnotation(x - 0.5, y - 0.5, x + 0.5, y + 0.5, gap, Color.WHITE, colour));
  }

  /** Writes on a square that has been painted, if it has room. */
  void write(Square square, String text, Color colour) {
    if (cell >= MIN_CELL_FOR_TEXT) {
      XYTextAnnotation label = new XYTextAnnotation(text, square.col(), rows - 1.0 - square.row());
      label.setFont(Lettering.font((int) Math.min(15, cell / 4)));
      label.setPaint(colour);
      addAnnotation(label);
    }
  }

  /** Gives the axes whatever room would stretch the squares. */
  @Override
  protected AxisSpace calculateAxisSpace(Graphics2D pen, Rectangle2D area) {
    AxisSpace space = super.calculateAxisSpace(pen, area);
    Rectangle2D free = space.shrink(area, null);
    double side = Math.min(free.getWidth() / cols, free.getHeight() / rows);
    double across = (free.getWidth() - side * cols) / 2;
    double down = (free.getHeight() - side * rows) / 2;
    space.setLeft(space.getLeft() + across);
    space.setRight(space.getRight() + across);
    space.setTop(space.getTop() + down);
    space.setBottom(space.getBottom() + down);
    return space;
  }
}
