package dev.dover;

import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.Spelling;
import java.lang.invoke.MethodType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts a value to the Java type that host code asks for. */
final class JavaTypes {
  private JavaTypes() {}

  static Object convert(Value value, Class<?> declared) {
    Class<?> type = MethodType.methodType(declared).wrap().returnType();
    if (type == Value.class) {
      return value;
    }
    if (type == Boolean.class) {
      return value.isTrue();
    }
    if (type == Long.class || type == Integer.class) {
      return type == Long.class ? (Object) value.asLong() : (Object) value.asInt();
    }
    if (type == Double.class || type == Float.class) {
      return type == Double.class ? (Object) value.asDouble() : (Object) (float) value.asDouble();
    }
    if (type == String.class) {
      return value.asString();
    }
    if (type == BigInteger.class) {
      return value.value instanceof BigInteger big ? big : BigInteger.valueOf(value.asLong());
    }
    if (type.isEnum() && value.isSymbol()) {
      return constant(value, type);
    }
    if (type.isInterface() && value.isFunction()) {
      return Proxies.ofFunction(value, type);
    }
    Object copy = value.toJava();
    if (!type.isInstance(copy)) {
      throw value.expected(value.context.libraries.describe(type));
    }
    return copy;
  }

  /** {@code DARK_RED} is the symbol {@code dark-red}. */
  static String symbolName(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The class that a parameter of a Java type is specialised on, if the type is a built-in's. */
  static @Nullable DylanClass builtInClass(Class<?> declared) {
    Class<?> type = MethodType.methodType(declared).wrap().returnType();
    if (type == Long.class || type == Integer.class || type == BigInteger.class) {
      return Classes.INTEGER;
    }
    if (Number.class.isAssignableFrom(type)) {
      return Classes.REAL;
    }
    if (type == Value.class || type == Object.class || type == Boolean.class) {
      return Classes.OBJECT;
    }
    if (type == List.class || type == Map.class) {
      return type == List.class ? Classes.SEQUENCE : Classes.TABLE;
    }
    return type == String.class ? Classes.STRING : type.isEnum() ? Classes.SYMBOL : null;
  }

  private static Object constant(Value value, Class<?> type) {
    List<String> names = new ArrayList<>();
    for (Object constant : type.getEnumConstants()) {
      String name = symbolName((Enum<?>) constant);
      if (name.equals(value.asString())) {
        return constant;
      }
      names.add(name);
    }
    throw value.expected(Spelling.either(names));
  }
}
