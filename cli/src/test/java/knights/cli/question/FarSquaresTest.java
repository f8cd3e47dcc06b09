package knights.cli.question;

import static org.assertj.core.api.Assertions.assertThat;

import knights.cli.Cli;
import org.junit.jupiter.api.Test;

class FarSquaresTest {
  @Test
  void negativeCoordinatesCountFromTheFarSide() {
    String count = "count 4x5 --piece king ";
    Cli far =
        Cli.line(count + "--from -1,0 --to -4,-1 --holes -2,-2 --using -1,-1--1,-2 --format csv");
    assertThat(far.out()).contains("king,4,5,plain,d2,paths,3,0,0,4,").contains("d1-e1");
  }

  @Test
  void squareBeyondTheBoardIsRefusedByName() {
    assertThat(Cli.line("count 4x5 --to -5,-1").err())
        .contains("to -5,-1 is off the 4x5 board: use 0,0 to 3,4, or -4,-5 to -1,-1");
    assertThat(Cli.line("count 4x5 --holes 0,-6").err()).contains("hole 0,-6 is off");
    assertThat(Cli.line("count 4x5 --using 0,-6--1,-1").err()).contains("square 0,-6 is off");
  }

  @Test
  void oneSweepGivesTheSequenceFromCornerToCorner() {
    String rows = Cli.line("sweep --size 3..7:2 --piece wazir --from 0,0 --to -1,-1").out();
    assertThat(Cli.feed(rows, "table", "-", "--format", "oeis").out())
        .contains("2, 104, 111712\nOffset: 1");
  }

  @Test
  void gridOfFarCornersIsOneTopicAndIsReadBack() {
    String rows = Cli.line("sweep --rows 2..3 --cols 2..4 --piece king --to -1,-1").out();
    String grid = Cli.feed(rows, "table", "-").out();
    assertThat(grid).containsOnlyOnce("paths of the king").contains("king to -1,-1");
    Cli verified = Cli.feed(grid, "verify", "-");
    assertThat(verified.exit()).as(verified.toString()).isZero();
  }
}
