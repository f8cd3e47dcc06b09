package knights.cli.question;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import knights.cli.Cli;
import knights.cli.count.CountCommand;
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

  private static final Path SAMPLES = Path.of("src/test/resources/knights/cli/boards");

  @TempDir Path folder;

  private Board read(byte[] bytes) throws IOException {
    try (TextInput input = TextInput.open(Files.write(folder.resolve("board.txt"), bytes))) {
      return new DrawnBoard(input, Cli.arguments(new CountCommand())).board();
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
        "grid = [\"#...\", \"....\",\n \"...#\"]\n",
        "[# . . .; . . . .; . . . #]\n",
        "|#|.|.|.|\n|-|-|-|-|\n|.|.|.|.|\n|.|.|.|#|\n",
        ",,#,.,.,.\n,,.,.,.,.\n,,.,.,.,#\n",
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
        "....\noops\n....\n",
        "....\n.... the last row\n",
        ".. .\n. ..\n",
        ".   . .\n. .   .\n",
        ".\t\t.\t.\n.\t.\t\t.\n",
        " ...\n... \n ...\n",
        "%..\n...\n",
        "1 2 3\n...\n...\n",
        "3x3\n...\n...\n",
        "..\n..\n\n..\n..\n..\n",
        "E..\n..e\n",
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

  @ParameterizedTest
  @CsvSource({
    "ends, --quiet",
    "nested, --hole-marks -1 --start-mark 1 --end-mark 2",
    "ducts, --hole-marks 1 --start-mark 2 --end-mark 3"
  })
  void puzzlesWithAStartAndAnEndHaveTwoPaths(String name, String marks) {
    Path file = SAMPLES.resolve("board-" + name + ".txt");
    assertThat(Cli.line("count --piece wazir --format json " + marks, file).out())
        .containsPattern("\"directed\": ?\"2\"");
  }

  @Test
  void blocksOfOneHeightAreTheLayersOfABox() {
    Cli result = Cli.line("count --piece wazir --kind paths", SAMPLES.resolve("board-layers.txt"));
    assertThat(result.out()).contains("2x3x2 box", "584 undirected");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 3/2 0/0 0/0 3 | --hole-marks 1 --start-mark 2 --end-mark 3 | 3x2 board
          Input: grid = [[1,0,0],[0,0,2]]/Output: 1 | --start-mark 1 --end-mark 2 | 2x3 board
          array([[-1.,  0.,  0.],/       [ 0.,  0.,  0.]]) | --hole-marks -1 | 2x3 board without a2
          4 2/../..//../.. | --quiet | 4x2 board
          ..//..//.. | --quiet | 3x2 board
          S../..E | --to a1 | --to replaces the end
          2 2/2 2/2 0 | --hole-marks 0 | line 1: this may be the size or a row
          3x2/2 2/2 2/2 0 | --hole-marks 0 | 3x2 board without b1
          [[1,0],[0,2]] | --hole-marks -1 | --start-mark and --end-mark
          ../.. | --end-mark 2 | no square has the mark of --end-mark
          1./.. | --hole-marks 1 --start-mark 1 | name it once
          """)
  void readsOrNamesWhatDecides(String drawing, String options, String said) throws IOException {
    Cli result = count(drawing, options);
    assertThat(result.out() + result.err()).contains(said);
  }

  @ParameterizedTest
  @ValueSource(strings = {"count 5x6 --hole-marks", "tours 5x6 --end-mark", "check - --start-mark"})
  void aMarkIsRefusedWithoutADrawing(String line) {
    assertThat(Cli.line(line, "1").err())
        .contains(line.split(" ")[2] + " is for a file that draws");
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
