package dev.dover.eval;

import dev.dover.core.Global;
import dev.dover.dispatch.Generic;
import dev.dover.grammar.Span;
import dev.dover.runtime.Census;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.Method;
import dev.dover.runtime.Parameters;
import dev.dover.runtime.Procedure;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The global variables of one context, made when first mentioned. Libraries' own Dylan code has
 * variables of its own, twinned with the scripts', so that a script's {@code define} shadows a name
 * without breaking the library.
 */
public final class Globals {
  /** A library's names. */
  public interface Namespace {
    /** Gives a new variable what this library means by its name, if anything. */
    void fill(Global global);
  }

  public final Builtins builtins;
  private final Machine machine;
  private final List<Namespace> namespaces = new ArrayList<>();
  private final Map<String, Global> scripts = new LinkedHashMap<>();
  private final Map<String, Global> libraries = new HashMap<>();
  private @Nullable Generic[] extensions = new Generic[0];
  private long overriddenIntrinsics;
  private int layer = Generic.FIRST_SCRIPT_LAYER;

  /** Told once, when an intrinsic or a built-in next gets methods that it did not have. */
  public @Nullable Runnable watcher;

  Globals(Machine machine, Builtins builtins) {
    this.machine = machine;
    this.builtins = builtins;
  }

  /** The variable that scripts mean by a name. */
  public Global get(String name) {
    Global global = scripts.get(name);
    if (global == null) {
      global = new Global(name);
      scripts.put(name, global);
      twin(global, ofLibraries(name));
      machine.budget.note(Sizes.ofSlots(8) + 4L * name.length());
    }
    return global;
  }

  /** The variable that libraries' Dylan code means by a name. */
  public Global ofLibraries(String name) {
    Global global = libraries.get(name);
    if (global == null) {
      global = new Global(name);
      global.value = builtins.get(name);
      libraries.put(name, global);
      for (Namespace namespace : namespaces) {
        namespace.fill(global);
      }
    }
    return global;
  }

  /** The variables that scripts have mentioned, in that order. */
  public Collection<Global> mentioned() {
    return scripts.values();
  }

  /** The variables that libraries' Dylan code has mentioned or defined. */
  public Collection<Global> mentionedByLibraries() {
    return libraries.values();
  }

  /**
   * Adds a library's names.
   *
   * @param eager the names that must take effect before they are mentioned: built-ins it extends
   */
  public void add(Namespace namespace, Collection<String> eager) {
    namespaces.add(namespace);
    for (Global global : List.copyOf(libraries.values())) {
      namespace.fill(global);
      if (global.twin != null) {
        twin(global.twin, global);
      }
    }
    eager.forEach(this::ofLibraries);
  }

  /** The layer that scripts' methods go into. */
  public int layer() {
    return layer;
  }

  public void openLayer() {
    layer++;
  }

  /** The value of a variable, or null if it has none. */
  public @Nullable Object read(Global global) {
    Global.Accessor accessor = global.accessor;
    return accessor != null ? accessor.get() : global.value;
  }

  /**
   * Defines a variable.
   *
   * @param where the script's definition, or null for a library's or the host's
   */
  public void define(Global global, Object value, @Nullable Type type, @Nullable Span where) {
    if (global.accessor != null) {
      global.accessor.set(value);
      return;
    }
    global.type = type;
    global.constant = false;
    global.definition = where;
    global.store(value);
    if (global.twin != null && global.equals(scripts.get(global.name))) {
      global.twin.twin = null;
      global.twin = null;
    } else if (global.twin != null) {
      twin(global.twin, global);
    }
  }

  /** Does {@code set!} on a variable that is bound. */
  public void assign(Global global, Object value) {
    if (global.accessor != null) {
      global.accessor.set(value);
      return;
    }
    if (global.constant) {
      throw new ScriptError(global.name + " is a constant, and cannot be changed");
    }
    if (global.type != null && !global.type.includes(value)) {
      throw Mistakes.wrongValue(machine, global.name, value, global.type);
    }
    Global twin = global.twin;
    if (twin != null && (global.value instanceof Procedure || builtins.get(global.name) != null)) {
      define(global, value, global.type, global.definition);
      return;
    }
    global.store(value);
    if (twin != null) {
      twin.store(value);
    }
  }

  /** The generic that holds the methods added to a built-in in this context, if there are any. */
  public @Nullable Generic extensionOf(Primitive builtin) {
    int id = builtin.id;
    return id >= 0 && id < extensions.length ? extensions[id] : null;
  }

  /** The built-in's intrinsic, unless it has none or an added method might take its cases. */
  public @Nullable Intrinsic intrinsicOf(Primitive builtin) {
    Intrinsic intrinsic = builtin.intrinsic;
    return intrinsic == null || isOverridden(intrinsic) ? null : intrinsic;
  }

  public boolean isOverridden(Intrinsic intrinsic) {
    return (overriddenIntrinsics & intrinsic.bit) != 0;
  }

  /**
   * The generic through which a function takes a method with these parameters, or null if it cannot
   * take one.
   */
  public @Nullable Generic genericFor(@Nullable Object function, Parameters parameters) {
    int arity = parameters.requiredCount();
    if (function instanceof Generic generic) {
      return generic.arity == arity ? generic : null;
    }
    if (!(function instanceof Primitive builtin) || builtin.id < 0) {
      return null;
    }
    Generic extension = extensionOf(builtin);
    if (extension != null) {
      return extension.arity == arity ? extension : null;
    }
    Parameters own = builtin.parameters();
    if (own.keys() != null ? own.requiredCount() != arity : !own.accepts(arity)) {
      return null;
    }
    extension = new Generic(builtin.name(), parameters, machine.hierarchy);
    extension.add(builtin, Generic.BUILT_IN_LAYER);
    extensions = Arrays.copyOf(extensions, Math.max(extensions.length, builtin.id + 1));
    extensions[builtin.id] = extension;
    changed();
    return extension;
  }

  /** Adds a method to a generic from {@link #genericFor}, and gives the one it replaced. */
  public @Nullable Method addMethod(Generic generic, Method method, int methodLayer) {
    if (builtins.get(generic.name()) instanceof Primitive builtin
        && generic.equals(extensionOf(builtin))
        && builtin.intrinsic != null
        && (builtin.intrinsic.takesAnything() || appliesToBuiltInValues(method))) {
      overriddenIntrinsics |= builtin.intrinsic.bit;
      changed();
    }
    return generic.add(method, methodLayer);
  }

  void addTo(Census census) {
    census.add(scripts.values());
    census.add(libraries.values());
    census.add(extensions);
  }

  private void changed() {
    Runnable listener = watcher;
    if (listener != null) {
      watcher = null;
      listener.run();
    }
  }

  private static boolean appliesToBuiltInValues(Method method) {
    for (int i = 0; i < method.parameters().requiredCount(); i++) {
      if (method.specializer(i) instanceof DylanClass type
          && type.origin() != DylanClass.Origin.BUILT_IN) {
        return false;
      }
    }
    return true;
  }

  private static void twin(Global script, Global library) {
    script.twin = library;
    library.twin = script;
    script.accessor = library.accessor;
    script.type = library.type;
    script.constant = library.constant;
    if (script.value != library.value) {
      script.store(library.value);
    }
  }
}
