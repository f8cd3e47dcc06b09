package knights.engine.tour;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Problem;

/** Turns the draws of a {@link PathSampler} into uniform draws for a question that has a tour. */
final class UniformDraws {
  /**
   * The most steps drawn at once. Each batch costs a count, and is held in memory. Its size must
   * not depend on the budget, or the tours of a seed would.
   */
  private static final int BATCH_STEPS = 1 << 22;

  /** Spare draws, so that one batch is usually enough when those that could close are dropped. */
  private static final int SPARE = 64;

  private final Question question;
  private final Graph graph;
  private final PathSampler source;
  private final Job job;
  private final Random seeds;
  private final int from;
  private final int to;

  UniformDraws(Question question, Graph graph, PathSampler source, Job job, long seed) {
    this.question = question;
    this.graph = graph;
    this.source = source;
    this.job = job;
    seeds = new Random(seed);
    from = question.from().isPresent() ? graph.startAt(question.from().get()) : Problem.ANY;
    to = question.to().isPresent() ? graph.endAt(question.to().get()) : Problem.ANY;
  }

  /** Returns some tours, perhaps none this time, and no more than are wanted. */
  List<Tour> batch(long wanted) {
    int most = Math.max(1, BATCH_STEPS / graph.size());
    boolean unclosable =
        question.kind() == Kind.UNCLOSABLE && graph.squares() >= question.shortestCycle();
    int count = (int) Math.min(most, unclosable ? 2 * Math.min(most, wanted) + SPARE : wanted);
    TourChecker checker = new TourChecker(question);
    List<Tour> tours = new ArrayList<>();
    for (int[] vertices : draw(count)) {
      Tour tour = oriented(Tour.along(question.board(), graph, vertices));
      if (tours.size() < wanted && !(unclosable && checker.closes(tour))) {
        tours.add(tour);
      }
    }
    return tours;
  }

  private List<int[]> draw(int count) {
    if (graph.size() < 3) {
      List<int[]> drawn = new ArrayList<>();
      while (drawn.size() < count) {
        int first =
            anchor() != Problem.ANY ? anchor() : (int) (seeds.nextLong() & 1) % graph.size();
        drawn.add(graph.size() == 1 ? new int[1] : new int[] {first, 1 - first});
      }
      return drawn;
    }
    Problem problem =
        question.kind() == Kind.CYCLES
            ? Problem.of(graph, Problem.Goal.CYCLES)
            : new Problem(graph, Problem.Goal.PATHS, anchor(), anchor() == to ? Problem.ANY : to);
    List<int[]> drawn = source.draw(problem, job, count, seeds.nextLong());
    if (drawn.size() != count) {
      throw new IllegalStateException("too few draws, although there is a tour for " + question);
    }
    return drawn;
  }

  /** Returns where paths are drawn from: if only the end is fixed, they are drawn backwards. */
  private int anchor() {
    return from != Problem.ANY ? from : to;
  }

  private Tour oriented(Tour tour) {
    if (question.kind() == Kind.CYCLES) {
      return tour.from(graph.place(Math.max(0, from)));
    }
    boolean turned = from == Problem.ANY && to != Problem.ANY && !question.isDirected();
    return turned ? tour.backwards() : tour;
  }
}
