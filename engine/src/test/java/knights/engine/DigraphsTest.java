package knights.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.NamedGraph;
import knights.engine.board.Part;
import knights.engine.board.Question;
import knights.engine.board.Square;
import knights.engine.board.Symmetry;
import knights.engine.tour.NoTourException;
import knights.engine.tour.Tours;
import org.junit.jupiter.api.Test;

/** Directed graphs, against a search that knows only their matrix. */
class DigraphsTest {
  private static final Counter COUNTER = Counter.create();
  private static final int ROUNDS = 120;

  /** The marks of a matrix, besides 0 for no arc. */
  private static final int FREE = 1;

  private static final int USED = 2;
  private static final int AVOIDED = 3;

  private record Case(int[][] arcs, Question question) {
    static Case random(Random random) {
      int size = 1 + random.nextInt(7);
      double density = 0.35 + 0.6 * random.nextDouble();
      double fixed = random.nextBoolean() ? 0 : 1.0 / (size * size);
      double backwards = random.nextInt(4) == 0 ? 0.25 : 1;
      int[][] arcs = new int[size][size];
      for (int tail = 0; tail < size; tail++) {
        for (int head = 0; head < size; head++) {
          double draw = random.nextDouble();
          int mark = draw < fixed ? USED : draw < 3 * fixed ? AVOIDED : FREE;
          double chance = head < tail ? density * backwards : density;
          arcs[tail][head] = head != tail && random.nextDouble() < chance ? mark : 0;
        }
      }
      Question question = ask(arcs, Kind.values()[random.nextInt(3)]);
      if (random.nextInt(3) == 0) {
        question = question.withFrom(vertex(random.nextInt(size)));
      }
      if (question.kind() != Kind.CYCLES && random.nextInt(3) == 0) {
        question = question.withTo(vertex(random.nextInt(size)));
      }
      return new Case(arcs, question);
    }

    Set<List<Square>> tours() {
      Set<List<Square>> tours = new HashSet<>();
      for (int start = 0; start < arcs.length; start++) {
        Square usual = vertex(question.kind() == Kind.CYCLES ? 0 : start);
        if (question.from().orElse(usual).col() == start) {
          extend(new ArrayList<>(List.of(start)), tours);
        }
      }
      return tours;
    }

    private void extend(List<Integer> path, Set<List<Square>> tours) {
      if (path.size() == arcs.length && isWanted(path)) {
        tours.add(path.stream().map(DigraphsTest::vertex).toList());
      }
      for (int next = 0; next < arcs.length; next++) {
        int mark = arcs[path.get(path.size() - 1)][next];
        if ((mark == FREE || mark == USED) && !path.contains(next)) {
          path.add(next);
          extend(path, tours);
          path.remove(path.size() - 1);
        }
      }
    }

    private boolean isWanted(List<Integer> path) {
      int last = path.get(path.size() - 1);
      int closing = arcs[last][path.get(0)];
      int used = question.kind() == Kind.CYCLES && closing == USED ? 1 : 0;
      for (int step = 1; step < path.size(); step++) {
        used += arcs[path.get(step - 1)][path.get(step)] == USED ? 1 : 0;
      }
      return used == question.using().size()
          && question.to().orElse(vertex(last)).col() == last
          && switch (question.kind()) {
            case CYCLES -> closing == FREE || closing == USED;
            case PATHS -> true;
            case UNCLOSABLE -> closing == 0;
          };
    }
  }

  private static Square vertex(int number) {
    return new Square(0, number);
  }

  private static Question ask(int[][] arcs, Kind kind) {
    NamedGraph.Builder graph = NamedGraph.builder("g").directed();
    IntStream.range(0, arcs.length).forEach(vertex -> graph.vertex("" + vertex));
    List<Move> using = new ArrayList<>();
    List<Move> avoiding = new ArrayList<>();
    for (int tail = 0; tail < arcs.length; tail++) {
      for (int head = 0; head < arcs.length; head++) {
        if (arcs[tail][head] != 0) {
          graph.arc("" + tail, "" + head);
        }
        if (arcs[tail][head] > FREE) {
          (arcs[tail][head] == USED ? using : avoiding)
              .add(new Move(vertex(tail), vertex(head), true));
        }
      }
    }
    return Question.of(graph.build(), kind).withUsing(using).withAvoiding(avoiding);
  }

