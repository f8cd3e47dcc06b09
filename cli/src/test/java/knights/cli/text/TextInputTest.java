package knights.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
    String tooLong = "x".repeat(TextInput.MAX_LINE_BYTES + 100_000);
    assertThatThrownBy(() -> lines(("\n" + tooLong).getBytes(UTF_8)))
        .hasMessageStartingWith("f, line 2: the line is longer");
    assertThatThrownBy(() -> lines(new byte[] {'P', 'K', 3, 4, 0, 0, 0, 0}))
        .hasMessageContaining("not a text file");
    assertThatThrownBy(() -> lines("체스판\n1 2\n".getBytes(StandardCharsets.UTF_16LE)))
        .hasMessageContaining("save it as plain text or CSV, in UTF-8");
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
  void theEndOfTypedInputIsAskedForOnce() throws IOException {
    for (String typed : List.of("", "1\n", "3\n1 2 3\n", "3\n1 2")) {
      for (boolean asBytes : List.of(false, true)) {
        int[] ends = {0};
        var terminal =
            new ByteArrayInputStream(typed.getBytes(UTF_8)) {
              @Override
              public synchronized int read(byte[] into, int offset, int length) {
                int read = super.read(into, offset, length);
                ends[0] += read < 0 ? 1 : 0;
                return read;
              }
            };
        TextInput input = TextInput.of("f", terminal);
        for (int again = 0; again < 5; again++) {
          if (asBytes) {
            input.utf8().readNBytes(64);
          } else {
            input.nextLine();
          }
        }
        assertThat(ends[0]).as(typed).isEqualTo(1);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"7", "07", "+7", "7.", "7.0", "7,00", "7.000", "7E+00", "0.7e1", "'7"})
  void wholeNumbersAsProgramsWriteThem(String cell) {
    assertThat(Numbers.whole(cell)).isEqualTo(7);
  }

  @Test
  void aRoundedOrNegativeCountSaysSo() {
    assertThat(Numbers.parse("1.3E+13")).hasScaleOf(-12);
    assertThat(Numbers.parse("-1")).isEqualTo("-1");
    assertThat(List.of("-1", "7.5", "7e-1", "e7", "")).allMatch(it -> Numbers.whole(it) < 0);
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
    assertThat(Numbers.count(cell, line(cell))).isEqualTo("13267364");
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
        "1 234,567",
        "1.5E0"
      })
  void doubtfulCountsAreRefused(String cell) {
    assertThatThrownBy(() -> Numbers.count(cell, line(cell))).hasMessageStartingWith("f, line 7: ");
  }
}
