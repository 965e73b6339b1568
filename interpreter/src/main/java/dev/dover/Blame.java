package dev.dover;

import dev.dover.core.Node;
import dev.dover.dispatch.Generic;
import dev.dover.eval.Generator;
import dev.dover.eval.Primitive;
import dev.dover.grammar.Span;
import dev.dover.runtime.Method;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the line of a script that is responsible for what a function gives. */
final class Blame {
  private Blame() {}

  static Optional<Span> spanOf(Context context, Object function, @Nullable Object[] arguments) {
    if (function instanceof Generator generator) {
      Node at = generator.position();
      return at.place.routine().hidden() ? Optional.empty() : Optional.of(at.span());
    }
    Object target =
        function instanceof Primitive builtin
            ? context.machine.globals.extensionOf(builtin)
            : function;
    if (target instanceof Generic generic && arguments.length >= generic.arity) {
      Object[] converted = Arrays.stream(arguments).map(context.conversions::toScript).toArray();
      return generic.explain(converted).methods().stream()
          .flatMap(method -> Optional.ofNullable(method.span()).stream())
          .findFirst();
    }
    return target instanceof Method method ? Optional.ofNullable(method.span()) : Optional.empty();
  }
}
