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
  void everyCommandsHelpBeginsWithExamples() {
    for (String[] command : Commands.SUMMARIES) {
      Cli help = Cli.run(command[0], "--help");
      assertThat(help.out()).as(command[0]).startsWith("Examples:").contains("Usage:", "--quiet");
    }
  }
}
