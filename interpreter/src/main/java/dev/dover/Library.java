package dev.dover;

import dev.dover.engine.Engine;
import dev.dover.eval.Documentation;
import dev.dover.eval.Primitive;
import dev.dover.eval.Signature;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.Parameters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The functions, types and variables that a host offers to scripts.
 *
 * <pre>{@code
 * Library shop = Library.named("shop")
 *     .type("<order>", Order.class)
 *     .method("total", Order.class, Order::total)
 *     .build();
 * }</pre>
 *
 * <p>A library is immutable. Build it once and share it between contexts and threads; a context
 * pays only for the names that its scripts mention.
 */
public final class Library {
  /** A variable that lives in the host. Without a setter it is read-only. */
  record HostVariable(Function<Context, ?> getter, @Nullable BiConsumer<Context, Value> setter) {}

  final List<Library> required;

  /** This library's types, after those of the libraries it requires. */
  final List<HostClass> types;

  final Map<String, List<Primitive>> methods = new HashMap<>();
  final Map<String, Optional<Object>> constants;
  final Map<String, HostVariable> variables;
  final Map<Class<?>, Function<Context, ?>> states;
  final List<Script> preludes;
  final List<Documentation> documentation;

  /** The built-ins that it adds methods to. */
  final List<String> extended;

  private final String name;
  private final Map<String, DylanClass> classes = new HashMap<>();

  private Library(Builder builder) {
    this.name = builder.name;
    this.required = List.copyOf(builder.required);
    this.types = List.copyOf(builder.types);
    builder.methods.forEach((generic, all) -> methods.put(generic, List.copyOf(all)));
    this.constants = Map.copyOf(builder.constants);
    this.variables = Map.copyOf(builder.variables);
    this.states = Map.copyOf(builder.states);
    this.preludes = List.copyOf(builder.preludes);
    this.documentation = List.copyOf(builder.documentation.values());
    this.extended =
        builder.methods.keySet().stream().filter(Engine.builtins().names()::contains).toList();
    types.forEach(type -> classes.put(type.type.name(), type.type));
  }

  /** Starts a library, which scripts will know by this name. */
  public static Builder named(String name) {
    return new Builder(name.toLowerCase(Locale.ROOT));
  }

  /** The name that {@code use} takes. */
  public String name() {
    return name;
  }

  @Nullable DylanClass classNamed(String typeName) {
    return classes.get(typeName);
  }

  /**
   * Declares a library's names. Declare a type before what mentions it; a mistake is an {@link
   * IllegalArgumentException}.
   */
  public static final class Builder {
    private final String name;
    private final List<Library> required = new ArrayList<>();
    private final List<HostClass> types = new ArrayList<>();
    private final Map<String, List<Primitive>> methods = new LinkedHashMap<>();
    private final Map<String, Optional<Object>> constants = new HashMap<>();
    private final Map<String, HostVariable> variables = new HashMap<>();
    private final Map<Class<?>, Function<Context, ?>> states = new HashMap<>();
    private final List<Script> preludes = new ArrayList<>();
    private final Map<String, Documentation> documentation = new LinkedHashMap<>();
    private String lastSignature = "";

    private Builder(String name) {
      this.name = name;
    }

    /** Loads another library before this one, and lets this one mention its types. */
    public Builder requires(Library other) {
      required.add(other);
      other.types.stream().filter(type -> !types.contains(type)).toList().forEach(types::add);
      return this;
    }

    /** Declares a class of the language for a Java class, so that methods can dispatch on it. */
    public <T> Builder type(String typeName, Class<T> javaClass) {
      return type(HostType.of(typeName, javaClass));
    }

    /** Declares a class that is described in more detail. */
    public Builder type(HostType<?> type) {
      List<DylanClass> parents = new ArrayList<>();
      for (String parent : type.parents) {
        DylanClass found = classNamed(parent);
        if (found == null) {
          throw new IllegalArgumentException("declare " + parent + " before " + type.name);
        }
        parents.add(found);
      }
      if (parents.isEmpty()) {
        HostClass nearest = Libraries.nearest(types, type.javaClass);
        parents.add(nearest == null ? Classes.OBJECT : nearest.type);
      }
      types.add(new HostClass(type, parents, types));
      return declared(type.name);
    }

    /** Adds a method of one argument, whose Java class is a declared type's or a plain one. */
    public <A> Builder method(String generic, Class<A> first, Function<A, ?> body) {
      return method(signature(generic, first), call -> body.apply(call.get(0, first)));
    }

