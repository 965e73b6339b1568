package dev.dover;

import dev.dover.engine.Host;
import dev.dover.engine.Program;
import dev.dover.eval.Documentation;
import dev.dover.eval.Mistakes;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.ScriptError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The libraries of one context: those on offer, those loaded, and their types and state. */
final class Libraries implements Host {
  private final Context context;
  private final Map<String, Supplier<Library>> offered;
  private final Map<Class<?>, Object> states;
  private final @Nullable Loader loader;
  private final List<Library> loaded = new ArrayList<>();
  private final List<HostClass> types = new ArrayList<>();
  private final Map<Class<?>, Optional<HostClass>> byJavaClass = new HashMap<>();

  Libraries(
      Context context,
      Map<String, Supplier<Library>> offered,
      Map<Class<?>, Object> states,
      @Nullable Loader loader) {
    this.context = context;
    this.offered = new LinkedHashMap<>(offered);
    this.states = new HashMap<>(states);
    this.loader = loader;
  }

  /** The first type whose Java class is the most specific supertype of the given one. */
  static @Nullable HostClass nearest(List<HostClass> types, Class<?> javaClass) {
    HostClass best = null;
    for (HostClass type : types) {
      if (type.javaClass.isAssignableFrom(javaClass)
          && (best == null
              || (best.javaClass != type.javaClass
                  && best.javaClass.isAssignableFrom(type.javaClass)))) {
        best = type;
      }
    }
    return best;
  }

  void load(Library library) {
    if (loaded.contains(library)) {
      return;
    }
    loaded.add(library);
    library.required.forEach(this::load);
    types.addAll(library.types);
    byJavaClass.clear();
    context.machine.globals.add(new LibraryNames(context, library), library.extended);
    library.preludes.forEach(context::runPrelude);
  }

  @Nullable HostClass classFor(Object object) {
    Optional<HostClass> declared = byJavaClass.get(object.getClass());
    if (declared == null) {
      declared = Optional.ofNullable(nearest(types, object.getClass()));
      byJavaClass.put(object.getClass(), declared);
    }
    return declared.isPresent() ? declared.get().classify(object) : null;
  }

  /** A Java type, in the words of a message to a script's author. */
  String describe(Class<?> javaClass) {
    HostClass declared = nearest(types, javaClass);
    DylanClass type = declared != null ? declared.type : JavaTypes.builtInClass(javaClass);
    return type == null ? "a " + javaClass.getSimpleName() : Mistakes.withArticle(type.name());
  }

  <T> T state(Class<T> key) {
    Object state = states.get(key);
    for (int i = loaded.size() - 1; state == null && i >= 0; i--) {
      Function<Context, ?> factory = loaded.get(i).states.get(key);
      if (factory != null) {
        state = factory.apply(context);
        states.put(key, state);
      }
    }
    if (state == null) {
      throw new IllegalArgumentException("this context has no state of " + key);
    }
    return key.cast(state);
  }

  Script loadScript(String path, String fromScript) throws IOException {
    if (loader == null) {
      throw new IOException("this host does not let scripts load files");
    }
    Script script = loader.load(path, fromScript);
    context.remember(script);
    return script;
  }

  @Override
  public boolean use(String name) {
    if (loaded.stream().anyMatch(library -> library.name().equals(name))) {
      return true;
    }
    Supplier<Library> supplier = offered.get(name);
    if (supplier != null) {
      load(Errors.inHost(context, supplier::get));
    }
    return supplier != null;
  }

  @Override
  public List<String> libraryNames() {
    Set<String> names = new TreeSet<>(offered.keySet());
    loaded.forEach(library -> names.add(library.name()));
    return List.copyOf(names);
  }

  @Override
  public List<Documentation> documentation(boolean offeredToo) {
    List<Documentation> all = new ArrayList<>();
    loaded.forEach(library -> all.addAll(library.documentation));
    if (offeredToo) {
      offered.forEach((name, library) -> addUnloaded(library.get(), name, all));
    }
    return all;
  }

  @Override
  public Program load(String path, String fromScript) {
    return Errors.inHost(
        context,
        () -> {
          try {
            return loadScript(path, fromScript).program;
          } catch (java.nio.file.NoSuchFileException missing) {
            throw new ScriptError(
                "cannot load " + path + ": there is no such file",
                "the name is relative to " + fromScript);
          } catch (IOException refused) {
            throw new ScriptError(
                "cannot load " + path + ": " + refused.getMessage(), List.of(), refused);
          }
        });
  }

  /** Lists a library's names, and those it brings with it, under the name that loads them. */
  private void addUnloaded(Library library, String offeredAs, List<Documentation> all) {
    if (!loaded.contains(library)) {
      for (Documentation entry : library.documentation) {
        all.add(
            new Documentation(
                entry.name(), entry.signature(), entry.description(), entry.example(), offeredAs));
      }
      library.required.forEach(other -> addUnloaded(other, offeredAs, all));
    }
  }
}
