package dev.dover;

import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.eval.Primitive;
import dev.dover.number.Numbers;
import dev.dover.runtime.Char;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanString;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.EmptyList;
import dev.dover.runtime.HostObject;
import dev.dover.runtime.Instance;
import dev.dover.runtime.Keyword;
import dev.dover.runtime.Named;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Ratio;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Symbol;
import dev.dover.runtime.Truth;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Copies data between Java and one context. The context pays for what it is given. */
final class Conversions {
  private static final int MAX_NESTING = 200;

  private final Context context;

  Conversions(Context context) {
    this.context = context;
  }

  /** The Java object that a value is, or has behind it. */
  static @Nullable Object hostObjectIn(Object value) {
    Object peer = value instanceof Instance instance ? instance.peer : value;
    return peer instanceof HostObject host ? host.object() : null;
  }

  Object toScript(@Nullable Object object) {
    return toScript(object, 0);
  }

  /** A host object may share most of its footprint, so a function's own charge for it stands. */
  Object resultToScript(Object result, boolean paid) {
    HostClass declared =
        paid && !(result instanceof Extensible) ? context.libraries.classFor(result) : null;
    return declared == null ? toScript(result) : new HostObject(result, declared.type, declared);
  }

  Object toJava(Object value, int depth) {
    Machine machine = context.machine;
    machine.charge(1);
    Object host = hostObjectIn(value);
    if (host != null || value instanceof Number || value instanceof Boolean) {
      return host != null ? host : value;
    }
    if (value instanceof Ratio) {
      return Numbers.toDouble(value, machine.budget);
    }
    if (value instanceof DylanString text) {
      machine.allocate(Sizes.ofString(text.length()));
      return text.toString();
    }
    if (value instanceof Named || value instanceof Char) {
      return value instanceof Named named
          ? named.name()
          : Character.toString(((Char) value).codePoint());
    }
    if (!Classes.COLLECTION.includes(value) || value instanceof Generator) {
      return new Value(context, value);
    }
    requireShallow(depth);
    if (Classes.EXPLICIT_KEY_COLLECTION.includes(value)) {
      return entries(value, item -> toJava(item, depth + 1));
    }
    List<Object> items = elements(value);
    items.replaceAll(item -> toJava(item, depth + 1));
    return items;
  }

  List<Object> elements(Object collection) {
    Machine machine = context.machine;
    if (collection instanceof EmptyList) {
      return new ArrayList<>();
    }
    Object vector = machine.apply(machine.builtin("as"), Classes.SIMPLE_OBJECT_VECTOR, collection);
    Object[] items = ((DylanVector) vector).items;
    machine.allocate(Sizes.ofSlots(items.length));
    return new ArrayList<>(Arrays.asList(items));
  }

  <T> Map<T, T> entries(Object collection, Function<Object, T> convert) {
    Machine machine = context.machine;
    Map<T, T> entries = new LinkedHashMap<>();
    for (Object key : elements(machine.apply(machine.builtin("key-sequence"), collection))) {
      machine.allocate(2 * Sizes.PAIR);
      entries.put(
          convert.apply(key),
          convert.apply(machine.apply(machine.builtin("element"), collection, key)));
    }
    return entries;
  }

  private Object toScript(@Nullable Object object, int depth) {
    if (object == null || object instanceof Boolean) {
      return Truth.of(Boolean.TRUE.equals(object));
    }
    if (object instanceof Value value) {
      return value.context == context ? value.value : fromAnotherContext(value);
    }
    if (object instanceof Number number) {
      return number(number);
    }
    if (object instanceof String text) {
      context.machine.allocate(Sizes.ofString(text.length()));
      return DylanString.of(text);
    }
    if (object instanceof Extensible peer && peer.context == context && peer.instance != null) {
      return peer.instance;
    }
    HostClass declared = context.libraries.classFor(object);
    if (declared != null) {
      return wrap(object, declared);
    }
    return undeclared(object, depth);
  }

  private Object undeclared(Object object, int depth) {
    Machine machine = context.machine;
    if (object instanceof Character character) {
      return Char.of(character);
    }
    if (object instanceof Enum<?> constant) {
      return new Symbol(JavaTypes.symbolName(constant));
    }
    if (object instanceof Optional<?> optional) {
      return toScript(optional.orElse(null), depth);
    }
    if (object instanceof HostFunction function) {
      return Primitive.internal("(host-function #rest arguments)", Call.bodyOf(function, null));
    }
    if (object instanceof Collection<?> items) {
      machine.allocate(Sizes.ofPairs(items.size()));
      return Pair.list(each(items.toArray(), depth));
    }
    if (object.getClass().isArray()) {
      Object[] items = new Object[java.lang.reflect.Array.getLength(object)];
      machine.allocate(Sizes.ofSlots(items.length));
      Arrays.setAll(items, i -> java.lang.reflect.Array.get(object, i));
      return new DylanVector(each(items, depth));
    }
    return object instanceof Map<?, ?> map ? table(map, depth) : wrap(object, HostClass.UNDECLARED);
  }

  private HostObject wrap(Object object, HostClass declared) {
    context.machine.budget.note(Sizes.OBJECT + declared.footprint(object));
    return new HostObject(object, declared.type, declared);
  }

  private Object table(Map<?, ?> map, int depth) {
    requireShallow(depth);
    Machine machine = context.machine;
    Object table = machine.apply(machine.builtin("make"), Classes.TABLE);
    map.forEach(
        (key, value) ->
            machine.apply(
                machine.builtin("element-setter"),
                toScript(value, depth + 1),
                table,
                toScript(key, depth + 1)));
    return table;
  }

  private Object[] each(Object[] items, int depth) {
    requireShallow(depth);
    Object[] converted = new Object[items.length];
    Arrays.setAll(converted, i -> toScript(items[i], depth + 1));
    return converted;
  }

  private Object number(Number number) {
    if (number instanceof Long || number instanceof Double) {
      return number;
    }
    if (number instanceof BigInteger big) {
      context.machine.allocate(Sizes.ofBits(big.bitLength()));
      return big.bitLength() < Long.SIZE ? (Object) big.longValue() : big;
    }
    if (number instanceof BigDecimal decimal) {
      BigInteger power = BigInteger.TEN.pow(Math.abs(decimal.scale()));
      return decimal.scale() >= 0
          ? Ratio.reduce(decimal.unscaledValue(), power)
          : number(decimal.unscaledValue().multiply(power));
    }
    double approximate = number.doubleValue();
    boolean whole = !(number instanceof Float) && approximate == (double) number.longValue();
    return whole ? (Object) number.longValue() : (Object) approximate;
  }

  private Object fromAnotherContext(Value value) {
    if (value.value instanceof Named named) {
      return named instanceof Symbol ? new Symbol(named.name()) : new Keyword(named.name());
    }
    if (value.value instanceof Number || value.value instanceof Boolean) {
      return value.value;
    }
    throw new IllegalArgumentException(
        "this value belongs to another context; pass a copy from toJava() instead");
  }

  private static void requireShallow(int depth) {
    if (depth > MAX_NESTING) {
      throw new ScriptError(
          "this data is circular, or nested more than "
              + MAX_NESTING
              + " deep, so it cannot be copied");
    }
  }
}
