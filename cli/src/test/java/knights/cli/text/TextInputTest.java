package knights.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextInputTest {
  private static List<String> lines(byte[] bytes) {
    List<String> lines = new ArrayList<>();
    try (TextInput input = TextInput.of("f", new ByteArrayInputStream(bytes))) {
      for (Line line = input.nextLine(); line != null; line = input.nextLine()) {
        lines.add(line.text());
        assertThat(line.number()).isEqualTo(lines.size());
      }
    }
    return lines;
  }

  private static Line line(String text) {
    return new Line("f", 7, text);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3000})
  void everySavedFormGivesTheSameLines(int copies) {
    String text = "체스판 🐴\n\n1 2\n3 4\n".repeat(copies);
    SavedForms.of(text)
        .forEach(
            (form, bytes) -> assertThat(lines(bytes)).as(form).isEqualTo(text.lines().toList()));
  }

  @Test
  void refusalsNameTheFileAndTheCause() {
    String longest = "x".repeat(TextInput.MAX_LINE_BYTES);
    assertThat(lines(longest.getBytes(UTF_8))).containsExactly(longest);
    assertThatThrownBy(() -> lines(("\nx" + longest).getBytes(UTF_8)))
        .hasMessageStartingWith("f, line 2: the line is longer");
    assertThatThrownBy(() -> lines(new byte[] {'P', 'K', 3, 4, 0, 0, 0, 0}))
        .hasMessageContaining("not a text file");
    assertThatThrownBy(() -> TextInput.open(Path.of("absent"))).hasMessage("absent: no such file");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1 2 3", " 1\t2\u00A0  3 ", "1,2,3,,", "1 ; 2;3", "\"1\",\" 2\" \"3\",\"\""})
  void cellsAreSplit(String text) {
    assertThat(Cells.split(text)).containsExactly("1", "2", "3");
  }

  @Test
  void missingAndQuotedCellsKeepTheirPlaces() {
    assertThat(Cells.split(",1,,\"a, \"\"b\"\"\",\"c"))
        .containsExactly("", "1", "", "a, \"b\"", "\"c");
  }

  @Test
  void titlesAreToldFromRowsWithMistakes() {
    assertThat(List.of("Board 3", "3 boards for Monday", "8x8", "-----", "2024-01-05"))
        .allMatch(text -> line(text).isTitle());
    assertThat(List.of("l 2 3", "1 x", "-3", "2.5", "", ",,"))
        .noneMatch(text -> line(text).isTitle());
  }

  @ParameterizedTest
  @ValueSource(strings = {"13267364", "13,267,364", " 13 267\u202F364", "13.267.364", "13'267'364"})
  void groupedDigitsAreACount(String cell) {
    assertThat(Numbers.count(cell, line(cell))).isEqualTo(13267364);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "9.862",
        "1,5",
        "1,2345678",
        "1234,567",
        "1,234.567",
        "0,123",
        "-1",
        "1.3E+13"
      })
  void doubtfulCountsAreRefused(String cell) {
    assertThatThrownBy(() -> Numbers.count(cell, line(cell))).hasMessageStartingWith("f, line 7: ");
  }
}
