package knights.cli.format.journey;

import static java.nio.charset.StandardCharsets.UTF_8;

import knights.cli.option.Words;
import knights.engine.journey.JourneyPiece;
import knights.engine.journey.JourneySolver;
import knights.engine.journey.RouteListener;

/** Writes a route as words: {@code rook a3 a1 knight b3}. */
final class RouteWords implements RouteListener {
  /** The longest word and its space: {@code " ewv4000"}. */
  static final int MAX_WORD_BYTES = 8;

  private static final byte[][] COLUMNS = new byte[JourneySolver.MAX_SIZE][];

  static {
    for (int col = 0; col < COLUMNS.length; col++) {
      COLUMNS[col] = (" " + Words.fileName(col)).getBytes(UTF_8);
    }
  }

  private final Bytes out;
  private final int size;
  private boolean started;

  RouteWords(Bytes out, int size) {
    this.out = out;
    this.size = size;
  }

  @Override
  public void piece(JourneyPiece piece) {
    if (started) {
      out.add(' ');
    }
    started = true;
    out.add(Words.spell(piece));
  }

  @Override
  public void square(int row, int col) {
    out.add(COLUMNS[col]).number(size - row);
  }
}
