package dev.dover.core;

import dev.dover.grammar.Span;
import dev.dover.runtime.Census;
import dev.dover.runtime.HeapObject;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Type;
import org.jspecify.annotations.Nullable;

/** One global variable of one context. */
public final class Global extends HeapObject {
  /** A variable that lives in the host. */
  public interface Accessor {
    Object get();

    void set(Object value);
  }

  public final String name;

  /** Null while it is unbound, and always for a host's variable. Written by {@link #store}. */
  public @Nullable Object value;

  public @Nullable Accessor accessor;
  public @Nullable Type type;
  public boolean constant;

  /** Whether a definition of it has been analysed, so that it hides a form of the same name. */
  public boolean declared;

  /** Where a script defined it; null while it has only the meaning that a library gave it. */
  public @Nullable Span definition;

  /** The same name as the other side, script or library, sees it, until a script redefines it. */
  public @Nullable Global twin;

  /** Told once, of the next change. Compiled code that relies on the value listens here. */
  public @Nullable Runnable watcher;

  /** How often the value has been replaced. */
  public int changes;

  public Global(String name) {
    this.name = name;
  }

  public boolean isBound() {
    return value != null || accessor != null;
  }

  /** Sets the value, unless something else has a say in it or depends on it. */
  public boolean trySet(Object newValue) {
    boolean plain =
        value != null
            && watcher == null
            && twin == null
            && !constant
            && (type == null || type.includes(newValue));
    if (plain) {
      store(newValue);
    }
    return plain;
  }

  public void store(@Nullable Object newValue) {
    if (value != null && changes < Integer.MAX_VALUE) {
      changes++;
    }
    value = newValue;
    Runnable listener = watcher;
    if (listener != null) {
      watcher = null;
      listener.run();
    }
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(4) + 2L * name.length());
    census.add(value);
    census.add(type);
  }
}
