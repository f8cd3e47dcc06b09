package knights.cli.counts;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.text.InputException;
import knights.engine.board.Board;
import org.jspecify.annotations.Nullable;

/**
 * The one number that a table or a chart shows for a question.
 *
 * @param figure null if the count was not made, or its row contradicts itself
 */
public record ShownCount(Entry entry, Topic topic, @Nullable WrittenCount figure) {
  private record Cell(Key key, Value value) {}

  /** The board. */
  public Board board() {
    return entry.board();
  }

  /** The sampled value of a row with no count, in the direction of its topic. Only for charts. */
  public @Nullable BigDecimal sampled() {
    BigDecimal value = figure == null ? SampledCells.read(entry.row()) : null;
    boolean doubled = topic.value() == Value.DIRECTED && !entry.hasOneCount(entry.kind());
    return value != null && doubled ? value.add(value) : value;
  }

  /**
   * What to show of the rows that the options picked, with each full set of parts added up.
   *
   * @param faults is told of missing parts, and of counts that cannot be shown exactly
   * @throws InputException if two rows give one question different counts
   */
  public static List<ShownCount> of(
      List<Entry> rows, Selection given, Consumer<String> messages, Consumer<String> faults) {
    List<Entry> entries = rows.stream().map(Rounding::withoutLostDigits).toList();
    Rounding.warn(entries, messages);
    List<ShownCount> data = oneEach(given.addingParts(entries, faults), given.value());
    List<Entry> spoilt =
        data.stream().map(ShownCount::entry).filter(Entry::contradictsItself).toList();
    if (!spoilt.isEmpty()) {
      faults.accept(
          "the directed count of "
              + Entry.names(spoilt)
              + " is not twice the undirected one, so neither is used; find the right count with"
              + " knights verify");
    }
    List<Entry> rounded =
        data.stream()
            .filter(it -> it.figure != null && it.figure.isRounded())
            .map(ShownCount::entry)
            .toList();
    if (!rounded.isEmpty()) {
      faults.accept(
          "the count of "
              + Entry.names(rounded)
              + " looks rounded; get every digit with knights"
              + " verify, and write them after a ' to mark them as exact");
    }
    return data;
  }

  /**
   * One count for each question of the entries, in their order.
   *
   * @param wanted the column to show; if null, the first that any row of the same topic fills
   */
  private static List<ShownCount> oneEach(List<Entry> rows, @Nullable Value wanted) {
    List<Entry> entries = Fingerprints.toldApart(rows);
    List<Key> topics =
        entries.stream().map(it -> it.key().without(KeyTerm.SIZE, KeyTerm.HOLES)).toList();
    Map<Key, Value> filled = new HashMap<>();
    for (int at = 0; at < entries.size(); at++) {
      for (Value column : entries.get(at).figures().keySet()) {
        filled.merge(
            topics.get(at), column, BinaryOperator.minBy(Comparator.<Value>naturalOrder()));
      }
    }
    Map<Cell, ShownCount> data = new LinkedHashMap<>();
    for (int at = 0; at < entries.size(); at++) {
      Entry entry = entries.get(at);
      Value value = wanted != null ? wanted : filled.getOrDefault(topics.get(at), Value.UNDIRECTED);
      if (entry.figures().size() == 1 && entry.figures().containsKey(Value.COUNT)) {
        value = Value.COUNT;
      } else if (entry.hasOneCount(entry.kind())) {
        value = entry.key().isClasses() ? Value.UNDIRECTED : Value.DIRECTED;
      }
      Topic topic = new Topic(topics.get(at), value);
      ShownCount datum =
          new ShownCount(entry, topic, entry.contradictsItself() ? null : figure(entry, value));
      data.merge(new Cell(entry.key(), value), datum, ShownCount::reconcile);
    }
    return new ArrayList<>(data.values());
  }

  /** The entry's count, doubled or halved if it has only the other column. */
  private static @Nullable WrittenCount figure(Entry entry, Value value) {
    if (entry.figures().isEmpty() || entry.figures().containsKey(value)) {
      return entry.figures().get(value);
    }
    WrittenCount other = entry.figures().values().iterator().next();
    if (entry.hasOneCount(entry.kind()) || (!entry.isGraph() && entry.board().squareCount() == 1)) {
      return other;
    }
    BigInteger number = other.value();
    if (other.isRounded() || (value == Value.UNDIRECTED && number.testBit(0))) {
      String cause = "the row has no " + value.column() + " count, and its other count is ";
      throw entry.error(
          cause + (other.isRounded() ? "rounded" : "odd") + "; check it with knights verify");
    }
    return WrittenCount.of(value == Value.DIRECTED ? number.shiftLeft(1) : number.shiftRight(1));
  }

  private static ShownCount reconcile(ShownCount first, ShownCount second) {
    if (first.figure != null && second.figure != null) {
      // A rounded count gives way to the one that it was rounded from.
      BigInteger apart = first.figure.value().subtract(second.figure.value()).abs();
      if (apart.compareTo(first.figure.step().max(second.figure.step())) >= 0) {
        throw clash(first.entry, second.entry);
      }
      return first.figure.step().compareTo(second.figure.step()) <= 0 ? first : second;
    }
    boolean saysMore = first.entry.contradictsItself() || first.sampled() != null;
    return first.figure == null && (second.figure != null || !saysMore) ? second : first;
  }

  static InputException clash(Entry first, Entry second) {
    String own = PartSums.isSum(second) ? "the parts from here on add up to " : "";
    String other = PartSums.isSum(first) ? "the parts from line " : "line ";
    String cause = own + "another count than " + other + first.row().line().number();
    return second.error(cause + " for the same question; find the right one with knights verify");
  }
}
