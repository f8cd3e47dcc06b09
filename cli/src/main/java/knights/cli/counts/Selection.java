package knights.cli.counts;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import knights.cli.question.Family;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Flags;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Spelling;
import knights.cli.text.InputException;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/**
 * The options that say how a table is read, fill in what it leaves out, and pick rows from it. Null
 * is not given.
 *
 * @param terms the words of the options that describe a question
 */
public record Selection(
    @Nullable Family boards,
    Key terms,
    @Nullable Value value,
    @Nullable String countColumn,
    @Nullable Integer offset) {

  /** No option at all. */
  public static final Selection NONE = new Selection(null, new Key(Map.of()), null, null, null);

  private static final Option BOARD =
      Flags.valued("board", "BOARDS", "the boards by their index n, such as 6xn, 3x2n or 2nx2n");
  private static final Option VALUE = Flags.valued("value", "V", "undirected or directed");
  private static final Option COUNT_COLUMN =
      Flags.valued("count-column", "NAME", "the column that holds the counts, if several could");
  private static final Option OFFSET =
      Flags.valued(
          "offset",
          "N",
          "the index of the first term of a list, or of the first graph of a file; default: 1");

  /** The options, in the order of the help. */
  public static List<Option> options() {
    List<Option> options = new ArrayList<>(List.of(BOARD, VALUE, COUNT_COLUMN, OFFSET));
    options.addAll(KeyTerm.options());
    return options;
  }

  /** Reads the options. */
  public static Selection of(Arguments arguments) {
    Map<KeyTerm, String> words = new EnumMap<>(KeyTerm.class);
    for (KeyTerm term : KeyTerm.values()) {
      words.put(term, term.wordIn(arguments).orElse("").strip());
    }
    // A word that is wrong on any board is the option's fault, and no row's.
    for (KeyTerm term :
        List.of(KeyTerm.PIECE, KeyTerm.SHAPE, KeyTerm.KIND, KeyTerm.SYMMETRY, KeyTerm.PART)) {
      new Key(Map.of(KeyTerm.SIZE, "8x8", term, words.getOrDefault(term, ""))).respelt();
    }
    Value[] values = {Value.UNDIRECTED, Value.DIRECTED};
    return new Selection(
        arguments.value(BOARD).map(Family::parse).orElse(null),
        new Key(words),
        arguments.value(VALUE).map(word -> Spelling.choice("value", word, values)).orElse(null),
        arguments.value(COUNT_COLUMN).orElse(null),
        arguments
            .value(OFFSET)
            .map(word -> (int) Quantities.whole("--offset", word, 0, Integer.MAX_VALUE))
            .orElse(null));
  }

  /** These options with other boards. */
  public Selection withBoards(Family others) {
    return new Selection(others, terms, value, countColumn, offset);
  }

  /** The index of a file's first graph. */
  public int firstIndex() {
    return offset == null ? 1 : offset;
  }

  /** Refuses --offset for rows that name their graphs, where no index is to be shown. */
  public void refuseIdleOffset(List<Entry> entries) {
    if (offset != null
        && entries.stream().noneMatch(it -> Entry.isIndexed(it.row()) || !it.isGraph())) {
      throw Failure.badInput(
          "--offset gives each graph an index, which only a sequence shows: add --format bfile, or leave it out");
    }
  }

  /** The graph of --graph that has an index; null if that is below the first graph's. */
  @Nullable String graphAt(long index) {
    if (boards != null) {
      throw Failure.notTogether("--board", "--graph");
    }
    for (KeyTerm term : terms.words().keySet()) {
      if (term.isOfBoards()) {
        throw Failure.notTogether("--" + term.spelling(), "--graph");
      }
    }
    long before = index - firstIndex();
    return before < 0 ? null : new GraphPlace(terms.get(KeyTerm.GRAPH), before).name();
  }

  void refuseOffset(String file) {
    if (offset != null) {
      throw new InputException(
          file,
          "--offset is for a list of bare terms or a file of graphs; shift the index of boards with --board, as in 3x2n+2");
    }
  }

  /** Reads the entries that suit the options; at least one. */
  public List<Entry> pick(TableReader table) {
    // A table of boards that names no piece is the knight's: choosing another must not relabel it.
    boolean complete =
        table.headers().stream().anyMatch(it -> !it.names().contains("n"))
            || table.sections().stream().anyMatch(it -> it.caption() != null);
    Key kind =
        new Key(
            Map.of(KeyTerm.KIND, terms.get(KeyTerm.KIND), KeyTerm.GRAPH, terms.get(KeyTerm.GRAPH)));
    Selection fill = complete ? new Selection(boards, kind, value, countColumn, offset) : this;
    return pick(CountsFile.read(table, fill));
  }

  /** Reads a table with every option filling in, except that a part picks its own rows. */
  public CountsFile fillIn(TableReader table) {
    Selection fill = new Selection(boards, terms.without(KeyTerm.PART), value, countColumn, offset);
    CountsFile file = CountsFile.read(table, fill);
    Key part = new Key(Map.of(KeyTerm.PART, terms.get(KeyTerm.PART)));
    return file.with(new Selection(null, part, null, null, null).pick(file));
  }

  /** The entries with each full set of parts added up, unless one part was asked for. */
  public List<Entry> addingParts(List<Entry> entries, Consumer<String> missing) {
    return terms.has(KeyTerm.PART) ? entries : PartSums.added(entries, missing);
  }

  private List<Entry> pick(CountsFile file) {
    List<Entry> picked = file.entries().stream().filter(this::suits).toList();
    if (picked.isEmpty()) {
      List<String> given =
          new ArrayList<>(boards == null ? List.of() : List.of("--board " + boards));
      terms.words().forEach((term, word) -> given.add("--" + term.spelling() + " " + word));
      throw new InputException(file.name(), "no row suits " + String.join(" ", given));
    }
    return picked;
  }

  private boolean suits(Entry entry) {
    if (boards != null && (entry.isGraph() || boards.indexOf(entry.board()).isEmpty())) {
      return false;
    }
    Key asked = entry.key();
    for (Map.Entry<KeyTerm, String> word : terms.words().entrySet()) {
      // A file's name stands for all its graphs.
      if (word.getKey() != KeyTerm.GRAPH
          || !asked.get(KeyTerm.GRAPH).startsWith(word.getValue() + "#")) {
        asked = asked.with(word.getKey(), word.getValue());
      }
    }
    try {
      return asked.equals(entry.key()) || asked.respelt().equals(entry.key());
    } catch (Failure | IllegalArgumentException offTheBoard) {
      return false;
    }
  }
}
