package knights.cli.option;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import knights.cli.Cli;
import knights.cli.text.InputException;
import knights.cli.text.SavedForms;
import knights.cli.text.TextInput;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrawnBoardTest {
  private static final Board BOARD =
      Board.of(3, 4).withHoles(List.of(new Square(0, 0), new Square(2, 3)));

  @TempDir Path folder;

  private Board read(byte[] bytes) throws IOException {
    try (TextInput input = TextInput.open(Files.write(folder.resolve("board.txt"), bytes))) {
      return new DrawnBoard(input, new HoleMarks(List.of())).board();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#...\n....\n...X\n",
        "# . . .\n.  . .\t.\n. . . x  \n",
        "#,.,.,.\n.;.;.;.\n\".\",\".\",\".\",\"#\"\n,,,\n",
        "My board, no. 3\n\n# 3x4\n#...\n\n....\n# the last row\n...#\n\n",
        "3 4\n*...\n....\n...*\n",
        "+----+\n|#...|\n|....|\n|...#|\n+----+\n",
        "******\n3x4\n#...\n....\n...#\n\nDrawn on Monday\n",
        "#\u2026\n....\n\u2026#\n"
      })
  void everySavedFormIsTheSameBoard(String text) throws IOException {
    for (var form : SavedForms.of(text).entrySet()) {
      assertThat(read(form.getValue())).as(form.getKey()).isEqualTo(BOARD);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "..o.\n....\n",
        "1 . 3 4\n. . . .\n",
        "1 2 3 .\n. . . .\n",
        "s...\n..S.\n",
        ".,.,remark\n.,.,another\n",
        "#o##\n....\n",
        "....\n#.o.\n",
        "....\n...\n",
        "....\nend\n",
        ".,,.\n"
      })
  void slipInARowIsNamedByItsLine(String text) {
    assertThatThrownBy(() -> read(text.getBytes(UTF_8))).hasMessageContaining("board.txt, line ");
  }

  private Cli count(String drawing, String options) throws IOException {
    Path file = Files.writeString(folder.resolve("board.txt"), drawing.replace('/', '\n'));
    return Cli.line("count --piece wazir " + options, file);
  }

  @ParameterizedTest
  @CsvSource({
    "0111/1111/1110, 0",
    "3 4/0 1 1 1/1 1 1 1/1 1 1 *, *0",
    "My board/.###/####/###., .",
    "o.../..../...#, o",
    "-1 0 0 0/0 0 0 0/0 0 0 -1, -1"
  })
  void holeMarksLeaveOneOtherMarkForTheSquares(String drawing, String marks) throws IOException {
    Cli counted = count(drawing, "--hole-marks " + marks);
    assertThat(counted.out()).contains("3x4 board without a3 d1");
    assertThat(counted.err()).isEmpty();
  }

  @Test
  void twoOtherMarksAreRefused() throws IOException {
    assertThat(count("0111/1121", "--hole-marks 0").err()).contains("line 2: '2' is no part");
  }

  @Test
  void aStartAsksForThePathsFromIt() throws IOException {
    assertThat(count("..../.S../....", "--format text").out())
        .isEqualTo(Cli.line("count --piece wazir 3x4 --from b2").out());
    Cli moved = count("s.../....", "--from b1");
    assertThat(moved.out()).contains("from b1");
    assertThat(moved.err()).contains("--from replaces the start");
  }

  @Test
  void joinedBlocksAndOddTitlesAreNamed() throws IOException {
    assertThat(count("../..//../..", "--kind paths").err()).contains("joined 2 blocks", "4x2");
    assertThat(count("..//..//..", "--kind paths").err()).isEmpty();
    assertThat(count("1 2 3/.../...", "--kind paths").err()).contains("line 1: skipped '1 2 3'");
    assertThat(count("5 6/.../...", "--kind paths").err()).contains("line 1: skipped '5 6'");
  }

  @Test
  void anUnevenIndentAndAWrongSizeAreNamed() throws IOException {
    assertThat(count(" .../... / ...", "--kind paths").err()).contains("line 2: ignored this row");
    assertThat(count("[[-1  0  0]/ [ 0  0  0]]", "--hole-marks -1").err()).isEmpty();
    assertThat(count("3x3/.../...", "--kind paths").err()).contains("not the size", "is 2x3");
  }

  @Test
  void anyBytesGiveABoardOrAClearError() throws IOException {
    Random random = new Random(2);
    byte[] alphabet = "....##X \n\n\r,\"a\u00e9\0".getBytes(UTF_8);
    for (int i = 0; i < 500; i++) {
      byte[] bytes = new byte[random.nextInt(12)];
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = alphabet[random.nextInt(alphabet.length)];
      }
      try {
        assertThat(read(bytes).squareCount()).isPositive();
      } catch (InputException e) {
        assertThat(e.getMessage()).contains("board.txt").hasLineCount(1);
      }
    }
  }
}
