package dev.dover.trace.recorder;

import java.io.Flushable;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes a script's output on, and gives a copy to the trace. */
public record Tee(Appendable output, Consumer<String> copy) implements Appendable, Flushable {
  @Override
  public Appendable append(@Nullable CharSequence text) throws IOException {
    copy.accept(String.valueOf(text));
    output.append(text);
    return this;
  }

  @Override
  public Appendable append(@Nullable CharSequence text, int start, int end) throws IOException {
    return append(String.valueOf(text).substring(start, end));
  }

  @Override
  public Appendable append(char c) throws IOException {
    return append(String.valueOf(c));
  }

  @Override
  public void flush() throws IOException {
    if (output instanceof Flushable flushable) {
      flushable.flush();
    }
  }
}
