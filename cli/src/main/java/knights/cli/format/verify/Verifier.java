package knights.cli.format.verify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import knights.cli.format.table.CountsFile;
import knights.cli.format.table.Entry;
import knights.cli.format.table.Key;
import knights.cli.format.table.KeyTerm;
import knights.cli.format.table.Selection;
import knights.cli.format.table.Topic;
import knights.cli.format.table.Value;
import knights.cli.format.table.WrittenCount;
import knights.cli.format.verify.Explanation.Mixup;
import knights.cli.format.verify.Finding.Verdict;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** Judges the rows of a table by one convention. */
public final class Verifier {
  /** A cell that differs from the recount, and the search for its cause. */
  private static final class Mismatch {
    final Value value;
    final WrittenCount figure;
    final BigInteger right;
    final Explanation explanation;
    final List<Mixup> untried;
    Optional<String> cause;

    Mismatch(Value value, WrittenCount figure, BigInteger right, Explanation explanation) {
      this.value = value;
      this.figure = figure;
      this.right = right;
      this.explanation = explanation;
      cause = explanation.fromOwnCount();
      untried = new ArrayList<>(explanation.mixups());
    }
  }

  private final Recounts recounts;
  private final Convention convention;
  private final @Nullable IndexShift shift;

  private Verifier(Recounts recounts, Convention convention, @Nullable IndexShift shift) {
    this.recounts = recounts;
    this.convention = convention;
    this.shift = shift;
  }

  /** Finds how a table is meant, and judges each of its rows. */
  public static VerifyReport verify(CountsFile file, Selection given, Recounts recounts) {
    IndexShift shift = IndexShift.find(file.entries(), given, recounts);
    ConventionSearch.Choice choice =
        shift == null ? new ConventionSearch(recounts).choose(file.entries()) : shift.choice();
    List<Finding> findings = new Verifier(recounts, choice.convention(), shift).judge(file);
    return new VerifyReport(file, findings, choice.account());
  }

  /** A finding for each row, in the order of the file. */
  private List<Finding> judge(CountsFile file) {
    List<Entry> entries = file.entries();
    recounts.recount(convention.makers(entries));
    List<List<Mismatch>> slips = entries.stream().map(this::slips).toList();
    explain(slips.stream().flatMap(List::stream).toList());
    List<Finding> findings = new ArrayList<>();
    for (int at = 0; at < entries.size(); at++) {
      findings.add(finding(entries.get(at), slips.get(at)));
    }
    for (var row : file.boardless()) {
      findings.add(Finding.notChecked(row, "n = " + row.get("n"), "its board has no squares"));
    }
    findings.sort(Comparator.comparingLong(finding -> finding.row().line().number()));
    return findings;
  }

  private List<Mismatch> slips(Entry entry) {
    List<Mismatch> slips = new ArrayList<>();
    Question question = convention.question(entry).orElse(null);
    if (question != null && recounts.of(question) instanceof Recount.Done done) {
      for (Map.Entry<Value, WrittenCount> cell : entry.figures().entrySet()) {
        Value value = convention.meaning(cell.getKey());
        WrittenCount figure = cell.getValue();
        if (!done.as(value).equals(figure.value())) {
          Explanation explanation = new Explanation(question, value, figure, done);
          Mismatch slip = new Mismatch(value, figure, done.as(value), explanation);
          Entry meant = shift == null ? null : shift.meant(entry);
          if (shift != null && meant != null) {
            String cause = "it is the count for " + shift.index();
            slip.untried.add(0, new Mixup(meant.question(question.kind()), cause));
          }
          slips.add(slip);
        }
      }
    }
    return slips;
  }

  /** Tries the next mix-up of every unexplained slip in one batch, so that strips share passes. */
  private void explain(List<Mismatch> slips) {
    List<Mismatch> open = new ArrayList<>(slips);
    while (true) {
      open.removeIf(slip -> slip.cause.isPresent() || slip.untried.isEmpty());
      if (open.isEmpty()) {
        return;
      }
      recounts.explore(open.stream().map(slip -> slip.untried.get(0).question()).toList());
      for (Mismatch slip : open) {
        Mixup mixup = slip.untried.remove(0);
        if (recounts.of(mixup.question()) instanceof Recount.Done done) {
          slip.cause = slip.explanation.match(done, mixup.cause());
        }
      }
    }
  }

  private Finding finding(Entry entry, List<Mismatch> slips) {
    Optional<Question> question = convention.question(entry);
    String subject = subject(entry);
    if (question.isEmpty()) {
      String status = entry.status();
      String why = "the row has no count" + (status.isEmpty() ? "" : " (" + status + ")");
      return Finding.notChecked(entry.row(), subject, why);
    }
    Recount recount = recounts.of(question.get());
    if (!(recount instanceof Recount.Done done)) {
      return Finding.notChecked(entry.row(), subject, ((Recount.Left) recount).why());
    }
    if (slips.isEmpty()) {
      BigInteger right = done.as(convention.meaning(entry.figures().firstKey()));
      return new Finding(entry.row(), subject, Verdict.AGREES, right, done.how(), "");
    }
    List<String> causes = new ArrayList<>();
    for (Mismatch slip : slips) {
      String wrong = slip.value.column() + " should be " + slip.right + ", not " + slip.figure;
      causes.add(
          wrong + slip.cause.or(slip.explanation::factor).map(cause -> ": " + cause).orElse(""));
    }
    String cause = String.join("; ", causes);
    return new Finding(
        entry.row(), subject, Verdict.DIFFERS, slips.get(0).right, done.how(), cause);
  }

  private String subject(Entry entry) {
    Key key = entry.key();
    List<KeyTerm> rest = new ArrayList<>(List.of(KeyTerm.FROM, KeyTerm.TO, KeyTerm.HOLES));
    rest.addAll(KeyTerm.CONDITIONS);
    return Stream.of(KeyTerm.GRAPH, KeyTerm.SIZE, KeyTerm.SHAPE, KeyTerm.PIECE)
            .map(key::get)
            .filter(word -> !List.of("", "plain", "knight").contains(word))
            .collect(Collectors.joining(" ", "", " "))
        + Topic.tours(convention.kindOf(entry), Value.COUNT)
        + Topic.phrases(key, rest);
  }
}
