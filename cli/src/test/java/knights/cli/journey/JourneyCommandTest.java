package knights.cli.journey;

import static knights.cli.journey.Boards.FOUR;
import static knights.cli.journey.Boards.THREE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import knights.cli.Cli;
import knights.engine.journey.Journey;
import knights.engine.journey.JourneySolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JourneyCommandTest {
  private static final Path SAMPLES = Path.of("src/test/resources/knights/cli/journey");
  private static final String BAD = THREE.replace('9', '7');

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"sample-1", "sample-2", "sample-3", "sample-4", "swap-part-way"})
  void theJudgesSamplesPass(String name) throws IOException {
    Path in = SAMPLES.resolve(name + ".in");
    String[] out = Files.readString(SAMPLES.resolve(name + ".out")).strip().split(" ");
    assertThat(Cli.feed(Files.readString(in), "judge", 16959))
        .isEqualTo(new Cli(0, out[0] + "\n", ""));
    assertThat(Cli.feed(Files.readString(in), "judge", 16952))
        .isEqualTo(new Cli(0, out[0] + " " + out[1] + "\n", ""));
    assertThat(Cli.run("journey", in).out()).endsWith("," + out[0] + "," + out[1] + ",ok,\n");
  }

  @Test
  void theJudgeTakesOneGoodBoard() {
    assertThat(Cli.feed(BAD, "judge", 16959))
        .isEqualTo(
            new Cli(2, "", "knights: standard input, line 3: 7 appears twice, 9 is missing\n"));
    assertThat(Cli.feed(THREE + FOUR, "judge", 16959).err()).contains("takes one board");
  }

  @Test
  void manyBoardsComeOutInOrderWithAnyThreadsAndMemory() {
    String text =
        Boards.generate(6, 4000, 1) + Boards.generate(300, 3, 2) + Boards.generate(31, 90, 3);
    int[] numbers = Arrays.stream(text.split("\\s")).mapToInt(Integer::parseInt).toArray();
    List<String> expected = new ArrayList<>(List.of("file,board,size,time,swaps,status,note"));
    JourneySolver solver = new JourneySolver();
    for (int at = 0; at < numbers.length; at += 1 + numbers[at] * numbers[at]) {
      Journey best = solver.solve(numbers[at], numbers, at + 1);
      expected.add(
          "-,"
              + expected.size()
              + ","
              + numbers[at]
              + ","
              + best.time()
              + ","
              + best.swaps()
              + ",ok,");
    }
    assertThat(Cli.feed(text, "journey", "-", "--threads", 5).lines()).isEqualTo(expected);
    assertThat(Cli.feed(text, "journey", "-", "--threads", 1, "--memory", "1m").lines())
        .isEqualTo(expected);
  }

  @Test
  void aFaultDeepInALargeBoardHasItsLine() {
    String text = Boards.generate(300, 2, 1).replaceFirst(" \\d+\n$", " 90001\n");
    assertThat(Boards.results(text).get(1)).contains("line 602: 90001 is not from 1 to 90000");
  }

  @Test
  void routesAreChessNamesAndPieces() {
    assertThat(Cli.feed("1 2\n4 3\n1\n1\n", "journey", "-", "--route").lines())
        .containsExactly(
            "file,board,size,time,swaps,status,note,route",
            "-,1,2,3,0,ok,,rook a2 b2 b1 a1",
            "-,2,1,0,0,ok,,knight a1");
    String[] row =
        Cli.feed(Boards.generate(28, 1, 1), "journey", "-", "--route").lines().get(1).split(",");
    assertThat(row[7].split(" ")).hasSize(2 + Integer.parseInt(row[3])).contains("ab28", "z1");
  }

  @Test
  void jsonAndTextSayTheSame() throws IOException {
    Path out = folder.resolve("out.json");
    assertThat(Cli.feed(THREE.repeat(5000) + BAD, "journey", "-", "--route", "-o", out).exit())
        .isEqualTo(2);
    JsonNode rows = new ObjectMapper().readTree(out.toFile());
    assertThat(rows).hasSize(5001);
    assertThat(rows.get(0).toString())
        .startsWith(
            "{\"file\":\"-\",\"board\":1,\"size\":3,\"time\":12,\"swaps\":1,\"status\":\"ok\"");
    assertThat(rows.get(5000).get("time").isNull()).isTrue();
    assertThat(rows.get(5000).get("note").asText()).endsWith("7 appears twice, 9 is missing");
    assertThat(Cli.feed(THREE + BAD, "journey", "-", "--format", "text").lines())
        .containsExactly(
            "-, board 1 (3x3): 12 seconds, 1 swap",
            "-, board 2 is invalid: standard input, line 7: 7 appears twice, 9 is missing");
  }

  @Test
  void aFolderGivesItsBoardFilesSorted() throws IOException {
    for (String name : List.of("b.txt", "a,\"1\".in", "c.out", "._b.txt")) {
      Files.writeString(folder.resolve(name), name.equals("b.txt") ? FOUR + THREE : THREE);
    }
    assertThat(Cli.run("journey", folder).lines())
        .hasSize(4)
        .endsWith(
            "\"" + folder.resolve("a,\"\"1\"\".in") + "\",1,3,12,1,ok,",
            folder.resolve("b.txt") + ",1,4,23,0,ok,",
            folder.resolve("b.txt") + ",2,3,12,1,ok,");
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1.txt", "+1.txt", "-1.txt", "@a.txt", " =1.txt"})
  void aNameThatASpreadsheetWouldRunStaysText(String name) {
    assertThat(JourneyCommand.asText(name)).isEqualTo("./" + name);
    assertThat(JourneyCommand.asText("a" + name)).isEqualTo("a" + name);
  }

  @Test
  void missingInputsAreRefusedAndInputsAreNeverOverwritten() throws IOException {
    assertThat(Cli.run("journey", folder).err()).contains("no *.in or *.txt file");
    Path file = Files.writeString(folder.resolve("a.txt"), THREE);
    assertThat(Cli.run("journey", file, "absent"))
        .isEqualTo(new Cli(2, "", "knights: absent: no such file\n"));
    assertThat(Cli.run("journey", folder, "-o", file).exit()).isEqualTo(2);
    assertThat(file).hasContent(THREE);
  }

  @Test
  void theJudgeTakesAnyLayoutThatScanfWould() {
    for (String text :
        List.of(
            "3 1 9 3 8 6 7 4 2 5\n",
            "3\n1 9 3 8 6 7 4 2 5",
            "3\n1\n9\n3\n8\n6\n7\n4\n2\n5\n",
            " 3 1\t9\r\n\n3 8 6 7\f4 2\n5")) {
      assertThat(Cli.feed(text, "judge", 16952)).as(text).isEqualTo(new Cli(0, "12 1\n", ""));
    }
    assertThat(Cli.feed("3 1 7 3 8 6 7 4 2 5", "judge", 16959).err())
        .isEqualTo("knights: standard input: 7 appears twice, 9 is missing\n");
    assertThat(Cli.feed("3 1 9 3 8 6 7 4 2", "judge", 16959).exit()).isEqualTo(2);
  }
}
