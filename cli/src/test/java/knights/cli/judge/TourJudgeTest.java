package knights.cli.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import knights.cli.Cli;
import knights.cli.text.SavedForms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TourJudgeTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 4\n3\n0 0\n0 1\n1 0\n",
        "3 4 3 0 0 0 1 1 0\n",
        "Sample 1\n\n3,4\n# starts\n3,\n0;0\n\n\"0\"\t\"1\"\n  1   0\n"
      })
  void answersTheFirstSampleHoweverItIsSaved(String input) {
    SavedForms.of(input)
        .forEach(
            (form, bytes) ->
                assertThat(Cli.feed(bytes, "judge", "tour"))
                    .as(form)
                    .isEqualTo(new Cli(0, "0\n2\n0\n4\n", "")));
  }

  @ParameterizedTest
  @CsvSource({
    "3 10 2 0 0 1 1, 32 448 416",
    "10 3 4 0 0 9 2 0 0 1 1, 32 448 448 448 416",
    "10 3 2 9 2 0 0, 32 448 448",
    "5 6 0, 16",
    "1 1 1 0 0, 0 1"
  })
  void answersEachStartInOrder(String input, String answers) {
    assertThat(Cli.feed(input, "judge", "tour").lines()).containsExactly(answers.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3 4 2 0 0 1 | ends before the column of start 2",
        "3 4 1 3 0 | from 0 to 2",
        "3 4 1 0 0 1 1 | after the last start",
        "0 4 0 | number of rows",
        "3 4 2000000000 | 1000000"
      })
  void badInputNamesItsCause(String input, String cause) {
    Cli refused = Cli.feed(input, "judge", "tour");
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).hasLineCount(1).contains(cause);
  }

  @Test
  void anyTextGivesAnAnswerOrOneLine() {
    Random random = new Random(3);
    String[] pieces = {"0 ", "1 ", "2 ", "3\n", "1 ", "-", "x", "#", ",", "\"", "\r", "\0"};
    for (int i = 0; i < 300; i++) {
      StringBuilder input = new StringBuilder();
      random.ints(random.nextInt(8), 0, pieces.length).forEach(at -> input.append(pieces[at]));
      Cli run = Cli.feed(input.toString(), "judge", "tour");
      assertThat(run.exit()).isIn(0, 2);
      assertThat(run.err().lines().count()).isEqualTo(run.exit() / 2);
    }
  }
}
