package knights.cli.option;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import knights.cli.Cli;
import knights.cli.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputTest {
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
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    for (String line : new String[] {"count 5x6", "sweep --size 3..5", "--help"}) {
      var err = new ByteArrayOutputStream();
      assertThat(Main.run(line.split(" "), InputStream.nullInputStream(), full, err)).isEqualTo(3);
      assertThat(err.toString()).hasLineCount(1).contains("standard output", "No space left");
    }
  }
}
