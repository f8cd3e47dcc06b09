package knights.engine.internal.frontier.store;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import knights.engine.internal.graph.Graph;
import knights.engine.internal.job.Problem;

/**
 * What a folder's files are about, so that no count takes up another's.
 *
 * @param pass tells different computations of one problem apart
 */
public record CountIdentity(Problem problem, String pass) {
  /** Returns the question in words. */
  public String text() {
    String from = problem.from() == Problem.ANY ? "" : " from " + graph().place(problem.from());
    String to = problem.to() == Problem.ANY ? "" : " to " + graph().place(problem.to());
    String part = problem.isWhole() ? "" : " part " + problem.part();
    return size() + " " + goal() + from + to + part + ", " + pass;
  }

  /** Returns the SHA-256 of the text, the ends' numbers and every edge. */
  public byte[] digest() {
    MessageDigest digest;
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
    digest.update(
        (text() + "\n" + problem.from() + " " + problem.to() + "\n")
            .getBytes(StandardCharsets.UTF_8));
    for (int vertex = 0; vertex < graph().size(); vertex++) {
      StringBuilder line = new StringBuilder(graph().mayEnd(vertex) ? "" : "no end: ");
      for (int next : graph().neighbours(vertex)) {
        line.append(next).append(' ');
        line.append(graph().isSimple() ? "" : Arrays.toString(graph().parities(vertex, next)));
      }
      digest.update(line.append('\n').toString().getBytes(StandardCharsets.UTF_8));
    }
    return digest.digest();
  }

  /** Returns the name of the question's own folder. */
  public String folderName() {
    return size() + "-" + goal() + "-" + HexFormat.of().formatHex(digest(), 0, 8);
  }

  private String goal() {
    return problem.goal().name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private String size() {
    int cols = 0;
    for (int vertex = 0; vertex < graph().size(); vertex++) {
      cols = Math.max(cols, graph().place(vertex).col() + 1);
    }
    return (graph().place(graph().squares() - 1).row() + 1) + "x" + cols;
  }

  private Graph graph() {
    return problem.graph();
  }
}
