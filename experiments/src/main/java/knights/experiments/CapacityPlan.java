package knights.experiments;

import java.io.PrintStream;
import java.util.Locale;
import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.PassPlan;
import org.apache.commons.cli.ParseException;

/** Prints what the frontier method's forecast says of some boards. */
final class CapacityPlan {
  private static final double GIGABYTE = 1e9;
  private static final double HOUR = 3600;

  private CapacityPlan() {}

  /** Prints a row for each count, and for a single one its cuts too. */
  static void print(String[] counts, PrintStream out) throws ParseException {
    if (counts.length == 0) {
      throw new ParseException("name a count, such as 10x10:cycles or 9x9:paths");
    }
    PassPlan[] plans = new PassPlan[counts.length];
    for (int i = 0; i < counts.length; i++) {
      plans[i] = Measurement.plan(counts[i]);
    }
    out.println(
        "| count | stages | largest cut, GB | all cuts, GB | core-hours | one task's dense blocks, GB |");
    out.println("|---|--:|--:|--:|--:|--:|");
    for (int i = 0; i < counts.length; i++) {
      printTotals(counts[i], plans[i], out);
    }
    if (counts.length == 1) {
      printCuts(plans[0], out);
    }
  }

  private static void printTotals(String count, PassPlan plan, PrintStream out) {
    double largest = 0;
    double all = 0;
    for (int stage = 0; stage < plan.stages(); stage++) {
      double gigabytes = plan.forecast().bytes(plan.cut(stage)) / GIGABYTE;
      largest = Math.max(largest, gigabytes);
      all += gigabytes;
    }
    double hours = plan.forecast().seconds() / HOUR;
    out.printf(
        Locale.ROOT,
        "| %s | %d | %.2f | %.1f | %.3f | %.2f |%n",
        count,
        plan.stages(),
        largest,
        all,
        hours,
        plan.blockBytes() / GIGABYTE);
  }

  private static void printCuts(PassPlan plan, PrintStream out) {
    Forecast forecast = plan.forecast();
    out.println();
    out.println("| squares done | cut, GB | core-hours of the next stage |");
    out.println("|--:|--:|--:|");
    for (int stage = 0; stage < plan.stages(); stage++) {
      int cut = plan.cut(stage);
      double hours = forecast.seconds(cut, plan.cut(stage + 1)) / HOUR;
      out.printf(Locale.ROOT, "| %d | %.3f | %.4f |%n", cut, forecast.bytes(cut) / GIGABYTE, hours);
    }
  }
}
