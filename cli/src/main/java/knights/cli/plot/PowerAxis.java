package knights.cli.plot;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import knights.cli.picture.Lettering;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/**
 * A vertical log axis whose values are the exponents themselves. The library's own takes the
 * numbers as doubles, which end at 1e308.
 */
final class PowerAxis extends NumberAxis {
  private static final long serialVersionUID = 1L;
  private static final int MAX_STEPS = 8;
  private static final float GAP = 7;

  private final long lowest;
  private final long highest;
  private final long step;

  /** An axis for exponents from {@code least} to {@code most}, with two ticks or more. */
  PowerAxis(String label, double least, double most) {
    super(label);
    step = step(Math.ceil(most) - Math.floor(least));
    lowest = (long) Math.floor(least / step) * step;
    long top = Math.max(lowest + step, (long) Math.ceil(most));
    highest = Math.floorDiv(top, step) * step;
    double margin = (top - lowest) * 0.02;
    setRange(lowest - margin, top + margin);
  }

  private static long step(double span) {
    for (long decade = 1; ; decade *= 10) {
      for (long step : new long[] {decade, 2 * decade, 5 * decade}) {
        if (span / step <= MAX_STEPS) {
          return step;
        }
      }
    }
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D pen, AxisState state, Rectangle2D area, RectangleEdge edge) {
    List<NumberTick> ticks = new ArrayList<>();
    for (long power = lowest; power <= highest; power += step) {
      ticks.add(new NumberTick(power, "", TextAnchor.CENTER_RIGHT, TextAnchor.CENTER_RIGHT, 0));
    }
    return ticks;
  }

  @Override
  protected double findMaximumTickLabelWidth(
      List ticks, Graphics2D pen, Rectangle2D area, boolean vertical) {
    return labelWidth(pen) + 2 * GAP;
  }

  /** Writes each exponent as small raised text; many fonts lack the superscript digits. */
  @Override
  protected AxisState drawTickMarksAndLabels(
      Graphics2D pen, double cursor, Rectangle2D plotArea, Rectangle2D area, RectangleEdge edge) {
    AxisState state = super.drawTickMarksAndLabels(pen, cursor, plotArea, area, edge);
    Font font = getTickLabelFont();
    float left = (float) cursor - GAP - labelWidth(pen);
    pen.setPaint(getTickLabelPaint());
    for (long power = lowest; power <= highest; power += step) {
      float base = (float) valueToJava2D((double) power, area, edge) + font.getSize() * 0.4f;
      pen.setFont(font);
      pen.drawString("10", left, base);
      pen.setFont(small());
      pen.drawString(exponent(power), left + width(pen, font, "10"), base - font.getSize() * 0.4f);
    }
    return state;
  }

  private float labelWidth(Graphics2D pen) {
    return width(pen, getTickLabelFont(), "10")
        + Math.max(width(pen, small(), exponent(lowest)), width(pen, small(), exponent(highest)));
  }

  private static Font small() {
    return Lettering.font(10);
  }

  private static String exponent(long power) {
    return (power < 0 ? "\u2212" : "") + Math.abs(power);
  }

  private static float width(Graphics2D pen, Font font, String text) {
    return (float) font.getStringBounds(text, pen.getFontRenderContext()).getWidth();
  }
}