  private static void assertCounts(Case asked) {
    Question question = asked.question;
    int right = asked.tours().size();
    for (Method method : Method.values()) {
      Counter counter = COUNTER.withMethod(method);
      Count count = counter.count(question);
      assertThat(count.directed()).as("%s by %s", question, method).isEqualTo(right);
      assertThat(count.undirected()).isEmpty();
      counter
          .countFromEach(question)
          .forEach(
              (start, each) ->
                  assertThat(each.directed())
                      .as("%s from %s by %s", question, start, method)
                      .isEqualTo(new Case(asked.arcs, question.withFrom(start)).tours().size()));
    }
    if (question.kind() != Kind.UNCLOSABLE) {
      BigInteger sum = BigInteger.ZERO;
      for (int part = 1; part <= 3; part++) {
        sum = sum.add(COUNTER.count(question.withPart(new Part(part, 3))).directed());
      }
      assertThat(sum).as("%s in parts", question).isEqualTo(right);
    }
  }

  @Test
  void everyMethodAgreesWithBruteForce() {
    Random random = new Random(1);
    for (int round = 0; round < ROUNDS; round++) {
      assertCounts(Case.random(random));
    }
  }

  @Test
  void symmetriesKeepTheDirections() {
    int[][] arcs = new int[12][12];
    for (int tail = 0; tail < 12; tail++) {
      for (int step : new int[] {1, 3, 10}) {
        arcs[tail][(tail + step) % 12] = FREE;
      }
    }
    for (int mark : new int[] {FREE, USED, AVOIDED}) {
      arcs[0][1] = mark;
      arcs[6][7] = mark;
      for (Kind kind : Kind.values()) {
        assertCounts(new Case(arcs, ask(arcs, kind)));
      }
    }
  }

  @Test
  void toursAreListedOnceAndDrawnFromAll() throws NoTourException {
    Random random = new Random(2);
    for (int round = 0; round < ROUNDS; round++) {
      Case asked = Case.random(random);
      Set<List<Square>> right = asked.tours();
      Tours tours = Tours.of(asked.question);
      if (right.isEmpty()) {
        assertThatThrownBy(tours::first).isInstanceOf(NoTourException.class);
        continue;
      }
      List<List<Square>> listed = new ArrayList<>();
      tours.list(Long.MAX_VALUE, listed::add);
      assertThat(listed).as("%s", asked.question).hasSize(right.size());
      assertThat(new HashSet<>(listed).equals(right)).as("%s", asked.question).isTrue();
      if (right.size() <= 12) {
        Set<List<Square>> drawn = new HashSet<>();
        tours.sample(200, round, drawn::add);
        assertThat(drawn).as("%s", asked.question).isEqualTo(right);
      }
    }
  }

  @Test
  void theCyclesOfDeBruijnsGraphAreHisSequences() throws NoTourException {
    NamedGraph.Builder graph = NamedGraph.builder("de Bruijn");
    for (int word = 0; word < 128; word++) {
      graph.arc("" + word / 2, "" + word % 64);
    }
    Question cycles = Question.of(graph.build(), Kind.CYCLES);
    assertThat(COUNTER.count(cycles).directed()).isEqualTo(1 << 26);
    assertThat(Tours.of(cycles).first()).hasSize(64);
  }

  @Test
  void aDenseGraphOfSmallComponentsIsNarrow() {
    // Each of 20 directed triangles beats all the later ones, and may be entered anywhere.
    int[][] arcs = new int[60][60];
    for (int tail = 0; tail < 60; tail++) {
      arcs[tail][tail / 3 * 3 + (tail + 1) % 3] = FREE;
      Arrays.fill(arcs[tail], tail / 3 * 3 + 3, 60, FREE);
    }
    assertThat(COUNTER.count(ask(arcs, Kind.PATHS)).directed())
        .isEqualTo(BigInteger.valueOf(3).pow(20));
    assertThat(COUNTER.count(ask(arcs, Kind.CYCLES)).note()).contains("no moves lead from 57 to 0");
  }

  @Test
  void fingerprintsTellDirectionsApart() {
    assertThat(
            List.of(
                NamedGraph.builder("g").edge("a", "b").build().fingerprint(),
                NamedGraph.builder("g").arc("a", "b").build().fingerprint(),
                NamedGraph.builder("g").arc("b", "a").build().fingerprint(),
                NamedGraph.builder("g").arc("a", "b").arc("b", "a").build().fingerprint()))
        .doesNotHaveDuplicates();
  }

  @Test
  void whatHasNoMeaningIsRefused() {
    Question question = Question.of(NamedGraph.builder("g").arc("a", "b").build(), Kind.PATHS);
    assertThatThrownBy(() -> question.withSymmetry(Symmetry.CLASSES))
        .hasMessageContaining("a directed graph");
    assertThatThrownBy(() -> question.withUsing(List.of(new Move(vertex(0), vertex(1)))))
        .hasMessageContaining("has no direction");
    assertThatThrownBy(() -> question.withUsing(List.of(question.move(vertex(1), vertex(0)))))
        .hasMessage("b-a is no arc of g");
  }
}
