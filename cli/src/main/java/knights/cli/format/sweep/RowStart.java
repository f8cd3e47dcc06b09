package knights.cli.format.sweep;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import knights.cli.batch.Run;
import knights.cli.format.table.CountRow;
import knights.cli.option.Quantities;
import knights.cli.option.Words;
import knights.engine.Method;

/** Tells what a killed sweep left of a row from what a person typed. */
final class RowStart {
  private RowStart() {}

  /**
   * Returns whether a sweep's row for the slot can begin with these cells, the last cut short.
   *
   * @param inherited the failed row whose other columns the new one would take over, or no cells
   */
  static boolean fits(List<String> cells, Slot slot, Columns columns, List<String> inherited) {
    List<String> known = columns.fill(inherited, CountRow.keyCells(slot.question()));
    if (cells.isEmpty() || cells.size() > known.size()) {
      return false;
    }
    for (int at = 0; at < cells.size(); at++) {
      boolean cut = at == cells.size() - 1;
      if (!fitsCell(cells.get(at), cut, columns.name(at), known.get(at), slot.run())) {
        return false;
      }
    }
    return true;
  }

  private static boolean fitsCell(String cell, boolean cut, String column, String known, Run run) {
    return switch (column) {
      case "undirected", "directed" -> cell.isEmpty() || Quantities.isDigits(cell);
      case "status" ->
          isAmong(cell, cut, Arrays.stream(CountRow.Status.values()).map(Words::spell));
      case "method" -> isAmong(cell, cut, methods(run));
      case "threads" ->
          run.threadsIsKey()
              ? isAmong(cell, cut, Stream.of(Integer.toString(run.threads())))
              : cell.isEmpty() ? cut : Quantities.isDigits(cell);
      case "seconds" -> cell.matches("[\\d.]*");
      case "version" -> cell.isEmpty() ? cut : cell.matches("[\\w.+-]+");
      case "note" -> true;
      default -> isAmong(cell, cut, Stream.of(known));
    };
  }

  private static Stream<String> methods(Run run) {
    return run.methodIsKey()
        ? Stream.of(Words.spell(run.method()))
        : Stream.concat(Stream.of(""), Arrays.stream(Method.values()).map(Words::spell));
  }

  private static boolean isAmong(String cell, boolean cut, Stream<String> words) {
    return words.anyMatch(word -> cut ? word.startsWith(cell) : word.equals(cell));
  }
}
