/** From words and drawings to a question and its budgets, and from a question back to words. */
@NullMarked
package knights.cli.question;

import org.jspecify.annotations.NullMarked;
