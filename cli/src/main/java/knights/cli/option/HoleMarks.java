package knights.cli.option;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import knights.cli.terminal.Failure;

/** What --hole-marks names: each character is a mark, and so is a number such as -1. */
public record HoleMarks(List<String> marks) {
  /** Returns the marks of the option; none without it. */
  public static HoleMarks of(Arguments arguments) {
    String text = String.join(" ", arguments.values(Flags.HOLE_MARKS));
    List<String> marks =
        Pattern.compile("-\\d+|[^\\h,]").matcher(text).results().map(MatchResult::group).toList();
    if (marks.isEmpty() && arguments.has(Flags.HOLE_MARKS)) {
      throw Failure.badInput("--hole-marks needs at least one mark, as in \"*0\"");
    }
    return new HoleMarks(marks);
  }

  /** Returns whether a cell is one mark, perhaps repeated to fill its column. */
  public boolean fill(String cell) {
    for (String mark : marks) {
      if (cell.startsWith(mark) && cell.replace(mark, "").isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
