package knights.cli.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.File;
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
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
  private final OutputStream full =
      new OutputStream() {
        @Override
        public void write(int b) throws IOException {
          throw new IOException("No space left on device");
        }
      };

  @TempDir Path folder;

  @Test
  void countsTableIsReplacedOnlyWithForce() throws IOException {
    Path table =
        Files.writeString(folder.resolve("t.csv"), "Title\n Rows ;\"COLS\";count\n", UTF_16);
    assertThat(Cli.line("count 5x6 -o", table).err()).contains("--force");
    assertThat(Files.readString(table, UTF_16)).startsWith("Title");
    assertThat(Cli.line("count 5x6 --force -o", table).exit()).isZero();
    assertThat(table).content().contains(",8,16,ok,");
    assertThat(Cli.line("count 5x6 -o", table).exit()).isEqualTo(2);
  }

  @Test
  void failedCountLeavesTheOldFileAndNoOther() throws IOException {
    Path old = Files.writeString(folder.resolve("old.csv"), "precious");
    assertThat(Cli.line("count 7x8 --method backtrack --time-limit 20ms -o", old).exit())
        .isEqualTo(3);
    assertThat(old).hasContent("precious");
    assertThat(folder.toFile().list()).containsExactly("old.csv");
  }

  @Test
  void inputIsNeverReplacedEvenThroughALink() throws IOException {
    Path board = Files.writeString(folder.resolve("board.txt"), "...\n.#.\n...\n");
    Path link = Files.createSymbolicLink(folder.resolve("link.txt"), board);
    assertThat(Cli.run("count", board, "--force", "-o", link).err()).contains("input");
    assertThat(board).hasContent("...\n.#.\n...\n");
  }

  @Test
  void linkStaysALink() throws IOException {
    Path file = Files.writeString(folder.resolve("file.txt"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link.txt"), file);
    assertThat(Cli.line("count 5x6 -o", link).exit()).isZero();
    assertThat(link).isSymbolicLink();
    assertThat(file).content().contains("16 directed");
  }

  @Test
  void badPathIsRefusedBeforeTheCount() {
    assertThat(Cli.line("count 30x30 -o", folder.resolve("no/such.csv")).err())
        .contains("no such file");
    assertThat(Cli.line("count 30x30 -o", folder).err()).contains("folder");
  }

  @Test
  void failedWriteToStandardOutputIsAnError() {
    for (String line : new String[] {"count 5x6", "sweep --size 3..5", "--help"}) {
      var err = new ByteArrayOutputStream();
      assertThat(Main.run(line.split(" "), InputStream.nullInputStream(), full, err)).isEqualTo(3);
      assertThat(err.toString()).containsOnlyOnce("standard output").contains("No space left");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count 5x6",
        "count 5x6 --format json",
        "count 5x6 --from all",
        "count 5x6 --part 1/1",
        "sweep --rows 5 --cols 6",
        "sweep --rows 5 --cols 6 --format text"
      })
  void digitsOutliveAFailedWriteEvenWithQuiet(String line) {
    String[] words = (line + " --quiet").split(" ");
    var err = new ByteArrayOutputStream();
    assertThat(Main.run(words, InputStream.nullInputStream(), full, err)).isEqualTo(3);
    assertThat(err.toString()).contains("5x6", "16 directed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"count 6x6", "count 6x6 --kind paths --from all"})
  void checkpointOutlivesAFailedWrite(String line) {
    String[] words = (line + " --method frontier --work-dir " + folder).split(" ");
    Main.run(words, InputStream.nullInputStream(), full, OutputStream.nullOutputStream());
    assertThat(folder.toFile().listFiles(File::isDirectory)).isNotEmpty();
    assertThat(Cli.run((Object[]) words).exit()).isZero();
    assertThat(folder.toFile().listFiles(File::isDirectory)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count 6x6",
        "count 6x6 --symmetry classes",
        "count 5x5 --from all",
        "count 5x6 --by move",
        "count 6x6 --part 1/2",
        "sweep --size 5..6"
      })
  void countsInWordsAreReplacedOnlyWithForce(String line) throws IOException {
    Path file = folder.resolve("r.txt");
    assertThat(Cli.line(line + " -o", file).exit()).isZero();
    String first = Files.readString(file);
    assertThat(Cli.line("count 5x6 -o", file).err()).contains("--force");
    assertThat(Cli.line("tours 5x6 -o", file).exit()).isEqualTo(2);
    assertThat(Files.readString(file)).isEqualTo(first);
    assertThat(Cli.line("count 5x6 --force -o", file).exit()).isZero();
  }

  @Test
  void layoutsAndToursReplaceTheirOwn() {
    Path table = folder.resolve("t.csv");
    Cli.line("sweep --rows 5 --cols 5,6 -o", table);
    for (String line : new String[] {"tours 5x6", "table " + table, "verify " + table}) {
      for (int again = 0; again < 2; again++) {
        assertThat(Cli.line(line + " -o", folder.resolve("r.txt")).exit()).isZero();
      }
    }
  }

  @Test
  void countThatFinishesSecondLeavesTheFirst() throws IOException {
    Path file = folder.resolve("r.txt");
    try (Output slow = Output.toFile(file, List.of(), false)) {
      Cli.line("count 5x6 -o", file);
      assertThatThrownBy(slow::commit).hasMessageContaining("holds counts");
    }
    assertThat(file).content().contains("16 directed");
  }

  @Test
  void noCyclesByDefaultNamesThePaths() {
    assertThat(Cli.line("count 5x5").err()).contains("--kind paths");
    assertThat(Cli.line("count 5x6").err()).isEmpty();
  }
}
