package knights.cli.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import knights.cli.Cli;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Spoils one cell or line of a good drawing, tour or journey board. The answer must be the same, or
 * a verdict against the file, or come with a message.
 */
class SpoiltGridsTest {
  private static final int TRIALS = 150;

  /** None is a mark of a drawing, or # or X: those would make another good file. */
  private static final List<String> SLIPS =
      List.of(
          "?", "l", "1O", "#N/A", "", "-", "--", "-1", "7.5", "oops", "99", "0", "\u00e9", "\"");

  private static final List<String> LEADS = List.of("#", "// ", "% ", "? ", "note ", "A: ", "12 ");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "..../..../.#../.#..",
        "My board/3 4/. . . ./. . . ./# . . #",
        "s,.,./.,.,./.,.,#",
        "../../.."
      })
  void drawings(String text) throws IOException {
    spoil(text, "[.#]", "count --piece wazir --kind paths");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 4 7 10/12 9 2 5/3 6 11 8//1 4 7/6 # 2/3 8 5",
        "Tour 1/  a b c d/3 1 4 7 10/2 12 9 2 5/1 3 6 11 8",
        "1 4 7 10//12 9 2 5//3 6 11 8",
        "[[[1,4,7,10],[12,9,2,5],[3,6,11,8]],/[[1,4,7,10],[12,9,2,5],[3,6,11,8]]]",
        "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2//A3C2A1B3D2B1C3D1B2D3C1A2",
        "0,0/1,2/2,0/0,1/1,3/2,1/0,2/2,3/1,1/0,3/2,2/1,0",
        "step,row,col/1,0,0/2,1,2/3,2,0/4,0,1/5,1,3/6,2,1/7,0,2/8,2,3/9,1,1/10,0,3/11,2,2/12,1,0"
      })
  void tours(String text) throws IOException {
    spoil(text, "[a-dA-D]?\\d+", "check");
  }

  /** A wazir's tour often stays one when a row or a square is taken from its end. */
  @ParameterizedTest
  @ValueSource(strings = {"1 2 3/6 5 4/7 8 9", "1,2/4,3/5,6", "a1/a2/a3/a4", "a1 a2/b2 b1/c1 c2"})
  void toursThatSurviveACut(String text) throws IOException {
    spoil(text, "[a-c]?\\d+", "check --piece wazir");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3/1 9 3/8 6 7/4 2 5/2/1 2/4 3",
        "2/3/1 9 3/8 6 7/4 2 5/2/1 2/4 3",
        "1 9 3/8 6 7/4 2 5//1,2/4,3",
        "Board 1/[[1,9,3],[8,6,7],[4,2,5]]/Board 2/[[1,2],[4,3]]"
      })
  void journeyBoards(String text) throws IOException {
    spoil(text, "\\d+", "journey");
  }

  private void spoil(String lines, String cell, String command) throws IOException {
    String text = lines.replace('/', '\n') + "\n";
    Cli good = run(text, command);
    assertThat(good.exit()).as(good.toString()).isZero();
    Random random = new Random(lines.length());
    List<MatchResult> cells = Pattern.compile(cell).matcher(text).results().toList();
    List<MatchResult> rows = Pattern.compile(".+").matcher(text).results().toList();
    for (int trial = 0; trial < TRIALS; trial++) {
      MatchResult place = any(trial % 3 == 0 ? rows : cells, random);
      String slip = any(SLIPS, random);
      String other =
          trial % 3 > 0
              ? slip
              : random.nextBoolean()
                  ? any(LEADS, random) + place.group()
                  : place.group() + " " + slip;
      if (other.matches("\"?")
          && rows.stream().anyMatch(row -> row.group().equals(place.group()))) {
        // No reader can miss a line that is gone.
        continue;
      }
      String spoilt = text.substring(0, place.start()) + other + text.substring(place.end());
      if (spoilt.matches("(?s)oops.?\n.*|.*\noops.?\n|(.*\n)?(//|%|#(?=[a-dA-D]\\d|\\[)).*")) {
        // A word round the rows is a title, and a comment is one in any place.
        continue;
      }
      Cli result = run(spoilt, command);
      assertThat(result.exit()).as(spoilt + result).isBetween(0, 2);
      if (result.exit() == 0 && !result.err().contains("file.txt, line ")) {
        // What is added after the last tour may be read as one more.
        assertThat(result.out()).as(spoilt).startsWith(good.out());
      }
    }
  }

  private Cli run(String text, String command) throws IOException {
    return Cli.line(command, Files.writeString(folder.resolve("file.txt"), text));
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
