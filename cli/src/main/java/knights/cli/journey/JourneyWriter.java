package knights.cli.journey;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import knights.cli.text.Format;
import knights.engine.journey.Journey;
import knights.engine.journey.JourneyPipeline;
import knights.engine.journey.JourneySolver;

/** Gathers boards into batches, has them solved and spelt on a pool, and writes them in order. */
public final class JourneyWriter {
  /** A board's own objects, and its row. */
  private static final int BYTES_PER_BOARD = 256;

  /** Its number, and its place in the solver. */
  private static final int BYTES_PER_SQUARE = 2 * Integer.BYTES;

  /** The choice of piece, and two words. */
  private static final int ROUTE_BYTES_PER_SQUARE = 1 + 2 * JourneyRows.MAX_WORD_BYTES;

  private final JourneyRows rows;
  private final int bytesPerSquare;
  private final OutputStream out;
  private final JourneyPipeline<Batch> pipeline;
  private Batch filling = new Batch(true);
  private long invalid;
  private String firstFault = "";

  /** Writes the header. */
  public JourneyWriter(
      Format format, boolean routes, ForkJoinPool pool, long memory, OutputStream out) {
    this.out = out;
    rows = new JourneyRows(format, routes);
    bytesPerSquare = BYTES_PER_SQUARE + (routes ? ROUTE_BYTES_PER_SQUARE : 0);
    pipeline = new JourneyPipeline<>(pool, memory, this::write);
    new ByteText().add(rows.header()).writeTo(out);
  }

  /** Adds a board, whose row will name this file. */
  public void add(String file, JourneyBoard board) {
    filling.files.add(file);
    filling.boards.add(board);
    filling.bytes += BYTES_PER_BOARD + (long) bytesPerSquare * board.numbers().length;
    if (filling.bytes >= JourneyPipeline.BATCH_BYTES) {
      pipeline.submit(filling.bytes, filling::solve);
      filling = new Batch(false);
    }
  }

  /** Writes all that is left, and returns what to say if any board was invalid. */
  public Optional<String> finish() {
    pipeline.submit(filling.bytes, filling::solve);
    pipeline.finish();
    new ByteText().add(rows.footer()).writeTo(out);
    String others = invalid > 1 ? " (the first of " + invalid + " invalid boards)" : "";
    return invalid == 0 ? Optional.empty() : Optional.of(firstFault + others);
  }

  private void write(Batch batch) {
    batch.text.writeTo(out);
    firstFault = invalid == 0 && !batch.faults.isEmpty() ? batch.faults.get(0) : firstFault;
    invalid += batch.faults.size();
  }

  private final class Batch {
    final List<String> files = new ArrayList<>();
    final List<JourneyBoard> boards = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    final ByteText text = new ByteText();
    final boolean first;
    long bytes;

    Batch(boolean first) {
      this.first = first;
    }

    Batch solve(JourneySolver solver) {
      byte[] start = {};
      for (int at = 0; at < boards.size(); at++) {
        JourneyBoard board = boards.get(at);
        if (at <= 1 || board.number == 1) {
          start = rows.start(files.get(at), first && at == 0);
        }
        text.add(start).number(board.number);
        Journey journey = board.solve(solver);
        if (journey == null) {
          faults.add(String.valueOf(board.fault()));
          text.add(rows.invalid(board.size, String.valueOf(board.fault())));
        } else {
          rows.solved(text, board.size, journey, solver);
        }
      }
      boards.clear();
      return this;
    }
  }
}
