package knights.cli.format.table;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import knights.cli.option.Words;

/** What to tell a reader of counts that are shown without being recounted. */
public final class Doubts {
  private Doubts() {}

  /** Warns of rows whose two counts disagree, and of counts that look rounded. */
  public static void report(List<Entry> entries, Consumer<String> messages) {
    List<Entry> spoilt = entries.stream().filter(Entry::contradictsItself).toList();
    if (!spoilt.isEmpty()) {
      messages.accept(
          "warning: directed is not twice undirected for "
              + name(spoilt.get(0))
              + (spoilt.size() > 1 ? " and " + (spoilt.size() - 1) + " more" : "")
              + ", so neither count is used; check with knights verify");
    }
    List<Entry> others = entries.stream().filter(entry -> !entry.contradictsItself()).toList();
    Rounding.warning(others, Doubts::inFull, Doubts::name).ifPresent(messages);
  }

  /** The counts that claim to have every digit. */
  private static List<BigInteger> inFull(Entry entry) {
    return entry.figures().values().stream()
        .filter(figure -> !figure.isRounded())
        .map(Figure::value)
        .toList();
  }

  private static String name(Entry entry) {
    return Words.size(entry.board()) + " (line " + entry.row().line().number() + ")";
  }
}