    /** Adds a method of two arguments. */
    public <A, B> Builder method(
        String generic, Class<A> first, Class<B> second, BiFunction<A, B, ?> body) {
      return method(
          signature(generic, first, second),
          call -> body.apply(call.get(0, first), call.get(1, second)));
    }

    /**
     * Adds a method to a generic function, or to the built-in of that name. Scripts can add methods
     * above it, but never replace it.
     *
     * @param signature as in {@code "(ship (order <order>) (by (singleton 'air)) #key express)"};
     *     {@code #rest} works too, and a setter is named {@code total-setter} and takes the value
     *     first. The arguments are checked against it before the body runs.
     */
    public Builder method(String signature, HostFunction body) {
      String text = signature.strip().toLowerCase(Locale.ROOT);
      Parameters parameters = new Signature(text, this::classNamed).parameters;
      Primitive method = Primitive.host(text, this::classNamed, Call.bodyOf(body, parameters));
      List<Primitive> others = methods.computeIfAbsent(method.name(), generic -> new ArrayList<>());
      if (!others.isEmpty()
          && others.get(0).parameters().requiredCount() != parameters.requiredCount()) {
        throw new IllegalArgumentException(
            "all methods of " + method.name() + " need the same number of required parameters");
      }
      others.add(method);
      return declared(text);
    }

    /** Declares a value that each context converts, as by {@link Context#valueOf}, for itself. */
    public Builder constant(String constantName, @Nullable Object value) {
      constants.put(constantName.toLowerCase(Locale.ROOT), Optional.ofNullable(value));
      return declared(constantName.toLowerCase(Locale.ROOT));
    }

    /** Declares a variable that scripts can read, but neither set nor define. */
    public Builder variable(String variableName, Function<Context, ?> getter) {
      return variable(variableName, new HostVariable(getter, null));
    }

    /**
     * Declares a variable whose setter both {@code set!} and {@code define} call. It may refuse.
     */
    public Builder variable(
        String variableName, Function<Context, ?> getter, BiConsumer<Context, Value> setter) {
      return variable(variableName, new HostVariable(getter, setter));
    }

    /**
     * Declares an object that each context makes for itself, on the first {@link Context#state}.
     */
    public <T> Builder state(Class<T> key, Function<Context, T> factory) {
      states.put(key, factory);
      return this;
    }

    /**
     * Adds Dylan source, which each context runs when it loads the library. Its code stays out of
     * traces and backtraces, and a script's definitions do not disturb it. Names that begin with
     * {@code %} are left out of suggestions.
     */
    public Builder script(Script prelude) {
      preludes.add(prelude);
      return this;
    }

    /** Describes the name that was declared last, for {@code help}. */
    public Builder doc(String description) {
      return doc(description, "");
    }

    /** Describes the name that was declared last, with an example. */
    public Builder doc(String description, String example) {
      return doc(lastSignature, description, example);
    }

    /** Describes any name, such as one that a {@link #script} defines, by its signature. */
    public Builder doc(String signature, String description, String example) {
      String documented = nameIn(signature);
      documentation.put(
          documented, new Documentation(documented, signature, description, example, name));
      return this;
    }

    /** Makes the library. */
    public Library build() {
      return new Library(this);
    }

    private Builder variable(String variableName, HostVariable variable) {
      variables.put(variableName.toLowerCase(Locale.ROOT), variable);
      return declared(variableName.toLowerCase(Locale.ROOT));
    }

    private Builder declared(String signature) {
      lastSignature = signature;
      return documentation.containsKey(nameIn(signature)) ? this : doc(signature, "", "");
    }

    private static String nameIn(String signature) {
      return signature.startsWith("(") ? Signature.nameIn(signature) : signature;
    }

    private @Nullable DylanClass classNamed(String typeName) {
      for (HostClass type : types) {
        if (type.type.name().equals(typeName)) {
          return type.type;
        }
      }
      return Engine.builtins().get(typeName) instanceof DylanClass builtIn ? builtIn : null;
    }

    private String signature(String generic, Class<?>... parameters) {
      StringJoiner text = new StringJoiner(" ", "(", ")").add(generic);
      for (Class<?> parameter : parameters) {
        HostClass declared = Libraries.nearest(types, parameter);
        DylanClass type = declared != null ? declared.type : JavaTypes.builtInClass(parameter);
        if (type == null) {
          throw new IllegalArgumentException(
              "declare a type for " + parameter.getName() + " before " + generic);
        }
        text.add("(" + type.name().replaceAll("[<>]", "") + " " + type.name() + ")");
      }
      return text.toString();
    }
  }
}
