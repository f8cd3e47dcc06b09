package knights.cli.journey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import knights.cli.Cli;
import knights.cli.text.Line;
import org.junit.jupiter.api.Test;

class JourneyFuzzTest {
  private static final String[] SCRAPS = {
    "\n",
    "\n",
    "\n\n",
    "\r",
    " ",
    ",",
    ";",
    "\t",
    "\"",
    "#",
    "x",
    "-",
    "0",
    "1",
    "1\n",
    "2\n",
    "3\n",
    "99999999999",
    "\0",
    "\uFEFF",
    "é",
    "1 2\n",
    Boards.GRID_3,
    Boards.FOUR,
    "",
    "",
    ""
  };

  /** {@link Boards#results} holds every run to rows in order, one message and a fitting exit. */
  @Test
  void damagedFilesGiveRowsAndNeverACrash() {
    Random random = new Random(1);
    List<String> clean = List.of(Boards.THREE.repeat(3), "3\n" + Boards.GRID_4.repeat(3), "");
    for (int round = 0; round < 1500; round++) {
      StringBuilder text = new StringBuilder(clean.get(round % clean.size()));
      for (int edits = 1 + random.nextInt(8); edits > 0; edits--) {
        int at = random.nextInt(text.length() + 1);
        text.replace(at, at + random.nextInt(7), SCRAPS[random.nextInt(SCRAPS.length)]);
      }
      assertThat(Boards.results(text.toString())).as("%s", text).isNotEmpty();
    }
  }

  @Test
  void anyBytesGiveAClearError() {
    Random random = new Random(2);
    for (int round = 0; round < 300; round++) {
      byte[] bytes = new byte[random.nextInt(300)];
      random.nextBytes(bytes);
      Cli run = Cli.feed(bytes, "judge", 16959);
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.errors()).singleElement().asString().startsWith("knights: standard input");
    }
  }

  @Test
  void theFastParserReadsWhatTheSharedLayerReads() {
    Random random = new Random(3);
    String[] separators = {" ", " ", " ", " ", "  ", "\t", ",", ";", ", ", " ,", ",,"};
    NumberBlock block = new NumberBlock();
    for (int round = 0; round < 20_000; round++) {
      StringBuilder text = new StringBuilder();
      for (int cells = 1 + random.nextInt(6); cells > 0; cells--) {
        text.append(random.nextInt((int) Math.pow(10, 1 + random.nextInt(round % 9 + 1))));
        text.append(cells > random.nextInt(2) ? separators[random.nextInt(separators.length)] : "");
      }
      List<Integer> expected = new ArrayList<>();
      for (String cell : new Line("", 1, text.toString()).cells()) {
        expected.add(cell.isEmpty() ? 0 : Integer.parseInt(cell));
      }
      byte[] padded = (text + "\n" + "7".repeat(Long.BYTES)).getBytes(UTF_8);
      System.arraycopy(padded, 0, block.text(text.length() + 1), 0, padded.length);
      int[] numbers = Arrays.copyOf(block.parse(text.length() + 1).numbers(), block.width(0));
      assertThat(Arrays.stream(numbers).boxed().toList()).as("%s", text).isEqualTo(expected);
    }
  }
}
