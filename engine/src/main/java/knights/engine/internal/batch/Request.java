package knights.engine.internal.batch;

import java.util.List;
import java.util.function.BooleanSupplier;
import knights.engine.Answer;
import knights.engine.board.Question;
import knights.engine.internal.count.Receipt;

/**
 * A question of a batch, or a term of one, and where its answer goes.
 *
 * @param index its place in the batch
 * @param wanted false once the answer is of no more use
 */
record Request(long index, Question question, Sink sink, BooleanSupplier wanted) {
  /** Takes an answer, and releases its receipts once the caller has it. */
  interface Sink {
    void accept(Answer answer, List<Receipt> receipts);
  }
}
