package knights.cli.format.sweep;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import knights.cli.Cli;
import knights.cli.command.SweepCommand;
import knights.cli.format.table.CountRow;
import knights.engine.Counter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Somebody changes the file after the first of a sweep's two rows. */
class EditedTableTest {
  private static final String HEADER = String.join(",", CountRow.COLUMNS);
  private static final String THEIRS = "knight,6,6,plain,,cycles,,,,,9862,19724,ok,,,,,a book";

  @TempDir Path folder;
  private Path file;
  private TableFile table;
  private String first;

  @BeforeEach
  void begin() throws IOException {
    file = folder.resolve("counts.csv");
    Files.write(file, List.of("# draft", HEADER));
    var arguments = Cli.arguments(new SweepCommand(), "--rows", "3", "--cols", "10,12");
    table = TableFile.open(file, SweepGrid.of(arguments, Cli.streams()).slots(), Cli.streams());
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
        + String.join(",", row.results());
  }

  private List<String> finish() throws IOException {
    table.close();
    return Files.readAllLines(file);
  }

  @Test
  void linesAddedAfterTheLastRowStay() throws IOException {
    String second = count(1);
    Files.write(file, List.of("# checked", THEIRS), APPEND);
    assertThat(finish()).containsExactly("# draft", HEADER, first, second, "# checked", THEIRS);
  }

  @Test
  void nextRowIsNotGluedToAnUnendedLine() throws IOException {
    Files.writeString(file, THEIRS, APPEND);
    String second = count(1);
    assertThat(finish()).containsExactly("# draft", HEADER, first, second, THEIRS);
  }

  @Test
  void staleCopyFromAnEditorGetsTheRowsBackAtOnce() throws IOException {
    Path saved = Files.write(folder.resolve("saved"), List.of(HEADER + ",by", THEIRS + ",Ann"));
    Files.move(saved, file, REPLACE_EXISTING);
    List<String> all = List.of(HEADER + ",by", first + ",", count(1) + ",", THEIRS + ",Ann");
    assertThat(Files.readAllLines(file)).isEqualTo(all);
    assertThat(finish()).isEqualTo(all);
  }

  @Test
  void editOfTheSameLengthStays() throws IOException {
    Files.writeString(file, Files.readString(file).replace("draft", "final"));
    String second = count(1);
    assertThat(finish()).containsExactly("# final", HEADER, first, second);
  }

  @Test
  void noteOnACountedRowStaysAndMakesNoTwin() throws IOException {
    Files.write(file, List.of(HEADER, first + "mine"));
    assertThat(finish()).containsExactly(HEADER, first + "mine");
  }

  @Test
  void countedDigitsSurviveAnEdit() throws IOException {
    String changed = first.replace(",16,32,", ",10,20,");
    Files.write(file, List.of(HEADER, changed));
    assertThat(finish()).containsExactly(HEADER, changed, first);
  }

  @Test
  void removedFileIsWrittenAgain() throws IOException {
    Files.delete(file);
    String second = count(1);
    assertThat(finish()).containsExactly("# draft", HEADER, first, second);
  }

  @Test
  void unreadableFileIsLeftAloneAndTheRowsGoBesideIt() throws IOException {
    Files.writeString(file, "Dear diary\n");
    Path older = Files.writeString(folder.resolve("counts.csv.1.csv"), "older");
    String second = count(1);
    assertThatThrownBy(table::close).hasMessageContaining("counts.csv.2.csv");
    assertThat(file).hasContent("Dear diary\n");
    assertThat(older).hasContent("older");
    assertThat(Files.readAllLines(folder.resolve("counts.csv.2.csv")))
        .containsExactly("# draft", HEADER, first, second);
  }
}
