package knights.engine.internal.frontier.plan;

import java.io.Serializable;
import java.util.List;

/**
 * A few consecutive steps, from one cut to the next.
 *
 * @param growthBits no count grows by more than this many bits in the stage
 * @param wanted the signatures at its end whose blocks are built
 */
public record Stage(
    List<Step> steps, Routing in, Routing out, int growthBits, SignatureFilter wanted)
    implements Serializable {
  /** Returns this stage, writing its cut another way. */
  public Stage writing(Routing routing) {
    return new Stage(steps, in, routing, growthBits, wanted);
  }

  /** Returns this stage, building only some blocks. */
  public Stage wanting(SignatureFilter filter) {
    return new Stage(steps, in, out, growthBits, filter);
  }
}
