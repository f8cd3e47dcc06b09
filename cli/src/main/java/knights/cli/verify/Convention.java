package knights.cli.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import knights.cli.counts.Entry;
import knights.cli.counts.Fingerprints;
import knights.cli.counts.Topic;
import knights.cli.counts.Value;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/**
 * A reading of what a table leaves unsaid.
 *
 * @param kind of the rows that name none; null if all do
 * @param count what a column named {@code count} holds; {@code COUNT} if there is none
 */
record Convention(@Nullable Kind kind, Value count) {
  /** Whether a row has counts, and leaves their meaning to a convention. */
  static boolean isNeededBy(Entry entry) {
    return entry.figures().containsKey(Value.COUNT)
        || (entry.kind() == null && !entry.figures().isEmpty());
  }

  /** The readings that these rows allow and can tell apart, the most usual first. */
  static List<Convention> allowedBy(List<Entry> entries, boolean paths) {
    List<Kind> kinds = new ArrayList<>();
    List<Key> open = entries.stream().filter(it -> it.kind() == null).map(Entry::key).toList();
    if (!open.isEmpty()) {
      kinds.add(Kind.PATHS);
      if (open.stream().noneMatch(key -> key.has(KeyTerm.SYMMETRY))) {
        kinds.add(Kind.UNCLOSABLE);
      }
      if (!paths && open.stream().noneMatch(key -> key.has(KeyTerm.TO))) {
        boolean starts = open.stream().anyMatch(key -> key.has(KeyTerm.FROM));
        kinds.add(starts ? kinds.size() : 0, Kind.CYCLES);
      }
    }
    List<Convention> all = new ArrayList<>();
    kinds.forEach(kind -> all.addAll(withKind(kind, entries)));
    return kinds.isEmpty() ? withKind(null, entries) : all;
  }

  private static List<Convention> withKind(@Nullable Kind kind, List<Entry> entries) {
    List<Entry> bare =
        entries.stream().filter(it -> it.figures().containsKey(Value.COUNT)).toList();
    if (bare.isEmpty()) {
      return List.of(new Convention(kind, Value.COUNT));
    }
    Convention directed = new Convention(kind, Value.DIRECTED);
    Convention undirected = new Convention(kind, Value.UNDIRECTED);
    if (bare.stream().allMatch(entry -> entry.hasOneCount(directed.kindOf(entry)))) {
      return List.of(bare.get(0).key().isClasses() ? undirected : directed);
    }
    return List.of(undirected, directed);
  }

  /** The kind of a row under this reading. */
  @Nullable Kind kindOf(Entry entry) {
    return entry.kind() != null ? entry.kind() : kind;
  }

  /** The row's question under this reading; none if the row has no count to check. */
  Optional<Question> question(Entry entry) {
    Kind tours = kindOf(entry);
    return tours == null || entry.figures().isEmpty() || Fingerprints.graphHasChanged(entry)
        ? Optional.empty()
        : Optional.of(entry.question(tours));
  }

  /** What a column holds under this reading. */
  Value meaning(Value column) {
    return column == Value.COUNT ? count : column;
  }

  @Override
  public String toString() {
    return Topic.tours(kind, count);
  }
}
