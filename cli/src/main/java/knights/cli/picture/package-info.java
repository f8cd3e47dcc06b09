/**
 * Charts, tours and routes. Each is a {@link knights.cli.picture.Picture} that paints on Java 2D,
 * and {@link knights.cli.picture.PictureFormat} makes any of them a file.
 */
@NullMarked
package knights.cli.picture;

import org.jspecify.annotations.NullMarked;
