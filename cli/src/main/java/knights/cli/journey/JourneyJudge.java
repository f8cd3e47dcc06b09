package knights.cli.journey;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Streams;
import knights.cli.text.Numbering;
import knights.cli.text.Numbers;
import knights.cli.text.TextInput;
import knights.engine.journey.Journey;
import knights.engine.journey.JourneySolver;

/** Answers Baekjoon 16959 (the least time) and 16952 (with the fewest swaps) for one board. */
public final class JourneyJudge {
  /** The longest input that may have its line ends anywhere; boards of 1000x1000 fit. */
  private static final int MAX_LOOSE_BYTES = 8 << 20;

  private JourneyJudge() {}

  /** Returns the line that the judge expects. */
  public static String answer(Streams streams, boolean withSwaps) throws IOException {
    InputStream in = streams.in();
    byte[] head = in.readNBytes(MAX_LOOSE_BYTES);
    boolean whole = head.length < MAX_LOOSE_BYTES;
    int[] loose = whole ? asScanfReads(new String(head, ISO_8859_1)) : new int[0];
    int size = (int) Math.sqrt(loose.length);
    Numbering numbering = new Numbering(loose, 1);
    if (size > 0 && numbering.missing() == 0) {
      return line(new JourneySolver().solve(size, loose, 0), withSwaps);
    }
    InputStream start = new ByteArrayInputStream(head);
    List<Journey> journeys = new ArrayList<>();
    Consumer<JourneyBoard> judge =
        board -> {
          if (size > 0 && (board.fault() != null || board.size != size)) {
            throw Failure.badInput("standard input: " + JourneyBoard.describe(numbering, size));
          }
          journeys.add(board.solveOrRefuse(new JourneySolver()));
          if (board.number > 1) {
            throw Failure.badInput("the judge takes one board; knights journey - solves several");
          }
        };
    new JourneyReader(Runnable::run, 1, bytes -> {})
        .read(TextInput.STANDARD_INPUT, whole ? start : new SequenceInputStream(start, in), judge);
    return line(journeys.get(0), withSwaps);
  }

  /** Returns the numbers after N, if the text is just N and N² more; else none. */
  private static int[] asScanfReads(String text) {
    StringTokenizer words = new StringTokenizer(text, " \t\r\n\f\013");
    long size = words.hasMoreTokens() ? Numbers.whole(words.nextToken()) : 0;
    boolean fits = size > 0 && size <= JourneySolver.MAX_SIZE && size * size == words.countTokens();
    int[] numbers = new int[fits ? (int) (size * size) : 0];
    for (int at = 0; at < numbers.length; at++) {
      long number = Numbers.whole(words.nextToken());
      if (number == Numbers.NONE || number > Integer.MAX_VALUE) {
        return new int[0];
      }
      numbers[at] = (int) number;
    }
    return numbers;
  }

  private static String line(Journey journey, boolean withSwaps) {
    return journey.time() + (withSwaps ? " " + journey.swaps() : "") + "\n";
  }
}
