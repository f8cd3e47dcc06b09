package knights.engine.internal.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import knights.engine.Answer;
import knights.engine.Count;
import knights.engine.CountException;
import knights.engine.Estimate;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.internal.count.Inquiry;
import knights.engine.internal.count.Receipt;
import knights.engine.internal.count.Settings;

/**
 * The one way to a count, for one question or many. A {@link Compound} gives way to its terms,
 * twins become one, and what is left falls into {@link QuestionGroup}s that share work, which a
 * {@link Schedule} runs.
 */
public final class Batch {
  /** A lazy stream is read until a window has this many questions, or this many squares. */
  private static final int WINDOW_QUESTIONS = 2048;

  private static final long WINDOW_SQUARES = 100_000;

  private final Lanes lanes = new Lanes();
  private final Map<Question, List<Request>> byTwin = new LinkedHashMap<>();

  private Batch() {}

  /** Hands over each answer as soon as it is known. */
  public static void answerAll(
      Settings settings, List<Question> questions, Consumer<Answer> answers) {
    of(questions, 0, new Delivery(answers)).run(settings, /* inOrder= */ false);
  }

  /** Hands over each answer once those before it are known. */
  public static void answerInOrder(
      Settings settings, Iterable<Question> questions, Consumer<Answer> answers) {
    Request.Sink sorter = new InOrder(new Delivery(answers));
    Iterator<Question> next = questions.iterator();
    boolean whole = questions instanceof Collection<?>;
    long first = 0;
    for (boolean more = true; more; ) {
      List<Question> window = new ArrayList<>();
      RuntimeException unreadable = null;
      try {
        more = fill(window, next, whole);
      } catch (RuntimeException e) {
        // The questions before a bad one are still answered.
        unreadable = e;
      }
      // The fraction done of a stream is not known.
      Settings own = first == 0 && !more ? settings : settings.silent();
      of(window, first, sorter).run(own, /* inOrder= */ true);
      if (unreadable != null) {
        throw unreadable;
      }
      first += window.size();
    }
  }

  /** Hands over the counts from all squares at once, or throws the first failure. */
  public static void answerFromEach(
      Settings settings, Question question, Consumer<SortedMap<Square, Count>> consumer) {
    List<Square> starts = Inquiry.fromEach(settings, question).starts();
    SortedMap<Square, Count> counts = new TreeMap<>();
    List<Receipt> held = new ArrayList<>();
    Request.Sink gather =
        (answer, receipts) -> {
          counts.put(starts.get((int) answer.index()), answer.orElseThrow());
          held.addAll(receipts);
        };
    Lanes lanes = new Lanes();
    StartGroup group = new StartGroup(lanes, question);
    for (int i = 0; i < starts.size(); i++) {
      Question start = question.withFrom(starts.get(i));
      group.open.put(start, List.of(new Request(i, start, gather, () -> true)));
    }
    new Schedule(settings, lanes).run(List.of(group), /* inOrder= */ true);
    consumer.accept(counts);
    held.forEach(Receipt::release);
  }

  /** Predicts what a question will take on its own. */
  public static Estimate estimate(Settings settings, Question question) {
    Compound compound = Compound.isNeeded(question) ? Compound.of(question) : null;
    if (compound == null) {
      return Inquiry.of(settings, question).estimate();
    }
    Estimate sum = Estimate.NOTHING;
    for (Question term : compound.terms()) {
      sum = sum.then(estimate(settings, term));
    }
    return sum;
  }

  private static boolean fill(List<Question> window, Iterator<Question> next, boolean whole) {
    long squares = 0;
    while (next.hasNext()) {
      if (!whole && (window.size() == WINDOW_QUESTIONS || squares >= WINDOW_SQUARES)) {
        return true;
      }
      Question question = next.next();
      window.add(question);
      squares += question.board().squareCount();
    }
    return false;
  }

  private static Batch of(List<Question> questions, long first, Request.Sink answers) {
    Batch batch = new Batch();
    long index = first;
    for (Question question : questions) {
      batch.add(new Request(index++, question, answers, () -> true));
    }
    return batch;
  }

