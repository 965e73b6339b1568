package dev.dover.cli.shared;

import dev.dover.Context;
import dev.dover.Script;
import dev.dover.trace.Tracer;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Sets up the contexts in which a user runs their own scripts. */
public final class Contexts {
  private static final long MOST_MEMORY = 1L << 30;

  /** The memory limit counts logical sizes, so the heap must be some times larger. */
  private static final int HEAP_PER_BYTE = 4;

  private Contexts() {}

  /**
   * Returns a builder for a context that talks to the console, loads files, and may {@code use}
   * every bundled library. Steps and output are unlimited unless the options say otherwise.
   */
  public static Context.Builder builder(Console console, ScriptOptions options) {
    Context.Builder builder =
        offeringLibraries()
            .output(console.out())
            .warnings(console.err())
            .input(console.in())
            .seed(System.nanoTime())
            .maxSteps(Context.UNLIMITED)
            .maxOutput(Context.UNLIMITED)
            .maxMemory(Math.min(MOST_MEMORY, Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE));
    return options.applyTo(builder);
  }

  /**
   * Returns a builder for a silent context with the default limits, which loads files and may
   * {@code use} every bundled library. No library's classes are loaded until a script asks.
   */
  public static Context.Builder offeringLibraries() {
    return Context.builder().loader(Contexts::load).offer("trace", () -> Tracer.library());
  }

  private static Script load(String path, String fromScript) throws IOException {
    try {
      return Script.read(Path.of(fromScript).resolveSibling(path).normalize());
    } catch (InvalidPathException e) {
      throw new IOException(e.getReason(), e);
    }
  }
}
