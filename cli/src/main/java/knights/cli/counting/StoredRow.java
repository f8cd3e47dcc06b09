package knights.cli.counting;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import knights.cli.counts.Confirmation;
import knights.cli.counts.CountRow;
import knights.cli.counts.Entry;
import knights.cli.counts.Rounding;
import knights.cli.counts.Selection;
import knights.cli.counts.Value;
import knights.cli.counts.WrittenCount;
import knights.cli.question.Key;
import knights.cli.terminal.Spelling;
import knights.cli.text.InputException;
import knights.cli.text.Numbers;
import knights.cli.text.Row;
import knights.engine.Computation;
import knights.engine.Count;
import knights.engine.Method;
import org.jspecify.annotations.Nullable;

/** A row of a sweep's file, as it was found, with what a sweep understands of it. */
final class StoredRow {
  /** The order of a finished table. Rows that cannot be read come last, as they were found. */
  static final Comparator<StoredRow> ORDER =
      Comparator.comparing((StoredRow it) -> it.key, Comparator.nullsLast(Key::compareTo))
          .thenComparing(it -> it.key == null ? "" : it.word("method"))
          .thenComparingLong(it -> it.key == null ? 0 : Numbers.whole(it.word("threads")));

  /** The comment lines above it, which move with it. */
  final List<String> remarks = new ArrayList<>();

  /** Its raw cells, as {@link StoredTable} keeps them. */
  final List<String> cells;

  final Row row;
  @Nullable Key key;
  @Nullable Entry entry;

  /** Why it cannot be read. Such a row stays in the file, and answers nothing. */
  @Nullable String fault;

  /** Whether a newer row has taken its place. */
  boolean replaced;

  StoredRow(List<String> cells, Row row) {
    this.cells = cells;
    this.row = row;
    try {
      entry = Entry.of(row, Selection.NONE);
      key = entry == null || entry.kind() == null ? null : entry.key();
    } catch (InputException unreadable) {
      fault = unreadable.getMessage();
    }
  }

  String word(String column) {
    return row.get(column).toLowerCase(Locale.ROOT);
  }

  /** Whether it is ok, and holds a count with every digit, so that there is nothing to count. */
  boolean isDone() {
    if (entry == null || !word("status").equals("ok") || entry.contradictsItself()) {
      return false;
    }
    var figures = Rounding.withoutLostDigits(entry).figures();
    WrittenCount count = figures.getOrDefault(Value.DIRECTED, figures.get(Value.UNDIRECTED));
    boolean signed = !word("part").isEmpty() && word("method").equals("subsets");
    return count != null && !count.isRounded() && (signed || count.value().signum() >= 0);
  }

  /** Returns a row that is done as if it had just been counted, by the method that it names. */
  CountRow counted(Slot slot) {
    var figures = Objects.requireNonNull(entry).figures();
    Optional<BigInteger> undirected =
        Optional.ofNullable(figures.get(Value.UNDIRECTED)).map(WrittenCount::value);
    WrittenCount directed = figures.get(Value.DIRECTED);
    Computation maker = Confirmation.maker(row);
    boolean argued = maker.method() == Method.AUTO && !word("note").isEmpty();
    Count count =
        new Count(
            directed == null ? undirected.orElseThrow() : directed.value(),
            undirected,
            argued ? Optional.empty() : Optional.of(maker),
            Optional.empty(),
            Map.of());
    return CountRow.of(slot.question(), count, slot.run().threads(), OptionalDouble.empty());
  }

  /** Whether it holds the place of a count that could not be made. */
  boolean isFailed() {
    return word("status").equals("too-big") || word("status").equals("timed-out");
  }

  private String askedMethod() {
    String note = word("note");
    boolean stoodIn = note.startsWith(Run.IN_PLACE_OF);
    return stoodIn ? note.substring(Run.IN_PLACE_OF.length()) : word("method");
  }

  /** Whether this row, which has a slot's question, has the rest of its key too. */
  boolean suits(Slot slot) {
    var run = slot.run();
    return (!run.methodIsKey() || askedMethod().equals(Spelling.spell(run.method())))
        && (!run.threadsIsKey() || Numbers.whole(word("threads")) == run.threads());
  }
}
