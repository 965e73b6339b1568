package dev.dover.runtime;

/**
 * What one context may spend. Steps, output and allocation are for each outermost call.
 *
 * @param allocation when finite, bounds all the data that a call makes, garbage included, and the
 *     census is taken only between calls; the point where a limit strikes is then the same in every
 *     tier
 */
public record Limits(long steps, long memory, int depth, long output, long allocation) {
  public static final long NONE = Long.MAX_VALUE;

  public boolean isMetered() {
    return allocation != NONE;
  }
}
