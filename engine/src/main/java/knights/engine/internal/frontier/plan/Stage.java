package knights.engine.internal.frontier.plan;

import java.io.Serializable;
import java.util.List;

/**
 * A few consecutive steps, from one cut to the next.
 *
 * @param growthBits no count grows by more than this many bits in the stage
 */
public record Stage(List<Step> steps, Routing in, Routing out, int growthBits)
    implements Serializable {}
