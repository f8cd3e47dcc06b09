package knights.engine;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import knights.engine.board.Question;

/**
 * A question of a batch, or a term of one, and where its answer goes.
 *
 * @param index its place in the batch
 * @param wanted false once the answer is of no more use
 */
record Request(long index, Question question, Consumer<Answer> sink, BooleanSupplier wanted) {}
