package knights.cli.verify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import knights.cli.counts.CountsFile;
import knights.cli.counts.Entry;
import knights.cli.counts.Fingerprints;
import knights.cli.counts.Selection;
import knights.cli.counts.Topic;
import knights.cli.counts.Value;
import knights.cli.counts.WrittenCount;
import knights.cli.question.Key;
import knights.cli.question.KeyTerm;
import knights.cli.verify.Finding.Verdict;
import knights.cli.verify.Recounts.Recount;
import knights.engine.Method;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/** Judges the rows of a table by one convention. */
final class Verifier {

  private final Recounts recounts;
  private final Convention convention;
  private final @Nullable IndexShift shift;

  private Verifier(Recounts recounts, Convention convention, @Nullable IndexShift shift) {
    this.recounts = recounts;
    this.convention = convention;
    this.shift = shift;
  }

  /** Finds how a table is meant, and judges each of its rows. */
  static VerifyReport verify(CountsFile file, Selection given, Recounts recounts) {
    IndexShift shift = IndexShift.find(file, given, recounts);
    ConventionSearch.Choice choice =
        shift == null
            ? new ConventionSearch(recounts, file.open()).choose(file.entries())
            : shift.choice();
    List<Finding> findings = new Verifier(recounts, choice.convention(), shift).judge(file);
    List<String> notes = new ArrayList<>(List.of(choice.account()));
    boolean pieceAssumed =
        !given.terms().has(KeyTerm.PIECE)
            && file.entries().stream()
                .allMatch(it -> !it.isGraph() && it.row().get("piece").isEmpty());
    if (pieceAssumed
        && findings.size() > 1
        && findings.stream().allMatch(it -> it.verdict() == Verdict.DIFFERS)) {
      notes.add("Every row differs. If they count another piece than the knight, give --piece.");
    }
    Entry first = file.entries().get(0);
    if (first.isGraph()
        && Entry.isIndexed(first.row())
        && findings.stream().filter(it -> it.verdict() == Verdict.DIFFERS).count() > 1) {
      notes.add(
          "The first graph was taken as n = %s. If it has another index, give --offset."
              .formatted(given.firstIndex()));
    }
    notes.removeIf(String::isEmpty);
    return new VerifyReport(file, findings, notes);
  }

  /** A finding for each row, in the order of the file. */
  private List<Finding> judge(CountsFile file) {
    List<Entry> entries = file.entries();
    recounts.recount(entries, convention);
    List<List<Mismatch>> slips = entries.stream().map(this::slips).toList();
    Mismatch.explain(slips.stream().flatMap(List::stream).toList(), recounts);
    List<Finding> findings = new ArrayList<>();
    for (int at = 0; at < entries.size(); at++) {
      findings.add(finding(entries.get(at), slips.get(at)));
    }
    String lack = entries.get(0).isGraph() ? "no graph has this index" : "its board has no squares";
    for (var row : file.boardless()) {
      findings.add(Finding.notChecked(row, "n = " + row.get("n"), lack));
    }
    findings.sort(Comparator.comparingLong(finding -> finding.row().line().number()));
    return findings;
  }

  private List<Mismatch> slips(Entry entry) {
    List<Mismatch> slips = new ArrayList<>();
    Question question = convention.question(entry).orElse(null);
    Recount done = question == null ? null : recounts.of(question);
    if (question == null || done == null) {
      return slips;
    }
    for (Map.Entry<Value, WrittenCount> cell : entry.figures().entrySet()) {
      Value value = convention.meaning(cell.getKey());
      if (!done.as(value).equals(cell.getValue().value())) {
        Mismatch slip = new Mismatch(question, value, cell.getValue(), done);
        Entry meant = shift == null ? null : shift.meant(entry);
        if (shift != null && meant != null) {
          slip.suspect(meant.question(question.kind()), "it is the count for " + shift.index());
        }
        slips.add(slip);
      }
    }
    return slips;
  }

  private Finding finding(Entry entry, List<Mismatch> slips) {
    Optional<Question> question = convention.question(entry);
    String subject = subject(entry);
    if (Fingerprints.graphHasChanged(entry)) {
      return Finding.notChecked(entry.row(), subject, Fingerprints.change(entry));
    } else if (question.isEmpty()) {
      String status = entry.status();
      String why = "the row has no count" + (status.isEmpty() ? "" : " (" + status + ")");
      return Finding.notChecked(entry.row(), subject, why);
    }
    Recount done = recounts.of(question.get());
    if (done == null) {
      return Finding.notChecked(entry.row(), subject, recounts.whyLeft(question.get()));
    } else if (slips.isEmpty() && done.isRepeat()) {
      String made =
          done.maker().method() == Method.AUTO ? "Knights would have made it" : "it was made";
      String why = "it agrees, but only by the computation with which " + made;
      return Finding.notChecked(entry.row(), subject, why + "; no other is within reach");
    } else if (slips.isEmpty()) {
      BigInteger right = done.as(convention.meaning(entry.figures().firstKey()));
      return new Finding(entry.row(), subject, Verdict.AGREES, right, done.how(), "");
    } else if (question.get().part().isPresent()
        && !new Fingerprints().fits(entry, question.get(), done.maker().method())) {
      String why = "its fingerprint is not that of this release's split; count all the parts again";
      return Finding.notChecked(entry.row(), subject, why);
    }
    String cause = slips.stream().map(Mismatch::words).collect(Collectors.joining("; "));
    return new Finding(
        entry.row(), subject, Verdict.DIFFERS, slips.get(0).rightCount(), done.how(), cause);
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
