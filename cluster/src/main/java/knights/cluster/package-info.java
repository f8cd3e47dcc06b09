/** The frontier method's cuts as Spark shuffles; docs/cluster.md explains how. Not API. */
@NullMarked
package knights.cluster;

import org.jspecify.annotations.NullMarked;
