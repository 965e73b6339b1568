package dev.dover.check;

import dev.dover.grammar.Span;
import dev.dover.runtime.Stop;
import java.util.ArrayList;
import java.util.List;

/**
 * How one check came out.
 *
 * @param name what was checked, in a few words
 * @param message why it failed; empty if it passed
 */
public record Outcome(String name, Span span, boolean passed, String message, List<String> hints) {
  public static Outcome pass(String name, Span span) {
    return new Outcome(name, span, true, "", List.of());
  }

  public static Outcome fail(String name, Span span, String message, String... hints) {
    return new Outcome(name, span, false, message, List.of(hints));
  }

  /** The failure of a check that an error or a limit cut short. */
  public static Outcome stopped(String name, Span span, Stop stop) {
    List<String> hints = new ArrayList<>(stop.hints());
    Span where = stop.span();
    if (where != null && !(where.source().equals(span.source()) && where.line() == span.line())) {
      hints.add("this happened at " + where);
    }
    return new Outcome(
        name, span, false, "the check could not finish: " + stop.getMessage(), hints);
  }
}
