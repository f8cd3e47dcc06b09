package knights.cli.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import knights.cli.Cli;
import knights.cli.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ToursCommandTest {
  @TempDir Path folder;

  @Test
  void writesAGridWithHoles() {
    assertThat(Cli.line("tours 3x3 --holes b2")).isEqualTo(new Cli(0, "1 4 7\n6 # 2\n3 8 5\n", ""));
  }

  @Test
  void writesStepsAsCsv() {
    assertThat(Cli.line("tours 1x2 --piece wazir --kind paths --limit all --format csv").lines())
        .containsExactly("tour,step,row,col", "1,1,0,0", "1,2,0,1", "2,1,0,1", "2,2,0,0");
  }

  @ParameterizedTest
  @CsvSource({
    "3x4 --kind paths --limit all, '', 16",
    "5x5 --kind paths --limit all, '', 1728",
    "6x6 --limit all, '', 9862",
    "5x6 --limit all --format csv, '', 8",
    "3x2 --limit 3, --piece king, 3",
    "5x5 --limit 7, --shape torus, 7",
    "5x6 --limit 4, --shape moebius, 4",
    "3x4 --limit 4, --shape klein --piece rook, 4",
    "8x8 --limit 5, --using a8-b6 --avoiding c3-d5, 5",
    "6x6 --limit all, --symmetry quarter-turn, 10",
    "41x41 --limit 2, --holes a1, 2"
  })
  void listsDistinctToursThatCheckAccepts(String question, String board, int count) {
    Cli tours = Cli.line(("tours " + question + " " + board).strip());
    Cli checked = Cli.feed(tours.out(), (Object[]) ("check - " + board).split(" "));
    assertThat(checked.err()).contains(count + " of " + count + " are tours");
    if (!question.contains("csv")) {
      assertThat(List.of(tours.out().strip().split("\\s*\n\n\\s*")).stream().distinct().count())
          .isEqualTo(count);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5x5 | 1 | 13 and 12
          1999x1999 --from 0,1 | 1 | rarer colour
          4x2000 --from 1,7 | 1 | inner line
          3x7 --from 1,3 | 1 | complete search
          8x8 --kind unclosable --from a1 --to b3 | 1 | one move apart
          8x8 --piece giraffe --kind paths --time-limit 0.05s | 3 | not found
          2x80 --piece king --holes 0,40 | 1 | counting them gives 0
          5000x5000 | 3 | up to 16777216 squares
          5x5 --random | 1 | 13 and 12
          3x3 --piece king --shape torus --kind unclosable --random | 1 | there is no
          8x8 --random --limit all | 2 | give --limit a number
          8x8 --symmetry quarter-turn | 1 | with quarter-turn symmetry
          8x8 --symmetry classes | 2 | name one symmetry
          8x8 --avoiding a1-b3 | 1 | has one move
          8x8 --seed 1 | 2 | --seed is for --random
          8x8 --limit 0 | 2 | --limit
          8x8 --from all | 2 | --from all is for count
          """)
  void saysWhyThereIsNoOutput(String question, int exit, String reason) {
    Cli result = Cli.line("tours " + question + " --format csv");
    assertThat(result.err()).contains(reason);
    assertThat(result.exit()).isEqualTo(exit);
    assertThat(result.out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "csv"})
  void theNamesOfVerticesStayTextAndAreReadBack(String format) throws IOException {
    String dot =
        "graph { \"=1+1\" -- \"a b\" -- \"x,y\" -- \"007\" -- \"#\" -- \"(-)\" -- \"=1+1\" }";
    Path graph = Files.writeString(folder.resolve("ring.dot"), dot);
    Cli tours = Cli.line("tours --kind paths --limit all --format " + format + " --graph", graph);
    assertThat(tours.out()).contains(format.equals("csv") ? ",'=1+1\n" : "\"=1+1\"", "007");
    Cli checked = Cli.feed(tours.out(), "check", "-", "--graph", graph);
    assertThat(checked.err()).isEqualTo("knights: 12 of 12 are tours\n");
    assertThat(Cli.line("tours --format json --graph", graph).out()).contains("\"vertex\":\"007\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 2 3 4 | 0 | a closed tour of
          Cycle: [1, 2, 3, 4, 1] | 0 | a closed tour of
          1 -> 2 -> 3 -> 4 | 0 | a closed tour of
          1-2-3-4 | 0 | a closed tour of
          1/2/3/4 | 0 | a closed tour of
          1 3 2 4 | 1 | step 2, 1 to 3, is not an edge
          1 2 3 | 1 | it visits 3 of 4 vertices, and misses 4
          1 2 3 5 | 2 | '5' is not a vertex of
          """)
  void checksToursOfAGraph(String text, int exit, String said) throws IOException {
    Path graph = Files.writeString(folder.resolve("ring.edges"), "1 2\n2 3\n3 4\n4 1\n");
    Cli checked = Cli.feed(text.replace('/', '\n'), "check", "-", "--graph", graph);
    assertThat(checked.out() + checked.err()).contains(said);
    assertThat(checked.exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @CsvSource({"tours 6x6, t.dot", "count 5x6, t.tsv", "table -, t.csv", "recurrence 3x2n, t.md"})
  void aNameOfAFormatThatIsNotWrittenIsRefused(String command, String name) {
    Cli result = Cli.line(command + " -o", folder.resolve(name));
    assertThat(result.err()).contains("writes no " + name.substring(1));
    assertThat(result.exit()).isEqualTo(2);
    assertThat(folder.resolve(name)).doesNotExist();
  }

  @Test
  void aCheckedTourAndARouteAreDrawn() throws IOException {
    Path picture = folder.resolve("picture.svg");
    Cli checked = Cli.feed("1 4 7 10\n12 9 2 5\n3 6 8 11\n", "check", "-", "-o", picture);
    assertThat(checked.out()).contains("not a knight's move");
    assertThat(Files.readString(picture)).contains("<svg", "tour of 3x4");
    assertThat(Cli.feed("1 2\n4 3\n", "journey", "-", "-o", picture).exit()).isZero();
    assertThat(Files.readString(picture)).contains("<svg", "rook");
    assertThat(Cli.feed("1\n1\n1 2\n4 3\n", "journey", "-", "-o", picture).err())
        .contains("a picture shows one board");
  }

  @Test
  void aSeedGivesTheSameDrawsWithAnyThreads() {
    String line = "tours 6x6 --random --limit 20 --seed ";
    Cli drawn = Cli.line(line + "1 --threads 1");
    assertThat(Cli.feed(drawn.out(), "check", "-").err()).contains("20 of 20");
    assertThat(Cli.line(line + "1 --threads 3 --memory 200m")).isEqualTo(drawn);
    assertThat(Cli.line(line + "2").out()).isNotEqualTo(drawn.out());
  }

  @Test
  void refusesToSampleBeyondTheReachOfCounting() {
    Cli result = Cli.line("tours 40x40 --random");
    assertThat(result.err()).contains("--random needs a count");
    assertThat(result.exit()).isEqualTo(3);
    assertThat(result.out()).isEmpty();
  }

  @Test
  void anUnfinishedListLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("tours.txt"), "old");
    assertThat(Cli.line("tours 8x8 --limit all --time-limit 0.05s -o", file).exit()).isEqualTo(3);
    assertThat(file).hasContent("old");
  }

  @Test
  void stopsWhenTheReaderLeaves() {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    String[] endless = {"tours", "20x20", "--limit", "all"};
    assertThat(
            Main.run(
                endless, InputStream.nullInputStream(), closed, OutputStream.nullOutputStream()))
        .isEqualTo(3);
  }
}
