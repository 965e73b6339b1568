package dev.dover.tools;

import dev.dover.Position;
import java.util.List;

/**
 * A mistake found without running.
 *
 * @param end just after the last character at fault
 * @param report the whole error for people, with the source line and the hints
 */
public record Finding(
    Position start, Position end, String message, List<String> hints, String report) {}
