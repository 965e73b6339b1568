package dev.dover.cli.shared;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Checks the file that a command is to write, before the work is done that would fill it. */
public final class OutputFiles {
  private OutputFiles() {}

  /**
   * Refuses a folder, and a script's name: in {@code dover play --replay mine.dyl}, the option has
   * swallowed what was meant as the input.
   */
  public static void check(String option, @Nullable Path file, String example) {
    if (file == null) {
      return;
    }
    String hint = option + " names the file to write, as in " + option + " " + example;
    if (Files.isDirectory(file)) {
      throw new UsageException(file + " is a folder", hint);
    }
    if (ScriptFiles.hasScriptName(file)) {
      String harm =
          Files.exists(file) ? " would overwrite the script " : " cannot write a script: ";
      throw new UsageException(option + harm + file, hint);
    }
  }
}
