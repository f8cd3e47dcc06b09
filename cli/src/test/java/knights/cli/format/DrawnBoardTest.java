package knights.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import knights.cli.text.InputException;
import knights.cli.text.SavedForms;
import knights.engine.board.Board;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawnBoardTest {
  private static final Board BOARD =
      Board.of(3, 4).withHoles(List.of(new Square(0, 0), new Square(2, 3)));

  @TempDir Path folder;

  private Board read(byte[] bytes) throws IOException {
    return DrawnBoard.read(Files.write(folder.resolve("board.txt"), bytes));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#...\n....\n...X\n",
        "# . . .\n.  . .\t.\n. . . x  \n",
        "#,.,.,.\n.;.;.;.\n\".\",\".\",\".\",\"#\"\n,,,\n",
        "My board, no. 3\n\n# 3x4\n#...\n\n....\n# the last row\n...#\n\n",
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
        "#o##\n....\n",
        "....\n#.o.\n",
        "....\n...\n",
        "....\nend\n",
        ".,,.\n"
      })
  void slipInARowIsNamedByItsLine(String text) {
    assertThatThrownBy(() -> read(text.getBytes(UTF_8))).hasMessageContaining("board.txt, line ");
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
