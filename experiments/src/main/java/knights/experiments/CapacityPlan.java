package knights.experiments;

import java.io.PrintStream;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.engine.board.Board;
import knights.engine.board.Piece;
import knights.engine.internal.frontier.plan.Forecast;
import knights.engine.internal.frontier.plan.SweepPlan;
import knights.engine.internal.frontier.plan.SweepPlanner;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.job.Problem;
import org.apache.commons.cli.ParseException;

/** Prints what the frontier method's forecast says of knight's boards, for docs/cluster.md. */
final class CapacityPlan {
  private static final Pattern COUNT =
      Pattern.compile("([3-9]|[1-9]\\d)x([3-9]|[1-9]\\d):(cycles|paths)");
  private static final double GIGABYTE = 1e9;
  private static final double HOUR = 3600;

  private CapacityPlan() {}

  /** Prints a row for each count, and for a single one its cuts too. */
  static void print(String[] counts, PrintStream out) throws ParseException {
    if (counts.length == 0) {
      throw new ParseException("name a count, such as 10x10:cycles or 9x9:paths");
    }
    SweepPlan[] plans = new SweepPlan[counts.length];
    for (int i = 0; i < counts.length; i++) {
      plans[i] = plan(counts[i]);
    }
    out.println(
        "| count | stages | largest cut, GB | all cuts, GB | core-hours | one task's blocks, GB |");
    out.println("|---|--:|--:|--:|--:|--:|");
    for (int i = 0; i < counts.length; i++) {
      printTotals(counts[i], plans[i], out);
    }
    if (counts.length == 1) {
      printCuts(plans[0], out);
    }
  }

  private static SweepPlan plan(String count) throws ParseException {
    Matcher words = COUNT.matcher(count);
    if (!words.matches()) {
      throw new ParseException(
          "a count is like 10x10:cycles or 9x9:paths, with sides of 3 to 99, not '" + count + "'");
    }
    Board board = Board.of(Integer.parseInt(words.group(1)), Integer.parseInt(words.group(2)));
    Problem.Goal goal = Problem.Goal.valueOf(words.group(3).toUpperCase(Locale.ROOT));
    SweepPlan plan = SweepPlanner.plan(Problem.of(BoardGraph.of(board, Piece.KNIGHT), goal), 0);
    if (plan == null) {
      throw new ParseException(count + " is too wide for the frontier method");
    }
    return plan;
  }

  private static void printTotals(String count, SweepPlan plan, PrintStream out) {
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
        plan.forecast().workerBytes() / GIGABYTE);
  }

  private static void printCuts(SweepPlan plan, PrintStream out) {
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
