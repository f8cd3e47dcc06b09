package knights.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import knights.cli.terminal.Command;
import knights.engine.CountException;
import knights.engine.CountException.Remedy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Likely slips are refused with the way to mend them. */
class AdviceTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count 6 6                  | one word, 6x6
          tours 5 x 6                | one word, 5x6
          judge 16959 1.in           | judge 16959 < 1.in
          count 5 --holes a1,e5      | separate holes with spaces
          count 5 --holes 0,0,4,4    | separate holes with spaces
          count 6 --work-dir s3://k  | add --spark
          count bord.txt             | there is no such file
          tours 6 --title x          | --title is for a picture
          tours 6 --random --seed x  | --seed must be a whole number
          generate --size 3 --seed x | --seed must be a whole number
          """)
  void aSlipIsNamed(String line, String advice) {
    Cli run = Cli.line(line);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(advice).hasLineCount(1);
  }

  @Test
  void adviceNamesOnlyOptionsThatCanHelp() {
    for (String name : List.of("table", "check")) {
      assertThat(advice(name).afterOutOfMemory())
          .contains("KNIGHTS_JAVA_OPTS")
          .doesNotContain("--memory");
      assertThat(Cli.run(name, "--help").out()).doesNotContain("estimated");
    }
    assertThat(advice("count").afterOutOfMemory()).contains("--memory");
    assertThat(Cli.line("tours 30x30 --random").err()).doesNotContain("--estimate", "--work-dir");
    assertThat(Cli.line("count 8x8 --method backtrack --force --time-limit 10ms").err())
        .contains("--time-limit")
        .doesNotContain("--work-dir");
  }

  @Test
  void aStopSaysWhatIsKept() {
    assertThat(advice("sweep", "-o", "s.csv").afterSignal()).contains("rows so far are in s.csv");
    assertThat(advice("sweep", "-o", "s.json").afterSignal())
        .contains("before s.json was finished");
    assertThat(advice("count", "--part", "1..4/4", "-o", "p.csv").afterSignal())
        .contains("rows so far are in p.csv");
    assertThat(advice("count", "--work-dir", "w").afterSignal()).endsWith("checkpoint in w");
    assertThat(advice("journey").afterSignal()).isEqualTo("stopped");
  }

  @Test
  void aFaultOfTheProgramIsNeitherAVerdictNorBadInput() {
    for (Runnable fault :
        List.<Runnable>of(
            () -> {
              throw new StackOverflowError();
            },
            () -> {
              throw new IllegalArgumentException("of a library");
            })) {
      InputStream faulty =
          new InputStream() {
            @Override
            public int read() {
              fault.run();
              return -1;
            }
          };
      var err = new ByteArrayOutputStream();
      assertThat(Main.run(new String[] {"judge", "tour"}, faulty, err, err)).isEqualTo(70);
      assertThat(err.toString(UTF_8)).contains("internal error", "\tat ");
    }
  }

  private static Advice advice(String name, String... options) {
    Command command = Commands.named(name);
    return new Advice(command, Cli.arguments(command, options));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count 1001x1000                        | at most 1000000
          count 30x30                            | try a narrower board; --approximate gives a sampled value
          count 10x10 --disk 1m --method frontier | allow more memory with --memory, or raise --disk; --approximate gives a sampled value
          count 12x12 --method backtrack         | years; start it anyway with --force; --approximate gives a sampled value
          """)
  void aRefusalEndsWithWhatCanHelp(String line, String advice) {
    Cli run = Cli.line(line);
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err().strip()).endsWith(advice);
  }

  @Test
  void aFullDiskIsMendedOnlyByAnother() {
    var full = new CountException("no space left", Set.of(Remedy.ANOTHER_DISK));
    assertThat(advice("count").after(full))
        .isEqualTo(
            "no space left; point --work-dir at a disk with more room; --approximate gives a sampled value");
    assertThat(advice("tours").after(full)).endsWith("point TMPDIR at a disk with more room");
  }

  @ParameterizedTest
  @CsvSource({"svg,plot", "PNG,plot", "pdf,plot", "tex,table", "md,table", "xlsx,table"})
  void aFileIsNotWrittenUnderTheNameOfAnotherKind(String extension, String command) {
    Path file = folder.resolve("x." + extension);
    List<String> lines = List.of("count 3", "sweep --size 3", "verify -", "journey -", "check -");
    // The last two draw pictures.
    for (String line : command.equals("plot") ? lines.subList(0, 3) : lines) {
      Cli run = Cli.line(line + " -o", file);
      assertThat(run.exit()).as(line).isEqualTo(2);
      assertThat(run.err()).contains("knights " + command);
      assertThat(file).doesNotExist();
    }
    assertThat(Cli.line("count 3 --format csv -o", file).exit()).isZero();
    assertThat(file).content().startsWith("piece,");
  }

  @Test
  void aRecurrenceTakesTheForceThatItsRefusalNames() {
    Path file = folder.resolve("counts.txt");
    Cli.line("count 3 -o", file);
    assertThat(Cli.line("recurrence 1xn -o", file).err()).contains("--force");
    assertThat(Cli.line("recurrence 1xn --force -o", file).exit()).isZero();
    assertThat(file).content().contains("a(n) = 0");
  }

  @Test
  void tableWritesNoPicture() {
    assertThat(Cli.line("table - -o", folder.resolve("x.png")).err()).contains("knights plot");
  }

  @Test
  void txtMeansTextEvenWhereCsvIsTheDefault() {
    Cli.line("sweep --size 3 -o", folder.resolve("s.txt"));
    Cli.line("sweep --size 3 -o", folder.resolve("s.dat"));
    Cli.feed("2\n1 2\n3 4\n", "journey", "-", "-o", folder.resolve("j.txt"));
    assertThat(folder.resolve("s.txt")).content().isNotEmpty().doesNotContain("piece,rows");
    assertThat(folder.resolve("s.dat")).content().startsWith("piece,rows");
    assertThat(folder.resolve("j.txt"))
        .content()
        .isEqualTo(Cli.feed("2\n1 2\n3 4\n", "journey", "-", "--format", "text").out());
  }
}
