package knights.engine.internal.frontier.store;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import knights.engine.internal.frontier.plan.SavedPlan;

/**
 * All that a count needs to go on.
 *
 * @param savedPlan the plan, so that a release that would plan otherwise can still go on
 * @param parts how many parts the count is split into
 * @param finished the counts that are finished, each under the number of its part or its start
 * @param cuts the cuts in hand, each under the name of its line
 */
public record Checkpoint<C>(
    SavedPlan savedPlan,
    int parts,
    SortedMap<Integer, BigInteger> finished,
    Map<String, Cut<C>> cuts) {
  /** The name of a pass's main line, from which all others branch. */
  public static final String TRUNK = "trunk";

  /** Returns a checkpoint that keeps only a list of counts. */
  public static <C> Checkpoint<C> ofCounts(List<BigInteger> counts) {
    SortedMap<Integer, BigInteger> numbered = new TreeMap<>();
    counts.forEach(count -> numbered.put(numbered.size(), count));
    return new Checkpoint<>(SavedPlan.NONE, 1, numbered, Map.of());
  }

  /** Returns the finished counts in the order of their numbers. */
  public List<BigInteger> counts() {
    return List.copyOf(finished.values());
  }

  /** Returns the handles of the cuts. */
  public List<C> handles() {
    return cuts.values().stream().map(Cut::handle).toList();
  }

  /** Returns this checkpoint with other handles on its cuts. */
  public <D> Checkpoint<D> withHandles(Function<Cut<C>, D> handles) {
    Map<String, Cut<D>> others = new TreeMap<>();
    cuts.forEach(
        (line, cut) ->
            others.put(
                line, new Cut<>(handles.apply(cut), cut.stage(), cut.buckets(), cut.read())));
    return new Checkpoint<>(savedPlan, parts, finished, others);
  }
}
