package knights.cli.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Puts together counts that the table's delimiter has cut into cells, as where {@code 9,862} is
 * written without quotes. Every group but a count's first has three digits, which mostly leaves one
 * way to do it.
 */
final class Regrouping {
  private static final Pattern FIRST_GROUP = Pattern.compile("-?[1-9]\\d{0,2}");
  private static final Pattern LATER_GROUP = Pattern.compile("\\d{3}");

  /** Counts with more groups than this have not been typed, and must be quoted. */
  private static final int MAX_SPARE_CELLS = 200;

  private final List<String> names;
  private final List<String> pieces;
  private final List<List<String>> readings = new ArrayList<>();

  private Regrouping(List<String> names, List<String> pieces) {
    this.names = names;
    this.pieces = pieces;
  }

  /** The ways, two at most, to make one cell for each name from more cells than that. */
  static List<List<String>> readings(List<String> names, List<String> pieces) {
    Regrouping search = new Regrouping(names, pieces);
    boolean few =
        pieces.size() - names.size() <= MAX_SPARE_CELLS
            && names.stream().filter(Header.COUNTS::contains).count() <= Header.COUNTS.size();
    if (few) {
      search.extend(List.of(), 0);
    }
    return search.readings;
  }

  private void extend(List<String> start, int used) {
    List<String> cells = new ArrayList<>(start);
    int at = used;
    while (cells.size() < names.size() && at < pieces.size() && readings.size() < 2) {
      if (Header.COUNTS.contains(names.get(cells.size())) && matches(FIRST_GROUP, at)) {
        for (int end = at + 1; matches(LATER_GROUP, end); end++) {
          List<String> longer = new ArrayList<>(cells);
          longer.add(String.join("", pieces.subList(at, end + 1)));
          extend(longer, end + 1);
        }
      }
      cells.add(pieces.get(at++));
    }
    if (cells.size() == names.size() && at == pieces.size()) {
      readings.add(cells);
    }
  }

  private boolean matches(Pattern group, int at) {
    return at < pieces.size() && group.matcher(pieces.get(at)).matches();
  }
}
