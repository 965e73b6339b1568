package dev.dover;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Implements Java interfaces with a script's functions. */
final class Proxies {
  private Proxies() {}

  static <T> T ofGlobals(Context context, Class<T> type) {
    return proxy(
        type,
        method -> {
          String name =
              method.getName().replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
          if (context.isDefined(method.getName()) && !context.isDefined(name)) {
            return Optional.of(context.get(method.getName()));
          }
          return method.isDefault() && !context.isDefined(name)
              ? Optional.empty()
              : Optional.of(context.get(name));
        });
  }

  static <T> T ofFunction(Value function, Class<T> type) {
    return proxy(type, method -> method.isDefault() ? Optional.empty() : Optional.of(function));
  }

  private static <T> T proxy(Class<T> type, Function<Method, Optional<Value>> functionFor) {
    if (!type.isInterface()) {
      throw new IllegalArgumentException(type.getName() + " is not an interface");
    }
    InvocationHandler handler =
        (proxy, method, given) -> {
          Object[] arguments = given == null ? new Object[0] : given;
          if (method.getDeclaringClass() == Object.class) {
            return objectMethod(type, proxy, method.getName(), arguments);
          }
          Optional<Value> function = functionFor.apply(method);
          if (function.isEmpty()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
          }
          Value result = function.get().call(arguments);
          return method.getReturnType() == void.class ? null : result.as(method.getReturnType());
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static Object objectMethod(Class<?> type, Object proxy, String name, Object[] arguments) {
    return switch (name) {
      case "equals" -> proxy == arguments[0];
      case "hashCode" -> System.identityHashCode(proxy);
      default -> "a script's " + type.getSimpleName();
    };
  }
}
