/**
 * The frontier method's cuts as Spark shuffles. The engine finds {@code SparkBackEnd} as a service;
 * the plan and the stages stay the engine's. Not API.
 *
 * <ul>
 *   <li>A stage is one shuffle, whose records are pages keyed by their bucket.
 *   <li>The driver knows a cut by its {@code Census}: the bytes, records and checksum of each
 *       bucket. Only a small cut lives on the driver, which runs such stages itself.
 *   <li>Buckets are packed into tasks of equal bytes. Several tasks may read one large bucket, and
 *       each write other signatures. One too large for a heap is cut into pieces, which are
 *       advanced apart; a meeting is not linear, so its buckets stay whole.
 *   <li>A finished cut is never made again. A second run could pack the same counts otherwise, and
 *       tasks that saw different packings would overlap. So its lineage is cut at once, and every
 *       reading is checked against the census.
 *   <li>A checkpoint is a folder {@code QUESTION-spark}. Its {@code checkpoint-N} is the engine's
 *       manifest with the census added, and the highest N holds. {@code
 *       cut-SERIAL/BUCKET-ATTEMPT.pages} has a bucket's pages end to end, and an empty {@code
 *       driver-NUMBER} marks whose folder it is.
 * </ul>
 */
@NullMarked
package knights.cluster;

import org.jspecify.annotations.NullMarked;
