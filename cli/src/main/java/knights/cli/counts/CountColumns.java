package knights.cli.counts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import knights.cli.question.KeyTerm;
import knights.cli.text.Delimiter;
import knights.cli.text.Header;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import org.jspecify.annotations.Nullable;

/** What the columns of a counts table mean, by the names that we and other people give them. */
public final class CountColumns {
  private static final Map<String, String> OTHER_NAMES =
      Map.of(
          "columns", "cols",
          "a(n)", "count",
          "start", "from",
          "end", "to",
          "board_size", "size",
          "dimensions", "size");

  /** Pairs of names that are rows and columns, in a table that has neither. */
  private static final List<List<String>> OTHER_SIDES =
      List.of(
          List.of("m", "n"),
          List.of("height", "width"),
          List.of("width", "length"),
          List.of("h", "w"),
          List.of("r", "c"));

  private static final Pattern END_OF_TOUR =
      Pattern.compile("(from|start|to|end)_?(?:(row|col|layer)(?:umn)?|square)");

  /** A header has one of these, to say what is counted; the last few only to get good advice. */
  private static final List<String> SUBJECTS =
      List.of(
          "rows cols layers n board size graph m width height length w h r c x y row col"
              .split(" "));

  /** Columns of our own files that never change what a row counts. */
  private static final Set<String> REMARKS = new HashSet<>(List.of("verdict", "recount", "cause"));

  private static final Set<String> READ = new HashSet<>(List.of("n", "board", Fingerprints.COLUMN));

  static {
    REMARKS.addAll(CountRow.ALL_RESULTS);
    READ.addAll(Header.COUNTS);
    for (KeyTerm term : KeyTerm.values()) {
      READ.add(term.spelling());
      READ.addAll(term.columns);
    }
    READ.addAll(KeyTerm.BOX_COLUMNS);
  }

  private CountColumns() {}

  /** The line as a header of counts or of journeys, split so that fewest names are unknown. */
  static @Nullable Header header(Line line) {
    Header best = null;
    for (Delimiter delimiter : Delimiter.values()) {
      Header split = Header.of(line, delimiter);
      Header header = split == null ? null : respelt(split);
      if (header != null
          && (mayHoldCounts(header) || areJourneys(header.names()))
          && (best == null || unknown(header).size() < unknown(best).size())) {
        best = header;
      }
    }
    return best;
  }

  private static boolean mayHoldCounts(Header header) {
    return !Collections.disjoint(header.names(), SUBJECTS)
        && !header.titles().get(0).matches("\\d.*")
        && (hasCounts(header.names()) || header.titles().stream().noneMatch(Numbers::looksNumeric));
  }

  /** Whether a column is part of a row's key, or holds its count. */
  static boolean isRead(String name) {
    return READ.contains(name);
  }

  /**
   * The columns of key or count that a row of ours can have lost, whole or in part, if it stops
   * after so many cells with no line end. We end every line.
   */
  public static List<String> mayBeLost(List<String> names, int cells) {
    return names.contains("version")
        ? names.stream().skip(Math.max(0, cells - 1)).filter(CountColumns::isRead).toList()
        : List.of();
  }

  /** Whether a line is a header even if no row follows it, since no sentence is like it. */
  static boolean isNoSentence(Header header) {
    List<String> names = header.names();
    return !header.line().isComment()
        && (names.containsAll(List.of("rows", "cols"))
            || (hasCounts(names) && !names.contains("n")))
        && (header.delimiter() != Delimiter.SPACES || unknown(header).size() < 2);
  }

  /** No side, piece or count starts with {@code #}, though a label or a graph's name may. */
  static boolean isCommentedOut(Row row, boolean grid) {
    String first = row.names().get(0);
    return row.line().isComment()
        && row.cells().get(0).matches("[#%/]++\\w.*")
        && (grid || (isRead(first) && !first.equals("graph")));
  }

  static boolean hasCounts(List<String> names) {
    return !Collections.disjoint(names, Header.COUNTS);
  }

  static boolean areJourneys(List<String> names) {
    return names.contains("time") && names.contains("swaps") && !hasCounts(names);
  }

  /** The header with its names as we spell them. */
  public static Header respelt(Header header) {
    return header.withNames(respelt(header.names()));
  }

  static List<String> respelt(List<String> theirs) {
    List<String> names = new ArrayList<>();
    for (String name : theirs) {
      Matcher end = END_OF_TOUR.matcher(name);
      String stem = end.matches() ? end.group(1) : name;
      String half = end.matches() && end.group(2) != null ? "_" + end.group(2) : "";
      names.add(OTHER_NAMES.getOrDefault(stem, stem) + half);
    }
    for (List<String> sides : OTHER_SIDES) {
      if (names.containsAll(sides) && !names.contains("rows") && !names.contains("cols")) {
        Collections.replaceAll(names, sides.get(0), "rows");
        Collections.replaceAll(names, sides.get(1), "cols");
      }
    }
    return names;
  }

