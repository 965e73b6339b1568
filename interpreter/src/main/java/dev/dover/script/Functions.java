package dev.dover.script;

import dev.dover.Context;
import dev.dover.EvalException;
import dev.dover.Value;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Optional;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/** Finds the script's functions that Java names, and implements interfaces with them. */
final class Functions {
  private Functions() {}

  /** The function of this name, or else of its Dylan spelling: unit-price for unitPrice. */
  static Optional<Value> named(Context dover, String name) {
    String hyphenated = name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-");
    return function(dover, name).or(() -> function(dover, hyphenated));
  }

  private static Optional<Value> function(Context dover, String name) {
    try {
      return dover.isDefined(name)
          ? Optional.of(dover.get(name)).filter(Value::isFunction)
          : Optional.empty();
    } catch (EvalException macro) {
      return Optional.empty();
    }
  }

  /** Gives null if the script lacks a function. A receiver is passed first to each. */
  static <T> @Nullable T implement(ScriptContext scope, Class<T> type, @Nullable Object receiver) {
    if (type == null || !type.isInterface()) {
      throw new IllegalArgumentException(type + " is not an interface");
    }
    boolean complete =
        Arrays.stream(type.getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers()) && !isObjects(method))
            .allMatch(method -> find(scope, method).isPresent());
    if (!complete) {
      return null;
    }
    InvocationHandler handler =
        (proxy, method, given) -> {
          Object[] arguments = orNone(given);
          if (isObjects(method)) {
            return method.getName().equals("equals")
                ? (Object) (proxy == arguments[0])
                : method.invoke(type);
          }
          if (method.isDefault() && find(scope, method).isEmpty()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
          }
          return call(scope, method, receiver == null ? arguments : withFirst(receiver, arguments));
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static Optional<Value> find(ScriptContext scope, Method method) {
    return Session.within(scope, dover -> named(dover, method.getName()));
  }

  private static @Nullable Object call(
      ScriptContext scope, Method method, @Nullable Object[] arguments) {
    String name = method.getName();
    Value result =
        Session.within(
            scope, dover -> named(dover, name).orElseGet(() -> dover.get(name)).call(arguments));
    return method.getReturnType() == void.class ? null : result.as(method.getReturnType());
  }

  private static boolean isObjects(Method method) {
    return Arrays.stream(Object.class.getMethods())
        .anyMatch(
            own ->
                own.getName().equals(method.getName())
                    && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
  }

  static @Nullable Object[] orNone(@Nullable Object @Nullable [] arguments) {
    return arguments == null ? new Object[0] : arguments;
  }

  static @Nullable Object[] withFirst(Object first, @Nullable Object @Nullable [] arguments) {
    @Nullable Object[] rest = orNone(arguments);
    Object[] all = new Object[rest.length + 1];
    all[0] = first;
    System.arraycopy(rest, 0, all, 1, rest.length);
    return all;
  }
}
