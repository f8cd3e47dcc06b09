package knights.engine;

import java.math.BigInteger;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.graph.BoardGraph;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Job;
import knights.engine.internal.job.Stop;

/** Answers one question by following every tour. */
final class Inquiry {
  private final Question question;
  private final Job job;
  private final Graph graph;

  Inquiry(Settings settings, Question question) {
    this.question = question;
    job = settings.startJob();
    graph = BoardGraph.of(question.board(), question.piece());
  }

  Estimate estimate(boolean fromEach) {
    double seconds = Math.pow(1.8, graph.size()) * (fromEach ? 1e-8 : 1e-9);
    return new Estimate(Optional.of(Method.BACKTRACK), seconds, 1e6, 0, Optional.empty());
  }

  Count count() {
    boolean cycles = question.kind() == Kind.CYCLES;
    int from = cycles ? 0 : question.from().map(graph::vertexAt).orElse(-1);
    long total = 0;
    try {
      for (int start = 0; start < graph.size(); start++) {
        total += from < 0 || start == from ? follow(start, start, new boolean[graph.size()], 1) : 0;
      }
    } catch (Stop stop) {
      throw new CountException(
          CountException.Reason.valueOf(stop.reason().name()), "" + stop.getMessage(), stop);
    }
    boolean free = cycles || (question.from().isEmpty() && question.to().isEmpty());
    return new Count(
        BigInteger.valueOf(total),
        free ? Optional.of(BigInteger.valueOf((total + 1) / 2)) : Optional.empty(),
        Optional.of(Method.BACKTRACK),
        Optional.empty());
  }

  SortedMap<Square, Count> countFromEach() {
    SortedMap<Square, Count> counts = new TreeMap<>();
    for (int start = 0; start < graph.size(); start++) {
      Square square = graph.place(start);
      counts.put(square, new Inquiry(new Settings(), question.withFrom(square)).count());
    }
    return counts;
  }

  private long follow(int start, int head, boolean[] seen, int length) {
    if (length == graph.size()) {
      boolean closes = length > 2 && graph.adjacent(start, head);
      boolean wanted = question.kind() == Kind.PATHS || closes == (question.kind() == Kind.CYCLES);
      return wanted && question.to().orElse(graph.place(head)).equals(graph.place(head)) ? 1 : 0;
    }
    job.watch().check();
    long found = 0;
    seen[head] = true;
    for (int next : graph.neighbours(head)) {
      found += seen[next] ? 0 : follow(start, next, seen, length + 1);
    }
    seen[head] = false;
    return found;
  }
}
