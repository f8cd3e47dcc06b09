package knights.engine.internal.batch;

import java.util.Comparator;
import java.util.List;
import knights.engine.CountException;
import knights.engine.Estimate;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.internal.count.Inquiry;
import knights.engine.internal.count.Settings;

/** Parts of one count, which the meeting takes in turn from one trunk. */
final class PartGroup extends QuestionGroup {
  PartGroup(Lanes lanes) {
    super(lanes);
  }

  /** Returns what is equal for the parts of one group. */
  static Question key(Question part) {
    return part.withPart(new Part(1, part.part().orElseThrow().of()));
  }

  private static int index(Question part) {
    return part.part().orElseThrow().index();
  }

  private List<Question> inOrder() {
    return open.keySet().stream().sorted(Comparator.comparingInt(PartGroup::index)).toList();
  }

  @Override
  Estimate estimate(Settings settings) {
    Estimate each = estimateInTime(settings, Inquiry.of(settings, inOrder().get(0)));
    Estimate all = each;
    for (int i = 1; i < open.size(); i++) {
      all = all.then(each);
    }
    return all;
  }

  @Override
  void count(Settings settings) {
    for (Question part : inOrder()) {
      if (Inquiry.of(settings, part).isSaved()) {
        countAndAnswer(part, part, settings.silent());
      }
    }
    List<Question> parts = inOrder();
    if (parts.isEmpty()) {
      return;
    }
    // The checkpoint is filed under the last part, which a run that goes on still wants.
    Question last = parts.get(parts.size() - 1);
    settings.announce(last);
    Inquiry.of(settings, last)
        .countParts(
            parts.stream().map(PartGroup::index).toList(),
            (index, count, receipt) -> {
              Question part = last.withPart(new Part(index, last.part().orElseThrow().of()));
              answer(part, part, count, charge(), settings, receipt);
            });
    for (Question part : inOrder()) {
      countAndAnswer(
          part, part, settings.reporting((double) (parts.indexOf(part) + 1) / parts.size()));
    }
  }

  /** Parts differ in size, so the others are still tried. */
  @Override
  void giveUp(CountException failure) {
    fail(inOrder().get(0), failure, charge());
  }
}
