package dev.dover.game;

/**
 * What the scripts of a match may use. All of it is counted and none timed, so a limit strikes at
 * the same point on every machine.
 *
 * @param steps the steps of one decision, or of loading the script
 * @param memory the bytes that a player may keep, and that one decision may make
 * @param depth how deeply a player's calls may nest
 * @param output the characters of printing and notes kept from one decision; the rest is dropped
 * @param modSteps the steps that the mods may take together, for each 100 days of the match
 * @param modMemory the bytes that the mods may keep
 */
public record MatchLimits(
    long steps, long memory, int depth, int output, long modSteps, long modMemory) {

  /** The limits of a match unless it is given others. */
  public static final MatchLimits STANDARD =
      new MatchLimits(100_000, 8L << 20, 10_000, 2_000, 50_000_000, 64L << 20);

  /** Checks that every limit is positive. */
  public MatchLimits {
    if (steps < 1 || memory < 1 || depth < 1 || output < 1 || modSteps < 1 || modMemory < 1) {
      throw new IllegalArgumentException("every limit of a match must be at least 1");
    }
  }
}
