package knights.experiments;

import java.util.List;

/**
 * Commands that are timed side by side. Ratios are to the first.
 *
 * @param setup a shell command that makes their input, untimed
 */
record Suite(String name, String purpose, String setup, List<Contender> entries) {
  /**
   * One timed command.
   *
   * @param expected text that its output must hold, so that a wrong answer never sets a record
   */
  record Contender(String label, String command, String expected) {}
}
