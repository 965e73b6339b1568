package dev.dover.compiler;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The compiled code that relies on one fact. Running this says that the fact no longer holds. */
final class Dependents implements Runnable {
  private final Compilations compilations;
  private final Set<Compilation> members = Collections.newSetFromMap(new java.util.WeakHashMap<>());

  Dependents(Compilations compilations) {
    this.compilations = compilations;
  }

  /** Adds code to those behind a watcher, or to new ones, and gives the watcher to set. */
  static Runnable including(@Nullable Runnable watcher, Compilation compilation) {
    Dependents all =
        watcher instanceof Dependents known ? known : new Dependents(compilation.owner);
    all.add(compilation);
    return all;
  }

  void add(Compilation compilation) {
    members.add(compilation);
  }

  List<Compilation> members() {
    return List.copyOf(members);
  }

  @Override
  public void run() {
    compilations.discard(members());
  }
}
