package knights.cli.format.journey;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Optional;
import java.util.function.Consumer;
import knights.cli.terminal.Failure;
import knights.engine.journey.Journey;
import knights.engine.journey.JourneySolver;

/** Answers Baekjoon 16959 (the least time) and 16952 (with the fewest swaps) for one board. */
public final class JourneyJudge implements Consumer<Grid> {
  private final boolean withSwaps;
  private final boolean laidOut;
  private String answer = "";

  private JourneyJudge(boolean withSwaps, boolean laidOut) {
    this.laidOut = laidOut;
    this.withSwaps = withSwaps;
  }

  /** Returns the line that the judge expects. */
  public static String answer(InputStream in, boolean withSwaps) throws IOException {
    byte[] head = in.readNBytes(LooseLayout.MAX_BYTES);
    boolean whole = head.length < LooseLayout.MAX_BYTES;
    Optional<byte[]> rows = whole ? LooseLayout.inRows(head) : Optional.empty();
    InputStream start = new ByteArrayInputStream(rows.orElse(head));
    JourneyFile file = JourneyFile.of(whole ? start : new SequenceInputStream(start, in));
    JourneyJudge judge = new JourneyJudge(withSwaps, rows.isPresent());
    GridReader.read(file, new BlockReader(Runnable::run, 1), bytes -> {}, judge);
    return judge.answer;
  }

  @Override
  public void accept(Grid grid) {
    Journey journey = grid.solve(new JourneySolver());
    if (journey == null) {
      String fault = String.valueOf(grid.fault());
      // The lines of a board that was laid out anew are not the user's.
      throw Failure.badInput(laidOut ? fault.replaceFirst(", line \\d+", "") : fault);
    }
    if (grid.number > 1) {
      throw Failure.badInput("the judge takes one board; knights journey - solves several");
    }
    answer = journey.time() + (withSwaps ? " " + journey.swaps() : "") + "\n";
  }
}
