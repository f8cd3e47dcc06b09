/** Boards, pieces, and the questions that can be asked about them. */
@NullMarked
package knights.engine.board;

import org.jspecify.annotations.NullMarked;
