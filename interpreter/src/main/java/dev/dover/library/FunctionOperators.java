package dev.dover.library;

import dev.dover.collection.Work;
import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.eval.Mistakes;
import dev.dover.eval.Native;
import dev.dover.library.collections.Contents;
import dev.dover.runtime.Census;
import dev.dover.runtime.Classes;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;

/** The functions that call functions, or make new ones out of them. */
final class FunctionOperators {
  private FunctionOperators() {}

  static void declare(Builtins b) {
    b.topic("Functions");
    b.define(
        "(not object)",
        "`#t` for `#f`, and `#f` for anything else.",
        "(not 0) ; => #f",
        (m, a) -> Truth.of(!Truth.isTrue(a[0])));
    b.alias("not", "~");
    b.define(
        "(identity object)", "Returns its argument.", "(identity 'same) ; => same", (m, a) -> a[0]);
    b.define(
        "(apply (function <function>) argument #rest more)",
        "Calls a function with the arguments, the last of which is a sequence of further ones.",
        "(apply + 1 '(2 3)) ; => 6",
        FunctionOperators::apply);
    b.define(
        "(compose (function <function>) #rest (more <function>))",
        "A function that calls the last function on its arguments, and then each earlier one on the value.",
        "((compose inc *) 2 3) ; => 7",
        (m, a) ->
            a.length == 1
                ? a[0]
                : derive(
                    m,
                    "compose",
                    a,
                    (machine, parts, given) -> composed(machine, parts, parts.length - 1, given)));
    b.define(
        "(complement (predicate <function>))",
        "A predicate that is true where the given one is false.",
        "((complement odd?) 2) ; => #t",
        (m, a) ->
            derive(
                m,
                "complement",
                a,
                (machine, parts, given) ->
                    machine.callThen(parts[0], given, value -> Truth.of(!Truth.isTrue(value)))));
    b.define(
        "(disjoin (predicate <function>) #rest (more <function>))",
        "A function that tries the predicates in turn, as `or` would.",
        "((disjoin odd? zero?) 0) ; => #t",
        (m, a) ->
            derive(
                m,
                "disjoin",
                a,
                (machine, parts, given) -> tryUntil(machine, true, parts, 0, given)));
    b.define(
        "(conjoin (predicate <function>) #rest (more <function>))",
        "A function that tries the predicates in turn, as `and` would.",
        "((conjoin odd? positive?) -1) ; => #f",
        (m, a) ->
            derive(
                m,
                "conjoin",
                a,
                (machine, parts, given) -> tryUntil(machine, false, parts, 0, given)));
    b.define(
        "(curry (function <function>) #rest arguments)",
        "The function with its first arguments filled in.",
        "((curry - 10) 1) ; => 9",
        (m, a) ->
            derive(
                m,
                "curry",
                a,
                (machine, parts, given) ->
                    machine.tailCall(parts[0], join(machine, parts, 1, parts.length, given, 0))));
    b.define(
        "(rcurry (function <function>) #rest arguments)",
        "The function with its last arguments filled in.",
        "((rcurry - 10) 1) ; => -9",
        (m, a) ->
            derive(
                m,
                "rcurry",
                a,
                (machine, parts, given) ->
                    machine.tailCall(parts[0], join(machine, given, 0, given.length, parts, 1))));
    b.define(
        "(always object)",
        "A function that ignores its arguments and returns the object.",
        "(map (always 0) '(a b)) ; => (0 0)",
        (m, a) -> derive(m, "always", a, (machine, parts, given) -> parts[0]));
  }

  private static Object apply(Machine m, Object[] a) {
    Object last = a[a.length - 1];
    if (!Classes.SEQUENCE.includes(last)) {
      throw Mistakes.wrongValue(m, "apply: the last argument", last, Classes.SEQUENCE);
    }
    return Contents.of(
        m,
        "apply",
        last,
        spread ->
            m.tailCall(a[0], a.length == 2 ? spread : join(m, a, 1, a.length - 1, spread, 0)));
  }

  /** Part of one array, and then the rest of another. */
  private static Object[] join(
      Machine m, Object[] first, int from, int to, Object[] second, int secondFrom) {
    Object[] joined = Work.newArray((long) to - from + second.length - secondFrom, m.budget);
    System.arraycopy(first, from, joined, 0, to - from);
    System.arraycopy(second, secondFrom, joined, to - from, second.length - secondFrom);
    return joined;
  }

  private static Object composed(Machine m, Object[] functions, int index, Object[] given) {
    return index == 0
        ? m.tailCall(functions[0], given)
        : m.callThen(
            functions[index],
            given,
            value -> composed(m, functions, index - 1, new Object[] {value}));
  }

  private static Object tryUntil(
      Machine m, boolean decisive, Object[] predicates, int index, Object[] given) {
    if (index == predicates.length - 1) {
      return m.tailCall(predicates[index], given);
    }
    Work.charge(given.length, m.budget);
    return m.callThen(
        predicates[index],
        given.clone(),
        value ->
            Truth.isTrue(value) == decisive
                ? value
                : tryUntil(m, decisive, predicates, index + 1, given));
  }

  private static Object derive(Machine m, String maker, Object[] parts, Behaviour behaviour) {
    m.allocate(Sizes.ofSlots(parts.length + 2L));
    return new Derived(maker, parts, behaviour);
  }

  @FunctionalInterface
  private interface Behaviour {
    Object call(Machine m, Object[] parts, Object[] given);
  }

  /** A function made from the arguments of one of these operators. */
  private static final class Derived extends Native {
    private final String maker;
    private final Object[] parts;
    private final Behaviour behaviour;

    Derived(String maker, Object[] parts, Behaviour behaviour) {
      this.maker = maker;
      this.parts = parts;
      this.behaviour = behaviour;
    }

    @Override
    public Object call(Machine machine, Object[] arguments) {
      machine.keep(this);
      return behaviour.call(machine, parts, arguments);
    }

    @Override
    public String name() {
      return "from " + maker;
    }

    @Override
    protected void count(Census census) {
      census.addBytes(Sizes.ofSlots(parts.length + 2L));
      census.add(parts);
    }
  }
}
