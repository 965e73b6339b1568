package dev.dover.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.Context;
import dev.dover.EvalException;
import dev.dover.Tier;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Calls generics on random class graphs while methods and classes change, and compares every chain
 * of methods with what {@link NaiveDispatch} works out from nothing.
 */
class DispatchPropertiesTest {
  private static final int CLASSES = 7;

  @Property(tries = 40, seed = "1992")
  void cachedDispatchAgreesWithTheRules(@ForAll long seed, @ForAll boolean compiled) {
    Random random = new Random(seed);
    NaiveDispatch reference = new NaiveDispatch();
    try (Context context =
        Context.builder().tier(compiled ? Tier.COMPILE : Tier.INTERPRET).build()) {
      for (int i = 0; i < CLASSES; i++) {
        String name = "<c" + i + ">";
        defineClass(context, reference, name, List.of("<object>"));
        defineClass(context, reference, name, someParents(random, i));
        context.eval(
            "(define a" + i + " (make " + name + ")) (define b" + i + " (make " + name + "))");
      }
      context.eval(
          """
          (define-generic-function meet (x y))
          (define seen '())
          (define (note name) (set! seen (append seen (list name))))
          (define (try x y)
            (set! seen '())
            (handler-case (meet x y)
              ((<error> condition: c)
               (note (if (subsequence-position (condition-to-string c) "ambiguous") 'ambiguous 'none))))
            seen)
          """);
      for (int change = 0; change < 14; change++) {
        if (random.nextInt(4) == 0) {
          int index = random.nextInt(CLASSES);
          defineClass(context, reference, "<c" + index + ">", someParents(random, index));
        } else {
          defineMethod(
              context, reference, "m" + change, List.of(someType(random), someType(random)));
        }
        for (int call = 0; call < 25; call++) {
          List<String> objects = List.of(someObject(random), someObject(random));
          assertThat(context.call("try", context.get(objects.get(0)), context.get(objects.get(1))))
              .as("meet %s in %s", objects, reference)
              .hasToString(
                  reference.chain(objects).stream().collect(Collectors.joining(" ", "(", ")")));
        }
      }
    }
  }

  private static void defineClass(
      Context context, NaiveDispatch reference, String name, List<String> parents) {
    boolean accepted = true;
    try {
      context.eval("(define-class " + name + " (" + String.join(" ", parents) + "))");
    } catch (EvalException refused) {
      assertThat(refused).hasMessageContaining("disagree");
      accepted = false;
    }
    assertThat(accepted)
        .as("%s %s in %s", name, parents, reference)
        .isEqualTo(reference.defineClass(name, parents));
  }

  private static void defineMethod(
      Context context, NaiveDispatch reference, String name, List<String> types) {
    List<String> written =
        types.stream()
            .map(type -> type.startsWith("<") ? type : "(singleton " + type + ")")
            .toList();
    context.eval(
        "(define-method meet ((x %s) (y %s)) (note '%s) (when next-method (next-method)))"
            .formatted(written.get(0), written.get(1), name));
    reference.defineMethod(name, types);
  }

  /** Parents come from earlier classes, so that the graph has no cycle. */
  private static List<String> someParents(Random random, int index) {
    List<String> parents =
        random
            .ints(index == 0 ? 0 : random.nextInt(4), 0, Math.max(1, index))
            .distinct()
            .mapToObj(i -> "<c" + i + ">")
            .toList();
    return parents.isEmpty() ? List.of("<object>") : parents;
  }

  private static String someType(Random random) {
    return switch (random.nextInt(6)) {
      case 0 -> "<object>";
      case 1 -> someObject(random);
      default -> "<c" + random.nextInt(1 + random.nextInt(CLASSES)) + ">";
    };
  }

  private static String someObject(Random random) {
    return (random.nextBoolean() ? "a" : "b") + random.nextInt(CLASSES);
  }
}
