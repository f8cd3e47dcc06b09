package knights.cli.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.OptionalDouble;
import knights.cli.Cli;
import knights.cli.counting.Slot;
import knights.cli.counting.TableFile;
import knights.cli.counts.CountRow;
import knights.cli.terminal.Streams;
import knights.engine.Counter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Somebody changes the file after the first of a sweep's two rows. */
class EditedTableTest {
  private static final String HEADER = String.join(",", CountRow.COLUMNS);

  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  @TempDir Path root;
  private Path folder;
  private Path file;
  private TableFile table;
  private String first;

  @BeforeEach
  void begin() throws IOException {
    folder = Files.createDirectory(root.resolve("tables"));
    file = folder.resolve("counts.csv");
    var streams = new Streams(InputStream.nullInputStream(), err, err, false, false);
    streams.setQuiet(true);
    Files.write(file, List.of("# draft", HEADER));
    var arguments = Cli.arguments(new SweepCommand(), "--rows", "3", "--cols", "10,12");
    table =
        TableFile.open(
            file, SweepOptions.plan(arguments, Cli.streams()).slots(), CountRow.RESULTS, streams);
    first = count(0);
  }

  @AfterEach
  void end() throws IOException {
    table.close();
  }

  private String count(int place) {
    Slot slot = table.missing().get(place);
    var count = Counter.create().count(slot.question());
    CountRow row = CountRow.of(slot.question(), count, 1, OptionalDouble.empty());
    table.add(slot, row);
    return "knight,3,"
        + slot.question().board().cols()
        + ",plain,,cycles,,,,,"
        + String.join(",", row.results().subList(0, CountRow.RESULTS.size()));
  }

  private List<String> finish() throws IOException {
    table.close();
    return Files.readAllLines(file);
  }

  @Test
  void removedFileIsWrittenAgain() throws IOException {
    Files.delete(file);
    String second = count(1);
    assertThat(finish()).containsExactly("# draft", HEADER, first, second);
  }

  @Test
  void fileThatIsOnlySavedAgainGoesOn() throws IOException {
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    String second = count(1);
    assertThat(finish()).containsExactly("# draft", HEADER, first, second);
  }

  @Test
  void editOfTheSameLengthAfterTheLastRowIsLeftAlone() throws IOException {
    String second = count(1);
    String edited = Files.readString(file).replace("draft", "final");
    Files.writeString(file, edited);
    assertThatThrownBy(table::close).hasMessageContaining("counts.csv.1.csv");
    assertThat(Files.readString(file)).isEqualTo(edited);
    assertThat(Files.readAllLines(folder.resolve("counts.csv.1.csv")))
        .containsExactly("# draft", HEADER, first, second);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Dear diary\n", "rows,cols,count\n6,6,9862", ""})
  void changedFileIsLeftAloneAndTheTableGoesOnBesideIt(String edited) throws IOException {
    Files.writeString(file, edited);
    Path older = Files.writeString(folder.resolve("counts.csv.1.csv"), "older");
    String second = count(1);
    assertThat(Files.readAllLines(folder.resolve("counts.csv.2.csv")))
        .containsExactly("# draft", HEADER, first, second);
    assertThatThrownBy(table::close).hasMessageContaining("counts.csv.2.csv");
    assertThat(Files.readString(file)).isEqualTo(edited);
    assertThat(older).hasContent("older");
  }

  @Test
  void rowThatCannotBeWrittenIsShown() throws IOException {
    Files.move(folder, folder.resolveSibling("moved"));
    assertThatThrownBy(() -> count(1)).hasMessageContaining("cannot write");
    assertThat(err.toString(UTF_8)).contains("3x12", "176 undirected, 352 directed");
  }
}
