package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.dispatch.Chain;
import dev.dover.dispatch.Generic;
import dev.dover.runtime.Method;
import dev.dover.runtime.Parameters;
import org.jspecify.annotations.Nullable;

/** The parts of applying a function that do not involve a closure's frame. */
final class Calls {
  private Calls() {}

  /** The chain whose first method should run, or null if the function does not dispatch. */
  static @Nullable Chain dispatch(
      Machine machine,
      Node site,
      Frame frame,
      Object function,
      Object[] arguments,
      Continuation stack,
      int depth) {
    Chain chain;
    if (function instanceof NextMethod rest) {
      chain = rest.chain;
    } else {
      Generic generic = genericOf(machine, function, arguments.length);
      if (generic == null) {
        return null;
      }
      if (arguments.length < generic.arity) {
        throw Mistakes.wrongCount(generic, arguments.length);
      }
      chain = generic.cached(arguments);
      if (chain == null) {
        machine.top = new JavaCall(site, frame, depth, arguments, stack);
        chain = generic.dispatch(arguments);
      }
    }
    checkArguments(machine, function, chain, arguments);
    if (machine.observer != null) {
      machine.observer.dispatched(site, chain, arguments, function instanceof NextMethod);
    }
    if (chain.method == null) {
      throw Mistakes.failedDispatch(machine, chain, arguments);
    }
    return chain;
  }

  /** Runs a function that is written in Java. */
  static Object callJava(
      Machine machine,
      Node site,
      Frame frame,
      Object function,
      Object[] arguments,
      @Nullable Chain chain,
      Continuation stack,
      int depth) {
    if (function instanceof SlotAccessor accessor) {
      return accessor.call(machine, arguments);
    }
    return run(
        machine, new JavaCall(site, frame, depth, arguments, stack), function, chain != null);
  }

  /** Puts a call on the stack, and runs its function. */
  static Object run(Machine machine, JavaCall call, Object function, boolean dispatched) {
    machine.top = call;
    if (function instanceof Primitive builtin) {
      return builtin.call(machine, call.arguments, dispatched);
    }
    if (function instanceof Native other) {
      return other.call(machine, call.arguments);
    }
    throw Mistakes.notAFunction(machine, call.site, function);
  }

  /** Checks what dispatch does not: keywords, and new arguments given to {@code next-method}. */
  static void checkArguments(Machine machine, Object function, Chain chain, Object[] arguments) {
    if (function instanceof NextMethod rest) {
      checkAgain(machine, rest, arguments);
    } else if (arguments.length > chain.generic.arity && chain.method != null) {
      Arguments.checkExtra(machine, chain, arguments);
    }
  }

  /** The generic that a call with this many arguments goes through, if any. */
  static @Nullable Generic genericOf(Machine machine, Object function, int count) {
    if (!(function instanceof Primitive builtin)) {
      return function instanceof Generic generic ? generic : null;
    }
    Generic extension = machine.globals.extensionOf(builtin);
    if (extension == null || count == extension.arity) {
      return extension;
    }
    // A method for two arguments of + says nothing about a call with three.
    Parameters own = builtin.parameters();
    boolean positional = own.keys() == null && own.accepts(count);
    boolean methodsTakeMore =
        extension.entries().stream()
            .anyMatch(
                entry -> entry.method() != function && !entry.method().parameters().isFixed());
    return count > extension.arity && (!positional || methodsTakeMore) ? extension : null;
  }

  /** Arguments given to {@code next-method} must still suit the method that gets them. */
  private static void checkAgain(Machine machine, NextMethod rest, Object[] arguments) {
    Method method = rest.chain.method;
    if (arguments.length < rest.chain.generic.arity) {
      throw Mistakes.wrongCount(rest.chain.generic, arguments.length);
    }
    if (method instanceof Closure closure) {
      Arguments.checkTypes(machine, closure, arguments);
    }
  }
}
