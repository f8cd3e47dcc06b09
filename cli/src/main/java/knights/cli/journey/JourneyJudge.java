package knights.cli.journey;

import java.io.InputStream;
import java.util.function.Consumer;
import knights.cli.Failure;
import knights.engine.internal.journey.Journey;
import knights.engine.internal.journey.JourneySolver;

/** Answers Baekjoon 16959 (the least time) and 16952 (with the fewest swaps) for one board. */
public final class JourneyJudge implements Consumer<Grid> {
  private final boolean withSwaps;
  private String answer = "";

  private JourneyJudge(boolean withSwaps) {
    this.withSwaps = withSwaps;
  }

  /** Returns the line that the judge expects. */
  public static String answer(InputStream in, boolean withSwaps) {
    JourneyJudge judge = new JourneyJudge(withSwaps);
    GridReader.read(JourneyFile.of(in), new BlockReader(Runnable::run, 1), bytes -> {}, judge);
    return judge.answer;
  }

  @Override
  public void accept(Grid grid) {
    Journey journey = grid.solve(new JourneySolver());
    if (journey == null) {
      throw Failure.badInput(String.valueOf(grid.fault()));
    }
    if (grid.number > 1) {
      throw Failure.badInput("the judge takes one board; knights journey - solves several");
    }
    answer = journey.time() + (withSwaps ? " " + journey.swaps() : "") + "\n";
  }
}
