package dev.dover.eval;

import dev.dover.core.Code;
import dev.dover.core.Node;
import dev.dover.dispatch.Chain;
import dev.dover.dispatch.Generic;
import dev.dover.runtime.Named;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Parameters;
import dev.dover.runtime.Procedure;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import dev.dover.runtime.Type;
import dev.dover.runtime.Values;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches the arguments of a call with the parameters of a method. */
public final class Arguments {
  private Arguments() {}

  /**
   * The values of a closure's new frame.
   *
   * @param chain the chain that the closure heads if a generic chose it, which has checked the
   *     types and keywords already
   */
  public static @Nullable Object[] bind(
      Machine machine, Closure closure, Object[] arguments, @Nullable Chain chain) {
    Code code = closure.code;
    Parameters parameters = code.parameters;
    int required = parameters.requiredCount();
    if (chain == null ? !parameters.accepts(arguments.length) : arguments.length < required) {
      throw Mistakes.wrongCount(closure, arguments.length);
    }
    if (chain == null) {
      checkTypes(machine, closure, arguments);
    }
    @Nullable Object[] values = new Object[code.layout.size];
    System.arraycopy(arguments, 0, values, 0, required);
    int next = required;
    if (parameters.rest() != null) {
      machine.budget.note(Sizes.ofPairs(arguments.length - required));
      machine.budget.fuel -= (arguments.length - required) / 16;
      values[next++] = Pair.listFrom(arguments, required);
    }
    if (parameters.keys() != null) {
      boolean lenient = chain != null || closure.takesAnyKeyword();
      matchKeywords(machine, closure, arguments, required, values, next, lenient);
      for (int i = 0; i < code.defaults.length; i++) {
        if (values[next + i] == null) {
          values[next + i] = code.defaults[i];
        }
      }
    }
    Code.NextMethod nextMethod = code.nextMethod;
    if (nextMethod != null) {
      values[nextMethod.variable().index] =
          chain != null
              ? NextMethod.after(machine, chain, arguments)
              : inheritedNextMethod(nextMethod, closure.frame);
    }
    return values;
  }

  public static void checkTypes(Machine machine, Closure closure, Object[] arguments) {
    Type[] types = closure.types;
    for (int i = 0; types != null && i < types.length; i++) {
      if (!types[i].includes(arguments[i])) {
        String name = closure.code.parameters.required().get(i);
        throw Mistakes.wrongArgument(machine, closure, name, arguments[i], types[i]);
      }
    }
  }

  /** Checks what follows the required arguments against all the methods that apply. */
  static void checkExtra(Machine machine, Chain chain, Object[] arguments) {
    Generic generic = chain.generic;
    Set<String> keywords = chain.keywords;
    if (keywords == null) {
      return;
    }
    if (generic.parameters().isFixed()) {
      throw Mistakes.wrongCount(generic, arguments.length);
    }
    for (int i = generic.arity; i < arguments.length; i += 2) {
      String keyword = keywordAt(machine, generic, arguments, i);
      if (!keywords.contains(keyword)) {
        throw Mistakes.unknownKeyword(generic.name(), keyword, keywords);
      }
    }
  }

  /** Puts the keyword arguments from {@code start} on into their places; the leftmost wins. */
  static void matchKeywords(
      Machine machine,
      Procedure function,
      Object[] arguments,
      int start,
      @Nullable Object[] places,
      int firstPlace,
      boolean lenient) {
    Parameters parameters = function.parameters();
    List<String> keys = Objects.requireNonNull(parameters.keys());
    machine.budget.fuel -= stepsToMatch(Math.max(0, arguments.length - start), keys);
    for (int i = start; i < arguments.length; i += 2) {
      String keyword = keywordAt(machine, function, arguments, i);
      int index = keys.indexOf(keyword);
      if (index < 0 && !lenient && !parameters.allKeys()) {
        throw Mistakes.unknownKeyword(function.title(), keyword, keys);
      }
      if (index >= 0 && places[firstPlace + index] == null) {
        places[firstPlace + index] = arguments[i + 1];
      }
    }
  }

  public static long stepsToMatch(long keywordArguments, List<String> keys) {
    return keywordArguments * (1 + keys.size()) / 64;
  }

  /** The name of the keyword that must stand at an index, with a value after it. */
  public static String keywordAt(Machine machine, Procedure function, Object[] arguments, int i) {
    if (!(arguments[i] instanceof Named keyword)) {
      throw new ScriptError(
          function.title()
              + " expects a keyword as argument "
              + (i + 1)
              + ", not "
              + machine.show(arguments[i]),
          "it is called like this: " + function.parameters().describe(function.title()),
          "a keyword ends in a colon, and its value comes after it");
    }
    if (i + 1 == arguments.length) {
      throw new ScriptError(
          "the keyword " + keyword.name() + ": has no value in this call of " + function.title());
    }
    return keyword.name();
  }

  /** The values of a frame that {@code bind} fills from a result. */
  public static Object[] spread(Machine machine, Node.Bind form, Object result) {
    Object[] results = Values.all(result);
    Object[] values = new Object[form.layout.size];
    int named = form.rest ? values.length - 1 : values.length;
    for (int i = 0; i < named; i++) {
      values[i] = i < results.length ? results[i] : Truth.FALSE;
    }
    if (form.rest) {
      machine.budget.note(Sizes.ofPairs(results.length));
      values[named] = Pair.listFrom(results, named);
    }
    return values;
  }

  private static @Nullable Object inheritedNextMethod(Code.NextMethod nextMethod, Frame frame) {
    Node.LocalRef outer = nextMethod.inherited();
    return outer == null ? Truth.FALSE : frame.up(outer.hops).values[outer.index];
  }
}
