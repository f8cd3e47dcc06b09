package knights.cli.terminal;

import java.util.Objects;

/** The program's version. */
public final class Version {
  /** The version in the jar's manifest, or {@code dev} when run from bare classes. */
  public static final String NUMBER =
      Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");

  private Version() {}
}
