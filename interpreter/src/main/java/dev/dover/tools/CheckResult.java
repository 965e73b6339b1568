package dev.dover.tools;

import dev.dover.Position;

/**
 * How one check came out.
 *
 * @param report the whole error for people; empty if the check passed
 */
public record CheckResult(String name, Position position, boolean passed, String report) {}
