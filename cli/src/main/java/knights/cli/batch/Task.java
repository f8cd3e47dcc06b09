package knights.cli.batch;

import java.util.List;
import knights.engine.board.Question;
import org.jspecify.annotations.Nullable;

/**
 * One call of the counter.
 *
 * @param questions what it is wanted for; lengths of one strip come shortest first
 * @param fan if not null, the call counts this from every square
 * @param seconds what it is likely to take
 */
record Task(List<Question> questions, @Nullable Question fan, Way way, double seconds) {}
