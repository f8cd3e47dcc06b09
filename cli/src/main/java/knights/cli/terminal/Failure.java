package knights.cli.terminal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Ends a command with a message for the user and an exit code. */
public final class Failure extends RuntimeException {
  /** The exit code when a check found something wrong, or there is no tour. */
  public static final int WRONG = 1;

  /** The exit code for bad usage or input. */
  public static final int BAD_INPUT = 2;

  /** The exit code for a lack of memory, disk, time or a cluster. */
  public static final int NOT_DONE = 3;

  /** The exit code for a fault in the program itself: EX_SOFTWARE of sysexits.h. */
  public static final int BUG = 70;

  private static final long serialVersionUID = 1L;

  private final int exitCode;

  private Failure(int exitCode, String message) {
    super(message);
    this.exitCode = exitCode;
  }

  public static Failure wrong(String message) {
    return new Failure(WRONG, message);
  }

  /** The message names the cause and what is allowed. */
  public static Failure badInput(String message) {
    return new Failure(BAD_INPUT, message);
  }

  /** Returns the refusal of two options that make no sense together. */
  public static Failure notTogether(String one, String other) {
    return badInput(one + " is not supported with " + other + ": leave one of them out");
  }

  /** For a fault in the program that is known well enough to need no stack trace. */
  public static Failure bug(String message) {
    return new Failure(BUG, message);
  }

  public static Failure notDone(String message) {
    return new Failure(NOT_DONE, message);
  }

  /** Returns the failure for a write that broke off, as on a full disk. */
  public static Failure cannotWrite(Object name, IOException cause) {
    return notDone("cannot write " + name + ": " + reason(cause));
  }

  /** Returns what went wrong in plain words, without the file's name. */
  public static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof NotDirectoryException) {
      return "not a folder";
    } else if (cause instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return reason == null ? "input or output failed" : reason;
  }

  public int exitCode() {
    return exitCode;
  }
}