  /** Whether these are the columns that count and sweep write, which say all there is to say. */
  static boolean areOurs(List<String> names) {
    return names.containsAll(CountRow.COLUMNS);
  }

  /** The places of the columns whose words may say what is counted. */
  static List<Integer> worded(Header header) {
    List<Integer> places = unknown(header);
    if (header.names().contains("note")) {
      places.add(header.names().indexOf("note"));
    }
    return places;
  }

  /** The places of the named columns that mean nothing here. */
  static List<Integer> unknown(Header header) {
    List<Integer> places = new ArrayList<>();
    for (int at = 0; at < header.names().size(); at++) {
      String name = header.names().get(at);
      if (!name.isEmpty() && !isRead(name) && !REMARKS.contains(name)) {
        places.add(at);
      }
    }
    return places;
  }

  /** Refuses a header that names a column twice, if that column is read. */
  public static void requireUnique(Header header) {
    header.requireUnique(READ);
  }

  /**
   * The place of the counts: the column that is chosen, or the only one that could hold them.
   *
   * @param first the cells of the first row, which rule out columns of words
   */
  static int placeOfCounts(Header header, @Nullable String chosen, List<String> first) {
    if (chosen != null) {
      int at = header.titles().stream().map(Header::nameOf).toList().indexOf(Header.nameOf(chosen));
      if (at < 0) {
        throw header
            .line()
            .error("--count-column names none of the columns " + quoted(header.titles()));
      }
      return at;
    }
    List<Integer> places = unknown(header);
    places.removeIf(at -> at < first.size() && isWord(first.get(at)));
    if (places.isEmpty()) {
      throw header.line().error("the header needs a column named undirected, directed or count");
    } else if (places.size() > 1) {
      String all = quoted(places.stream().map(header.titles()::get).toList());
      throw header
          .line()
          .error("several columns could hold the counts: give --count-column with one of " + all);
    }
    return places.get(0);
  }

  /** The header with its only counts at this place. */
  static Header withCounts(Header header, int place, Value value) {
    List<String> names = new ArrayList<>(header.names());
    names.replaceAll(other -> Header.COUNTS.contains(other) ? "other_" + other : other);
    names.set(place, value.column());
    return header.withNames(names);
  }

  private static boolean isWord(String cell) {
    return !Row.isNothing(cell) && !Numbers.hasDigit(cell);
  }

  /** Titles in quotes, for a message. */
  public static String quoted(List<String> titles) {
    return String.join(", ", titles.stream().map(InputException::quote).toList());
  }

  /** What a row says of each term but its size, in its own spelling. */
  static Map<KeyTerm, String> words(Row row) {
    Map<KeyTerm, String> words = new EnumMap<>(KeyTerm.class);
    for (KeyTerm term : KeyTerm.values()) {
      String word =
          switch (term) {
            case SIZE -> "";
            case FROM, TO -> end(row, term);
            case GRAPH -> row.get("rows").isEmpty() ? graph(row) : "";
            default -> row.get(term.spelling());
          };
      if (!word.isEmpty()) {
        words.put(term, word.startsWith("'") ? word.substring(1) : word);
      }
    }
    return words;
  }

  /** What a row says of a box after the second side. A column with gaps may be saved as 4.0. */
  static String further(Row row, KeyTerm term) {
    String cell = row.get(term.boxColumn());
    return cell.endsWith(".0") ? cell.substring(0, cell.length() - 2) : cell;
  }

  /** A lone dash is standard input here, and no empty cell. */
  private static String graph(Row row) {
    int at = row.names().indexOf("graph");
    return at >= 0 && row.cells().get(at).equals("-") ? "-" : row.get("graph");
  }

  private static String end(Row row, KeyTerm end) {
    String vertex = row.get(end.spelling() + "_vertex");
    List<String> halves = end.columns;
    if (!vertex.isEmpty() || Collections.disjoint(row.names(), halves)) {
      return vertex.isEmpty() ? row.get(end.spelling()) : vertex;
    }
    String layer = further(row, end);
    return row.get(halves.get(0)).isEmpty() && row.get(halves.get(1)).isEmpty() && layer.isEmpty()
        ? ""
        : row.wholeNumber(halves.get(0), 0)
            + ","
            + row.wholeNumber(halves.get(1), 0)
            + (layer.isEmpty() ? "" : "," + layer);
  }
}
