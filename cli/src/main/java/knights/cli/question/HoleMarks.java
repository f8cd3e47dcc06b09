package knights.cli.question;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;

/** What --hole-marks names: each character is a mark, and so is a number such as -1. */
public record HoleMarks(List<String> marks) {
  static final Pattern MARK = Pattern.compile("-\\d+|[^\\h,]");

  /** Returns the marks of the option; none without it. */
  public static HoleMarks of(Arguments arguments) {
    List<String> marks = split(String.join(" ", arguments.values(Flags.HOLE_MARKS)));
    if (marks.isEmpty() && arguments.has(Flags.HOLE_MARKS)) {
      throw Failure.badInput("--hole-marks needs at least one mark, as in \"*0\"");
    }
    return new HoleMarks(marks);
  }

  /** Returns the marks in a text. */
  static List<String> split(String text) {
    return MARK.matcher(text).results().map(MatchResult::group).toList();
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
