package dev.dover;

import java.io.IOException;

/** Finds the scripts that {@code load} asks for. The path is the script's, so do not trust it. */
@FunctionalInterface
public interface Loader {
  /**
   * Finds a script.
   *
   * @param path what the script wrote
   * @param fromScriptName the name of the script that wrote it
   * @throws IOException to refuse; the script sees an error with its message
   */
  Script load(String path, String fromScriptName) throws IOException;
}
