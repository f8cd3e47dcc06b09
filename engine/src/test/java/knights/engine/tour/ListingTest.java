package knights.engine.tour;

import static knights.engine.tour.TourFixtures.listAll;
import static knights.engine.tour.TourFixtures.question;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import knights.engine.Count;
import knights.engine.Counter;
import knights.engine.board.Kind;
import knights.engine.board.Question;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListingTest {
  @ParameterizedTest
  @CsvSource({"3,4,PATHS,16", "5,5,PATHS,1728", "6,6,CYCLES,9862", "3,10,CYCLES,16"})
  void listsThePublishedNumberOfDistinctTours(int rows, int cols, Kind kind, int published) {
    List<List<Square>> all = listAll(question(rows, cols, kind));
    assertThat(all.size()).isEqualTo(published);
    assertThat(new HashSet<>(all).size()).isEqualTo(published);
  }

  @Test
  void listsAsManyAsAreCountedForAnyQuestion() {
    Random random = new Random(5);
    int withTours = 0;
    for (int trial = 0; trial < 600; trial++) {
      Question question = TourFixtures.randomQuestion(random);
      Count count = Counter.create().count(question);
      int expected = count.directed().intValueExact() / (question.kind() == Kind.CYCLES ? 2 : 1);
      List<List<Square>> all = listAll(question);
      assertThat(all.size()).as("%s", question).isEqualTo(expected);
      assertThat(new HashSet<>(all).size()).as("%s", question).isEqualTo(expected);
      withTours += Math.min(1, expected);
    }
    assertThat(withTours).isBetween(150, 450);
  }

  @Test
  void aLimitGivesTheBeginningOfTheWholeList() throws NoTourException {
    Question question = question(3, 4, Kind.PATHS);
    List<List<Square>> all = listAll(question);
    for (int limit = 1; limit <= all.size(); limit++) {
      List<List<Square>> some = new ArrayList<>();
      TourFixtures.tours(question).list(limit, tour -> some.add(tour));
      assertThat(some).isEqualTo(all.subList(0, limit));
    }
  }

  @ParameterizedTest
  @CsvSource({"99,99,PATHS", "60,60,CYCLES", "4,500,PATHS", "3,500,CYCLES", "30,30,UNCLOSABLE"})
  void goesOnOnLargeBoards(int rows, int cols, Kind kind) throws NoTourException {
    Set<List<Square>> seen = new HashSet<>();
    TourFixtures.tours(question(rows, cols, kind)).list(30, tour -> seen.add(tour));
    assertThat(seen.size()).isEqualTo(30);
  }
}
