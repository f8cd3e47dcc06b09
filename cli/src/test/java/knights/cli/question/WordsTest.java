package knights.cli.question;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Quantities;
import knights.engine.Amounts;
import knights.engine.board.Square;
import org.junit.jupiter.api.Test;

class WordsTest {
  @Test
  void chessNamesGoBothWays() {
    assertThat(Words.chessSquare("a1", 8)).isEqualTo(new Square(7, 0));
    assertThat(Words.chessSquare("AA3", 3)).isEqualTo(new Square(0, 26));
    for (int col = 0; col < 20_000; col += 13) {
      Square square = new Square(col % 12, col);
      assertThat(Words.chessSquare(Words.chessName(square, 12), 12)).isEqualTo(square);
    }
  }

  @Test
  void sizesAndTimesTakeTheUsualUnits() {
    assertThat(Quantities.bytes("it", "1.5g")).isEqualTo(3L << 29);
    assertThat(Quantities.bytes("it", "512 MiB")).isEqualTo(1L << 29);
    assertThat(Quantities.bytes("it", "0")).isZero();
    assertThat(Quantities.duration("it", "1.5m")).isEqualTo(Duration.ofSeconds(90));
    assertThat(Quantities.duration("it", "30")).isEqualTo(Duration.ofSeconds(30));
    for (String bad : new String[] {"", "g", "-1g", "1,5g", "8gg", "1.g", "1e9", "NaN"}) {
      assertThatThrownBy(() -> Quantities.bytes("it", bad)).isInstanceOf(Failure.class);
      assertThatThrownBy(() -> Quantities.duration("it", bad)).isInstanceOf(Failure.class);
    }
  }

  @Test
  void roughFiguresHaveTwoDigits() {
    assertThat(Amounts.bytes(1.53 * (1 << 30))).isEqualTo("1.5 GB");
    assertThat(Amounts.time(270)).isEqualTo("4.5 minutes");
    assertThat(Quantities.seconds(61.0049)).isEqualTo("61.005");
  }
}
