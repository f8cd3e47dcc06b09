package knights.cli.sweep;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import knights.cli.Cli;
import knights.cli.counts.CountRow;
import knights.cli.text.LockedFile;
import knights.cli.text.SavedForms;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableFileTest {
  private static final String HEADER = String.join(",", CountRow.COLUMNS);

  /** A wrong count, so that a recount would show. */
  private static final String MARKED =
      "knight,5,6,plain,,cycles,,,,,777,1554,ok,frontier,9,1.000,0,";

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void name() {
    file = folder.resolve("counts.csv");
  }

  private Cli sweep(String options) {
    return Cli.line("sweep " + options + " -o", file);
  }

  /** The lines, without the method, threads, seconds and version. */
  private List<String> results() throws IOException {
    return Files.readAllLines(file).stream()
        .map(line -> line.replaceFirst(",ok(,[^,]*){4}", ",ok"))
        .toList();
  }

  @Test
  void fileCutAnywhereEndsAsIfLeftAlone() throws IOException {
    String options = "--rows 3,4 --cols 3,4,7 --kind cycles,paths";
    sweep(options);
    List<String> expected = results();
    assertThat(expected).hasSize(13);
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    Random random = new Random(4);
    for (int i = 0; i < 60; i++) {
      Collections.shuffle(lines.subList(1, lines.size()), random);
      String text = String.join("\n", lines) + "\n";
      Files.writeString(file, text.substring(0, random.nextInt(text.length() + 1)));
      assertThat(sweep(options).exit()).isZero();
      assertThat(results()).isEqualTo(expected);
    }
    assertThat(folder.toFile().list()).containsExactly("counts.csv");
  }

  @Test
  void okRowIsKeptHoweverTheFileWasSaved() throws IOException {
    for (var form : SavedForms.of(HEADER + "\n" + MARKED + "\n").entrySet()) {
      Files.write(file, form.getValue());
      assertThat(sweep("--rows 5 --cols 5,6").exit()).isZero();
      assertThat(Files.readAllLines(file)).as(form.getKey()).hasSize(3).endsWith(MARKED);
    }
  }

  @Test
  void methodAndThreadsAreInTheKeyOnlyWhenGiven() throws IOException {
    Files.writeString(file, HEADER + "\n" + MARKED + "\n");
    sweep("--rows 5 --cols 6 --method frontier");
    assertThat(Files.readAllLines(file)).hasSize(2);
    for (int again = 0; again < 2; again++) {
      sweep("--rows 5 --cols 6 --threads 1");
      sweep("--rows 5 --cols 5 --method auto,backtrack");
      assertThat(Files.readAllLines(file)).hasSize(5).contains(MARKED);
    }
  }

  @Test
  void otherPeoplesRowsColumnsAndCommentsStay() throws IOException {
    String theirs =
        """
        Counts, collected
        Source; Cols ;ROWS;kind;count;status
        # from a book
        "Müller; p. 3
        and 4";6;6;closed;9,862;
        try again;6;5;cycles;;timed-out
        x;many;3;;;
        """;
    Files.writeString(file, theirs, ISO_8859_1);
    assertThat(sweep("--rows 5 --cols 6").exit()).isZero();
    List<String> lines = Files.readAllLines(file, ISO_8859_1);
    assertThat(lines).hasSize(7);
    assertThat(lines.get(0)).isEqualTo("Counts, collected");
    assertThat(lines.get(1)).startsWith("Source, Cols ,ROWS,kind,count,status,piece,");
    assertThat(lines.get(2)).startsWith("try again,6,5,cycles,,ok,knight,plain,,,,,,8,16,");
    assertThat(lines.subList(3, 5)).containsExactly("# from a book", "\"Müller; p. 3");
    assertThat(lines.get(5)).startsWith("and 4\",6,6,closed,\"9,862\",,");
    assertThat(lines.get(6)).startsWith("x,many,3,");
    sweep("--rows 5 --cols 6");
    assertThat(Files.readAllLines(file, ISO_8859_1)).isEqualTo(lines);
  }

  @Test
  void failedRowLeftByAKillIsDropped() throws IOException {
    String failed = "knight,5,6,plain,,cycles,,,,,,,too-big,,9,1.000,0,why";
    Files.write(file, List.of(HEADER, failed, MARKED));
    sweep("--rows 5 --cols 6");
    assertThat(Files.readAllLines(file)).containsExactly(HEADER, MARKED);
  }

  @Test
  void countThatADataFrameWroteStillAnswers() throws IOException {
    String saved = MARKED.replace("777,1554", "777.0,1554.0");
    Files.write(file, List.of(HEADER, saved));
    sweep("--rows 5 --cols 6");
    assertThat(Files.readAllLines(file)).containsExactly(HEADER, saved);
  }

  @Test
  void newKeyColumnIsAddedAndKeepsRowsApart() throws IOException {
    Files.write(file, List.of(HEADER, MARKED));
    String options = "--rows 5 --cols 6 --symmetry classes";
    sweep(options);
    List<String> expected = results();
    assertThat(expected.get(0)).isEqualTo(HEADER + ",symmetry");
    assertThat(expected.get(2)).isEqualTo("knight,5,6,plain,,cycles,,,,,3,,ok,,classes");
    assertThat(sweep("--rows 5 --cols 6").err()).contains("0 counted");
    String text = Files.readString(file);
    for (int lost = 1; lost < 12; lost++) {
      Files.writeString(file, text.substring(0, text.length() - lost));
      sweep(options);
      assertThat(results()).isEqualTo(expected);
    }
  }

  @Test
  void aCountThatASpreadsheetFilledWithZerosIsCountedAgain() throws IOException {
    String rounded =
        "knight,7,12,plain,,cycles,,,,,38350427205194700000,76700854410389400000,ok,,,,,";
    Files.write(file, List.of(HEADER, rounded));
    sweep("--rows 7 --cols 12");
    assertThat(file).content().contains(rounded, ",38350427205194670084,");
    assertThat(Cli.run("table", file).out()).contains("38350427205194670084");
  }

  @Test
  void roundedCountAnswersNothing() throws IOException {
    String rounded = MARKED.replace("1554", "1.55E+03");
    Files.write(file, List.of(HEADER, rounded));
    sweep("--rows 5 --cols 6");
    assertThat(file).content().contains(rounded, ",8,16,ok,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Dear diary\n",
        "file,board,size,time,swaps\n",
        "rows,cols,count\n6,6,9,862\n",
        "rows,cols,count,Rows\n",
        "rows,cols,count\n6,6,\"9\n5,6,8\n"
      })
  void anythingElseIsRefusedUntouched(String text) throws IOException {
    Files.writeString(file, text);
    Cli refused = sweep("--size 3 --force");
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).hasLineCount(1).contains("counts.csv");
    assertThat(Files.readString(file)).isEqualTo(text);
    assertThat(folder.toFile().list()).containsExactly("counts.csv");
  }

  @Test
  void secondSweepIsRefused() throws IOException {
    LockedFile held = LockedFile.take(folder.resolve(".counts.csv.lock"));
    try (held) {
      assertThat(sweep("--size 3").err()).contains("another sweep");
    }
    assertThat(sweep("--size 3").exit()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "knight,8,8,plain,,cycles,,,,,13267364410532",
        "knight,5,6,plain,,cycles,,,,,8,16,from a book",
        "knight,5,6,plain,,paths",
        "ask \"Ann"
      })
  void typedLastLineIsKeptAsAComment(String typed) throws IOException {
    Files.writeString(file, HEADER + "\n" + typed);
    assertThat(sweep("--rows 5 --cols 6").err()).contains("kept as a comment");
    sweep("--rows 5 --cols 6");
    assertThat(results())
        .containsExactly(HEADER, "knight,5,6,plain,,cycles,,,,,8,16,ok,", "# " + typed);
  }

  @Test
  void typedNoteOnALastZeroIsKept() throws IOException {
    String typed = "knight,4,4,plain,,cycles,,,,,0,0,ok,,,,,by Schwenk";
    Files.writeString(file, HEADER + "\n" + typed);
    sweep("--size 4");
    assertThat(Files.readAllLines(file)).hasSize(3).endsWith("# " + typed);
  }

  @Test
  void ownRowCutAtEveryPlaceLeavesNoComment() throws IOException {
    String options = "--size 3 --piece 1,2+0,3 --method backtrack --threads 1";
    sweep(options);
    List<String> expected = results();
    String text = Files.readString(file);
    for (int end = HEADER.length() + 1; end < text.length(); end++) {
      Files.writeString(file, text.substring(0, end));
      sweep(options);
      assertThat(results()).as(text.substring(0, end)).isEqualTo(expected);
    }
  }

  @Test
  void countsThatDisagreeAnswerNothing() throws IOException {
    String spoilt = MARKED.replace("1554", "1550");
    Files.write(file, List.of(HEADER, spoilt));
    sweep("--rows 5 --cols 6");
    assertThat(file).content().contains(spoilt, ",8,16,ok,");
    assertThat(Cli.line("table --format bfile", file).out()).isEqualTo("6 8\n");
  }

  @Test
  void oneSquareHasEqualCounts() {
    sweep("--size 1 --kind paths");
    assertThat(sweep("--size 1 --kind paths").err()).contains("0 counted, 1 there already");
  }

  @Test
  void zerosAfterTheFifteenthDigitGetAWarning() throws IOException {
    String row = "knight,8,8,plain,,paths,,,,,9795914085489950,19591828170979900,ok,,,,,";
    Files.write(file, List.of(HEADER, row));
    assertThat(sweep("--size 3").err()).contains("8x8", "15th digit", "verify");
    Files.write(file, List.of(HEADER, row.replace("950,", "952,").replace("900,", "904,")));
    assertThat(sweep("--size 3").err()).doesNotContain("warning");
  }

  @Test
  void wholeCountsExcuseAFewZerosButNotMany() throws IOException {
    String whole = "knight,8,8,plain,,paths,,,,,9795914085489952,19591828170979904,ok,,,,,";
    String chance = "knight,5,15,plain,,paths,,,,,24535910156176100,49071820312352200,ok,,,,,";
    Files.write(file, List.of(HEADER, whole, chance));
    assertThat(sweep("--size 3").err()).doesNotContain("warning");
    String rounded =
        "knight,8,10,plain,,cycles,,,,,4235482818156700000,8470965636313400000,ok,,,,,";
    Files.write(file, List.of(HEADER, whole, rounded));
    assertThat(sweep("--size 3").err()).contains("8x10", "15th digit");
  }
}
