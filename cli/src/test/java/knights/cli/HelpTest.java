package knights.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HelpTest {
  @Test
  void overviewBeginsWithExamples() {
    assertThat(Cli.run().exit()).isZero();
    assertThat(Cli.run().out()).startsWith("Examples:").isEqualTo(Cli.run("--help").out());
    assertThat(Cli.run("--version").out()).startsWith("knights ");
  }

  @Test
  void aWordAfterOneDashIsNoShortOptionWithItsValue() {
    for (String word : new String[] {"-offset", "-output=x", "-memory"}) {
      Cli run = Cli.line("sweep --rows 3 --cols 10 " + word);
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("sweep has no option '" + word + "'");
    }
    assertThat(Cli.line("count 3x4 -memory 1g").err()).contains("did you mean --memory?");
    assertThat(Cli.feed("-a -b\n", "count", "--graph", "-", "--from", "-a").exit()).isZero();
  }

  @Test
  void everyCommandThatWritesAFileTakesForce() {
    for (String[] command : Commands.SUMMARIES) {
      assertThat(Cli.run(command[0], "--help").out())
          .as(command[0])
          .contains("--output", "--force");
    }
  }

  @Test
  void everyCommandsHelpBeginsWithExamples() {
    for (String[] command : Commands.SUMMARIES) {
      Cli help = Cli.run(command[0], "--help");
      assertThat(help.out()).as(command[0]).startsWith("Examples:").contains("Usage:", "--quiet");
    }
  }
}
