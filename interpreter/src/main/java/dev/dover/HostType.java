package dev.dover;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Describes a Java class as a class of the language, for {@link Library.Builder#type(HostType)}. It
 * is immutable: each method gives a changed copy. A type inherits its parents' maker, printer,
 * footprint and equality.
 *
 * @param <T> the Java class
 */
public final class HostType<T> {
  final String name;
  final Class<T> javaClass;
  List<String> parents = List.of();
  @Nullable Function<Object, List<String>> classifier;
  List<String> keywords = List.of();
  @Nullable HostFunction maker;
  @Nullable Function<Object, String> written;
  @Nullable Function<Object, String> displayed;
  @Nullable ToLongFunction<Object> footprint;
  boolean byValue;

  private HostType(String name, Class<T> javaClass) {
    this.name = name;
    this.javaClass = javaClass;
  }

  /** A type with a name such as {@code "<order>"}. */
  public static <T> HostType<T> of(String name, Class<T> javaClass) {
    return new HostType<>(name.toLowerCase(Locale.ROOT), javaClass);
  }

  /**
   * Names the direct superclasses, which must be declared first. Unless set, the parent is the
   * nearest Java supertype that is declared, or {@code <object>}.
   */
  public HostType<T> parents(String... typeNames) {
    return with(copy -> copy.parents = List.of(typeNames));
  }

  /**
   * Lets several types share this Java class: the function names the types that an object has.
   * Several names give a class that inherits from them all.
   */
  public HostType<T> classifier(Function<T, List<String>> typeNames) {
    return with(copy -> copy.classifier = object -> typeNames.apply(javaClass.cast(object)));
  }

  /**
   * Lets scripts {@code make} this type, and subclass it if the Java class is {@link Extensible}.
   *
   * @param keywordNames the keywords that it takes, with spaces between: {@code "date target"}
   * @param factory gives the new Java object; see {@link Call#keyword} and {@link Call#isMaking}
   */
  public HostType<T> maker(String keywordNames, HostFunction factory) {
    return with(
        copy -> {
          copy.keywords =
              keywordNames.isBlank() ? List.of() : List.of(keywordNames.strip().split(" +"));
          copy.maker = factory;
        });
  }

  /** Says how objects print. Unless set they print as {@code #<order>}, and reveal nothing. */
  public HostType<T> printer(Function<T, String> text) {
    return printer(text, text);
  }

  /** The same, with one form for the REPL and inside collections, and one for {@code princ}. */
  public HostType<T> printer(Function<T, String> forRepl, Function<T, String> forPeople) {
    return with(
        copy -> {
          copy.written = object -> forRepl.apply(javaClass.cast(object));
          copy.displayed = object -> forPeople.apply(javaClass.cast(object));
        });
  }

  /** Says how many bytes of the memory limit an object takes while a script can reach it. */
  public HostType<T> footprint(ToLongFunction<T> bytes) {
    return with(copy -> copy.footprint = object -> bytes.applyAsLong(javaClass.cast(object)));
  }

  /** Makes {@code =} and tables use the objects' own {@code equals} and {@code hashCode}. */
  public HostType<T> byValue() {
    return with(copy -> copy.byValue = true);
  }

  private HostType<T> with(Consumer<HostType<T>> change) {
    HostType<T> copy = new HostType<>(name, javaClass);
    copy.parents = parents;
    copy.classifier = classifier;
    copy.keywords = keywords;
    copy.maker = maker;
    copy.written = written;
    copy.displayed = displayed;
    copy.footprint = footprint;
    copy.byValue = byValue;
    change.accept(copy);
    return copy;
  }
}
