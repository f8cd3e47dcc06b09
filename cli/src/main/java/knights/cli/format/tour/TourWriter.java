package knights.cli.format.tour;

import java.io.IOException;
import java.util.List;
import knights.engine.board.Square;

/** Writes the tours of one board in one format. Nothing is written before the first tour. */
public interface TourWriter {
  void write(List<Square> tour) throws IOException;

  /** Passes on the tours so far, if the format allows. */
  void flush() throws IOException;

  /** Ends the output, after at least one tour. */
  void finish() throws IOException;
}
