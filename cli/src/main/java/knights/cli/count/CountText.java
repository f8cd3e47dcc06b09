package knights.cli.count;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import knights.cli.counts.CountRow;
import knights.cli.question.Breakdown;
import knights.cli.question.QuestionText;
import knights.cli.question.Words;
import knights.cli.text.Columns;
import knights.engine.Count;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Square;

/** Says in words what was counted. */
final class CountText {
  private CountText() {}

  /** Returns what tells a row of --by or --part from the others, such as "a1-b3, part 2/4". */
  static String label(Question whole, Question row) {
    List<String> words = new ArrayList<>();
    Square start = row.from().orElse(null);
    List<Move> own = new ArrayList<>(row.using());
    // A row for a move that the whole question uses adds none.
    if (own.size() > whole.using().size()) {
      own.removeAll(whole.using());
    }
    if (start != null
        && own.size() == 1
        && own.get(0).second().equals(start)
        && !row.isDirected()) {
      words.add(QuestionText.name(start, row) + "-" + QuestionText.name(own.get(0).first(), row));
    } else if (!own.isEmpty()) {
      words.add(Words.moves(row, own));
    } else if (start != null && whole.from().isEmpty()) {
      words.add("from " + QuestionText.name(start, row));
    }
    row.part().ifPresent(part -> words.add("part " + part));
    return words.isEmpty() ? "with no move" : String.join(", ", words);
  }

  /** Returns the sum of the rows of --by or --part, where that means something. */
  static String total(Breakdown breakdown, List<CountRow> rows) {
    if (rows.stream().anyMatch(row -> row.count().isEmpty())) {
      return "";
    }
    BigInteger sum = sum(rows);
    boolean cycles = rows.get(0).question().kind() == Kind.CYCLES;
    if (breakdown.by() == Breakdown.By.MOVE || (cycles && breakdown.fromAll())) {
      return "";
    }
    boolean reversible = rows.get(0).count().orElseThrow().undirected().isPresent();
    // A cycle that can be reversed leaves its first square by either of two moves.
    sum = cycles && reversible && breakdown.by() != null ? sum.shiftRight(1) : sum;
    List<Part> parts = breakdown.parts();
    boolean all = parts.isEmpty() || parts.size() == parts.get(0).of();
    String undirected =
        reversible && sum.compareTo(BigInteger.ONE) != 0 ? sum.shiftRight(1) + " undirected, " : "";
    String total = (all ? "In all: " : "In these parts: ") + undirected + sum + " directed\n";
    return !parts.isEmpty() && rows.get(0).method().equals(Optional.of(Method.SUBSETS))
        ? total + "A part by subsets is a term of a sum with signs, and no number of tours.\n"
        : total;
  }

  /** Returns the count of a question, or its counts from each square, and what confirmed them. */
  static String of(Question question, List<CountRow> rows, boolean fromAll) {
    Set<String> sentences = new LinkedHashSet<>();
    for (CountRow row : rows) {
      if (row.count().isEmpty()) {
        return QuestionText.title(row.question()) + ":\n  " + row.note() + "\n";
      } else if (row.confirmation().isPresent()) {
        sentences.add(row.confirmation().get().sentence() + "\n");
      }
    }
    return (fromAll ? starts(question, rows) : of(rows.get(0))) + String.join("", sentences);
  }

  private static String of(CountRow row) {
    String numbers = String.join("\n  ", row.inWords());
    String reason = row.note().isEmpty() ? burnside(row.count().orElseThrow()) : why(row.note());
    return QuestionText.title(row.question()) + ":\n  " + numbers + "\n" + reason;
  }

  private static String burnside(Count count) {
    Map<String, BigInteger> terms = count.burnsideTerms();
    if (terms.isEmpty()) {
      return "";
    }
    BigInteger sum = terms.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
    String line = "  %" + sum.toString().length() + "s  %s\n";
    StringBuilder text =
        new StringBuilder("Burnside's sum, of the tours that each symmetry keeps:\n");
    terms.forEach((motion, tours) -> text.append(String.format(line, tours, motion)));
    return text + String.format(line, sum, "in all, to divide by " + terms.size());
  }

  /** Returns the counts from each square, given in reading order, and their sum. */
  private static String starts(Question question, List<CountRow> rows) {
    String table =
        question.graph().isPresent()
            ? "vertex:\n" + list(rows)
            : "square:\n" + (question.isFlat() ? grid(question, rows) : list(rows));
    BigInteger each = directed(rows.get(0));
    String undirected = question.isDirected() ? "" : each.shiftRight(1) + " undirected, ";
    String total =
        question.kind() == Kind.CYCLES
            ? "Every square starts the same cycles: " + undirected + each
            : "In all: " + sum(rows);
    String note = rows.get(0).note();
    for (CountRow row : rows) {
      note = row.note().equals(note) ? note : "";
    }
    String title = QuestionText.title(question) + ",\ndirected, from each ";
    return title + table + total + " directed\n" + why(note);
  }

  private static String list(List<CountRow> rows) {
    List<List<String>> lines = new ArrayList<>();
    for (CountRow row : rows) {
      String name = row.question().name(row.question().from().orElseThrow());
      lines.add(List.of(name, directed(row).toString()));
    }
    return Columns.text("  ", lines);
  }

  private static String grid(Question question, List<CountRow> rows) {
    Board board = question.board();
    Iterator<CountRow> next = rows.iterator();
    List<List<String>> lines = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      List<String> line = new ArrayList<>(List.of(Integer.toString(board.rows() - row)));
      for (int col = 0; col < board.cols(); col++) {
        line.add(board.has(new Square(row, col)) ? directed(next.next()).toString() : "#");
      }
      lines.add(line);
    }
    List<String> letters = new ArrayList<>(List.of(""));
    for (int col = 0; col < board.cols(); col++) {
      letters.add(Words.fileName(col));
    }
    lines.add(letters);
    return Columns.text("  ", lines);
  }

  private static BigInteger sum(List<CountRow> rows) {
    BigInteger sum = BigInteger.ZERO;
    for (CountRow row : rows) {
      sum = sum.add(directed(row));
    }
    return sum;
  }

  private static BigInteger directed(CountRow row) {
    return row.count().orElseThrow().directed();
  }

  private static String why(String note) {
    return note.isEmpty() ? "" : "Why: " + note + "\n";
  }
}
