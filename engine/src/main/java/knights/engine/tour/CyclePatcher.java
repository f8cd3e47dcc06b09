package knights.engine.tour;

import java.util.Arrays;
import java.util.Random;
import knights.engine.internal.job.Watch;

/**
 * Looks for one Hamiltonian cycle by covering the vertices with cycles and joining these. Two
 * cycles join where an edge of each are opposite sides of a quadrilateral of moves. A cycle that
 * has no such edge is shaken: a random edge that leaves it is forced into the cover. A round takes
 * time linear in the board, and a few rounds are usually enough. It may also never succeed.
 */
final class CyclePatcher {
  /** One in this many rounds that add cycles is kept, so as to get out of dead ends. */
  private static final int SETBACK_ODDS = 32;

  private static final int NEAR_THE_MIDDLE = 32;

  private final CycleProblem problem;
  private final Random random;
  private final CycleCover cover;
  private final int[] links;

  /** A union-find forest: each tree holds the vertices of one cycle. */
  private final int[] leader;

  // For the root of each tree: how many edges leave its cycle, and one of them, drawn at random.
  private final int[] exits;
  private final int[] exitVertex;
  private final int[] exitTarget;

  private boolean covered;
  private int cycles;

  CyclePatcher(CycleProblem problem, long seed) {
    this.problem = problem;
    random = new Random(seed);
    cover = new CycleCover(problem, random);
    links = cover.links();
    leader = new int[problem.size()];
    exits = new int[problem.size()];
    exitVertex = new int[problem.size()];
    exitTarget = new int[problem.size()];
  }

  /** Returns the {@link Links} of the cover. */
  int[] links() {
    return links;
  }

  /** Does one round, and returns whether the cover is now one cycle that the question wants. */
  boolean round(Watch watch) throws NoTourException {
    if (!covered) {
      CycleCover.Covering outcome = cover.fill(watch);
      if (outcome == CycleCover.Covering.IMPOSSIBLE) {
        throw new NoTourException(
            "no choice of moves gives each square a way in and a way out: some squares compete for"
                + " too few neighbours");
      }
      covered = outcome == CycleCover.Covering.DONE;
      if (!covered) {
        return false;
      }
      label();
      join();
      watch.check();
      if (cycles > 1 && !new CoverEdges(problem, links).connect()) {
        throw new NoTourException(
            "every choice of moves that gives each square a way in and a way out leaves the board"
                + " in separate parts");
      }
    } else {
      int before = cycles;
      shake(watch);
      label();
      join();
      if (cycles > before && random.nextInt(SETBACK_ODDS) != 0) {
        cover.rollBack();
        label();
      }
    }
    cover.commit();
    return cycles == 1 && problem.accepts(links);
  }

  private void label() {
    Arrays.fill(leader, CycleProblem.NONE);
    cycles = 0;
    for (int first = 0; first < leader.length; first++) {
      cycles += leader[first] == CycleProblem.NONE ? 1 : 0;
      int previous = links[2 * first];
      int vertex = first;
      while (leader[vertex] == CycleProblem.NONE) {
        leader[vertex] = first;
        int next = Links.next(links, previous, vertex);
        previous = vertex;
        vertex = next;
      }
    }
  }

  private int root(int start) {
    int vertex = start;
    while (leader[vertex] != vertex) {
      leader[vertex] = leader[leader[vertex]];
      vertex = leader[vertex];
    }
    return vertex;
  }

  private void join() {
    for (int vertex = 0; vertex < leader.length && cycles > 1; vertex++) {
      for (int arc = problem.firstArc(vertex); arc < problem.firstArc(vertex + 1); arc++) {
        int other = problem.target(arc);
        if (root(vertex) != root(other) && joinAt(vertex, other)) {
          leader[root(other)] = root(vertex);
          cycles--;
        }
      }
    }
  }

  private boolean joinAt(int first, int second) {
    for (int sides = 0; sides < 4; sides++) {
      int afterFirst = links[2 * first + sides / 2];
      int afterSecond = links[2 * second + sides % 2];
      if (problem.arc(afterFirst, afterSecond) >= 0
          && !problem.isLocked(first, afterFirst)
          && !problem.isLocked(second, afterSecond)) {
        cover.exchange(first, afterFirst, second, afterSecond);
        return true;
      }
    }
    return false;
  }

  private void shake(Watch watch) {
    if (cycles == 1) {
      // The one cycle was refused. If its path could close, move an end; if it lifts to no tour,
      // reroute it near the middle, round which the symmetry turns.
      int vertex = problem.hub();
      if (vertex == CycleProblem.NONE) {
        int near = random.nextInt(Math.min(problem.size(), NEAR_THE_MIDDLE));
        vertex = problem.inwardOrder()[problem.size() - 1 - near];
      }
      int arc = problem.firstArc(vertex) + random.nextInt(problem.degree(vertex));
      cover.force(vertex, problem.target(arc));
      return;
    }
    Arrays.fill(exits, 0);
    for (int vertex = 0; vertex < leader.length; vertex++) {
      int root = root(vertex);
      for (int arc = problem.firstArc(vertex); arc < problem.firstArc(vertex + 1); arc++) {
        if (root != root(problem.target(arc)) && random.nextInt(++exits[root]) == 0) {
          exitVertex[root] = vertex;
          exitTarget[root] = problem.target(arc);
        }
      }
    }
    // Shaking every cycle at once suits an easy board, and shaking one at a time a hard one.
    int wanted = random.nextBoolean() ? 1 : 1 + random.nextInt(cycles);
    int unseen = cycles;
    for (int root = 0; root < leader.length; root++) {
      if (exits[root] > 0 && random.nextInt(unseen--) < wanted) {
        wanted--;
        watch.check();
        cover.force(exitVertex[root], exitTarget[root]);
      }
    }
  }
}
