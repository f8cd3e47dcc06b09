package knights.engine.internal.job;

import org.jspecify.annotations.Nullable;

/**
 * Names the cluster that holds a job's cuts.
 *
 * @param master its address
 * @param workDir the URL of a folder for checkpoints, which takes the place of the job's
 * @param memory the bytes of each executor's heap, or 0 to leave that to the cluster
 * @param cores the most cores to take, or 0 for all
 */
public record ClusterSettings(String master, @Nullable String workDir, long memory, int cores) {}
