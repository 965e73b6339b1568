package dev.dover.script;

import dev.dover.Context;
import dev.dover.DoverException;
import dev.dover.Value;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import javax.script.Bindings;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/** The Dover context behind one set of engine bindings. It is kept in them, and goes with them. */
final class Session {
  static final String KEY = "dev.dover.session";

  private final Bindings owner;
  private final Context dover;
  private final SharedGlobals globals;
  private final ReentrantLock inUse = new ReentrantLock();

  /** The scope of the latest call, whose reader and writers the script uses. */
  private ScriptContext scope;

  private Session(Bindings owner, ScriptContext scope) {
    this.owner = owner;
    this.scope = scope;
    this.dover =
        Context.builder()
            .output(new Output(ScriptContext::getWriter))
            .warnings(new Output(ScriptContext::getErrorWriter))
            .input(new Input())
            .seed(System.nanoTime())
            .build();
    this.globals = new SharedGlobals(dover, owner);
  }

  /** Does some work with the scope's bindings as globals, then stores the globals that changed. */
  static <T> T within(ScriptContext scope, Function<Context, T> work) {
    Bindings bindings = scope.getBindings(ScriptContext.ENGINE_SCOPE);
    // A copy of some bindings gets a context of its own, not the one that was copied with them.
    if (bindings.get(KEY) instanceof Session session && session.owner == bindings) {
      return session.run(scope, work);
    }
    Session session = new Session(bindings, scope);
    bindings.put(KEY, session);
    return session.run(scope, work);
  }

  /** A plain Java copy; null for no value; the value itself if it is circular or endless. */
  static @Nullable Object forJava(Value value) {
    try {
      return value.values().isEmpty() ? null : value.toJava();
    } catch (DoverException uncopyable) {
      return value;
    }
  }

  private <T> T run(ScriptContext current, Function<Context, T> work) {
    if (!inUse.tryLock()) {
      throw new IllegalStateException(
          "these bindings are in use by another thread; give each thread bindings of its own");
    }
    ScriptContext outer = scope;
    try {
      if (inUse.getHoldCount() > 1) {
        globals.storeChanges();
      }
      scope = current;
      globals.load(current.getBindings(ScriptContext.GLOBAL_SCOPE));
      return work.apply(dover);
    } finally {
      finish(inUse.getHoldCount() > 1 ? outer : current);
    }
  }

  private void finish(ScriptContext next) {
    try {
      globals.storeChanges();
      flush(scope.getWriter());
      flush(scope.getErrorWriter());
    } finally {
      scope = next;
      inUse.unlock();
    }
  }

  private static void flush(@Nullable Writer writer) {
    try {
      if (writer != null) {
        writer.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return "Dover's context for these bindings";
  }

  private final class Output extends Writer {
    private final Function<ScriptContext, @Nullable Writer> destination;

    Output(Function<ScriptContext, @Nullable Writer> destination) {
      this.destination = destination;
    }

    @Override
    public void write(char[] text, int start, int count) throws IOException {
      Writer writer = destination.apply(scope);
      if (writer != null) {
        writer.write(text, start, count);
      }
    }

    @Override
    public void flush() {
      Session.flush(destination.apply(scope));
    }

    @Override
    public void close() {
      flush();
    }
  }

  private final class Input extends Reader {
    @Override
    public int read(char[] text, int start, int count) throws IOException {
      Reader reader = scope.getReader();
      return reader == null ? -1 : reader.read(text, start, count);
    }

    @Override
    public void close() {
      // The reader is the host's to close.
    }
  }
}
