package dev.dover;

import dev.dover.grammar.Span;
import dev.dover.runtime.Report;
import dev.dover.runtime.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A script stopped. The context that it ran in can still be used. */
@SuppressWarnings("serial") // it refers to a context, which cannot be serialised
public abstract sealed class DoverException extends RuntimeException
    permits SyntaxException, EvalException, LimitException, ExitException {
  /** What stopped the script, to go on with if this passes back through a host function. */
  final @Nullable Stop stop;

  final @Nullable Span span;
  private final @Nullable Position position;
  private final List<String> hints;
  private final List<String> backtrace;

  DoverException(Stop stop) {
    super(stop.getMessage(), stop.getCause());
    this.stop = stop;
    this.span = stop.span();
    this.position = span == null ? null : Position.of(span);
    this.hints = List.copyOf(stop.hints());
    this.backtrace = List.copyOf(stop.backtrace().lines());
  }

  DoverException(
      String message, List<String> hints, @Nullable Span span, @Nullable Position position) {
    super(message);
    this.stop = null;
    this.span = span;
    this.position = span == null ? position : Position.of(span);
    this.hints = List.copyOf(hints);
    this.backtrace = List.of();
  }

  /** What went wrong, without the position. */
  @Override
  public String getMessage() {
    return Objects.requireNonNullElse(super.getMessage(), "");
  }

  /** Where in a script it went wrong, unless that was before any script code ran. */
  public Optional<Position> position() {
    return Optional.ofNullable(position);
  }

  /** What the script's author might do about it. */
  public List<String> hints() {
    return hints;
  }

  /** The script's calls in progress, innermost first. A long backtrace keeps both its ends. */
  public List<String> backtrace() {
    return backtrace;
  }

  /** The whole error for people: position, message, source line, hints and backtrace. */
  public String report() {
    List<String> notes = new ArrayList<>(hints);
    notes.addAll(backtrace);
    String text = Report.of(span, "error", getMessage(), notes);
    return span == null && position != null ? position + ": " + text : text;
  }

  @Override
  public String toString() {
    return getClass().getName() + ": " + report();
  }
}
