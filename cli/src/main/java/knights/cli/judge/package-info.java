/** {@code knights judge}: the input and output of online judges. */
@NullMarked
package knights.cli.judge;

import org.jspecify.annotations.NullMarked;