  private void add(Request request) {
    Compound compound = Compound.of(request.question());
    if (compound == null) {
      byTwin
          .computeIfAbsent(Twins.first(request.question()), key -> new ArrayList<>())
          .add(request);
      return;
    }
    Count[] counts = new Count[compound.terms().size()];
    List<Answer> arrived = new ArrayList<>();
    List<Receipt> held = new ArrayList<>();
    AtomicBoolean open = new AtomicBoolean(true);
    for (int i = 0; i < counts.length; i++) {
      int term = i;
      Request.Sink sink =
          (answer, receipts) -> {
            held.addAll(receipts);
            arrived.add(answer);
            counts[term] = answer.count().orElse(null);
            CountException failure = answer.failure().orElse(null);
            if ((failure != null || arrived.size() == counts.length) && open.getAndSet(false)) {
              Count count =
                  failure == null ? compound.combine().apply(Arrays.asList(counts)) : null;
              OptionalDouble seconds =
                  arrived.stream().flatMapToDouble(it -> it.seconds().stream()).reduce(Double::sum);
              Answer whole =
                  new Answer(
                      request.index(),
                      request.question(),
                      Optional.ofNullable(count),
                      answer.failure(),
                      seconds);
              // After a failure, the finished terms stay saved for the next try.
              request.sink().accept(whole, failure == null ? held : List.of());
            }
          };
      add(new Request(request.index(), compound.terms().get(term), sink, open::get));
    }
  }

  private void run(Settings settings, boolean inOrder) {
    Schedule schedule = new Schedule(settings, lanes);
    List<QuestionGroup> groups = new ArrayList<>(startGroups(schedule));
    Map<Object, QuestionGroup> others = new LinkedHashMap<>();
    for (Map.Entry<Question, List<Request>> entry : byTwin.entrySet()) {
      Question twin = entry.getKey();
      QuestionGroup group =
          twin.part().isPresent()
              ? others.computeIfAbsent(PartGroup.key(twin), key -> new PartGroup(lanes))
              : others.computeIfAbsent(LengthGroup.key(twin), key -> new LengthGroup(lanes));
      group.open.put(twin, entry.getValue());
    }
    groups.addAll(others.values());
    schedule.run(groups, inOrder);
  }

  /** Takes out the twins that are best counted with the other starts of their board. */
  private List<StartGroup> startGroups(Schedule schedule) {
    Map<Question, StartGroup> boards = new LinkedHashMap<>();
    for (Map.Entry<Question, List<Request>> twin : byTwin.entrySet()) {
      Question key = StartGroup.key(twin.getKey());
      if (key != null) {
        Question asked = twin.getValue().get(0).question();
        boards
            .computeIfAbsent(key, free -> new StartGroup(lanes, asked.withoutEnds()))
            .open
            .put(twin.getKey(), twin.getValue());
      }
    }
    List<StartGroup> groups = new ArrayList<>(boards.values());
    if (groups.isEmpty()) {
      return groups;
    }
    Set<StartGroup> paying = ConcurrentHashMap.newKeySet();
    schedule.weigh(
        groups,
        (group, settings) -> {
          if (group.pays(settings)) {
            paying.add(group);
          }
        });
    groups.retainAll(paying);
    for (StartGroup group : groups) {
      group.open.keySet().forEach(byTwin::remove);
    }
    return groups;
  }

  /** Hands answers to the caller. If that throws, what is saved of them stays. */
  private record Delivery(Consumer<Answer> answers) implements Request.Sink {
    @Override
    public void accept(Answer answer, List<Receipt> receipts) {
      answers.accept(answer);
      for (Receipt receipt : receipts) {
        receipt.release();
      }
    }
  }

  /** Holds an answer back until those before it have been handed over. */
  private static final class InOrder implements Request.Sink {
    private record Early(Answer answer, List<Receipt> receipts) {}

    private final Request.Sink answers;
    private final Map<Long, Early> early = new HashMap<>();
    private long due;

    InOrder(Request.Sink answers) {
      this.answers = answers;
    }

    @Override
    public void accept(Answer answer, List<Receipt> receipts) {
      early.put(answer.index(), new Early(answer, receipts));
      for (Early next = early.remove(due); next != null; next = early.remove(++due)) {
        answers.accept(next.answer, next.receipts);
      }
    }
  }
}
