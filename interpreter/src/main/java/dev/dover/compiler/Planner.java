package dev.dover.compiler;

import dev.dover.core.Code;
import dev.dover.core.Global;
import dev.dover.core.Node;
import dev.dover.dispatch.Generic;
import dev.dover.eval.Closure;
import dev.dover.eval.Intrinsic;
import dev.dover.eval.Machine;
import dev.dover.eval.Primitive;
import dev.dover.eval.SlotAccessor;
import dev.dover.eval.Stepping;
import dev.dover.objects.Filling;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.Method;
import dev.dover.runtime.Procedure;
import dev.dover.runtime.Shape;
import dev.dover.runtime.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the plan for each call, and records the facts that the choice relies on. */
final class Planner {
  /** A call that has guessed wrong this often stops guessing. */
  static final int MAX_MISSES = 2;

  private static final int MAX_DISPATCH_MISSES = 4;
  private static final int MAX_CASES = 32;
  private static final int MAX_METHODS = 8;
  private static final int MAX_REDEFINITIONS = 4;

  private final Compilation compilation;
  private final Machine machine;
  private final Map<Node.Call, Plan> plans = new HashMap<>();

  Planner(Compilation compilation) {
    this.compilation = compilation;
    this.machine = compilation.owner.machine;
    machine.globals.watcher = Dependents.including(machine.globals.watcher, compilation);
  }

  /** The value of a constant, or of a global that is not expected to change; otherwise null. */
  @Nullable Object known(Node node) {
    if (node instanceof Node.Constant constant) {
      return constant.value;
    }
    if (!(node instanceof Node.GlobalRef reference) || reference.global.value == null) {
      return null;
    }
    Global global = reference.global;
    boolean definition = global.value instanceof Procedure || global.value instanceof Type;
    if (global.changes > (definition ? MAX_REDEFINITIONS : 0)) {
      return null;
    }
    global.watcher = Dependents.including(global.watcher, compilation);
    compilation.folded.add(global.value);
    return global.value;
  }

  /** How a known function resumes a generator, if that is all it does. */
  @Nullable Stepping steppingOf(@Nullable Object function) {
    return function instanceof Primitive builtin && machine.globals.extensionOf(builtin) == null
        ? builtin.stepping()
        : null;
  }

  Plan planFor(Node.Call call) {
    Plan plan = plans.get(call);
    if (plan == null) {
      plan = Objects.requireNonNullElse(choose(call), new Plan.General());
      plans.put(call, plan);
    }
    return plan;
  }

  private @Nullable Plan choose(Node.Call call) {
    Object function = known(call.operator);
    int count = call.operands.length;
    if (function instanceof Closure closure) {
      return call.misses < MAX_MISSES ? direct(closure.code, closure, count) : null;
    }
    if (function == null) {
      Code expected = call.callee == null || call.misses >= MAX_MISSES ? null : call.callee.get();
      if (expected != null) {
        // The compiled code will keep it alive, so the census must know.
        call.place.routine().unit().addConstant(expected.layout.place.routine().unit());
      }
      return expected == null ? null : direct(expected, null, count);
    }
    if (function instanceof Primitive builtin) {
      Intrinsic intrinsic = machine.globals.intrinsicOf(builtin);
      if (intrinsic != null
          && intrinsic.takes(count)
          && !call.declined
          && call.misses < MAX_MISSES) {
        return new Plan.Inline(intrinsic);
      }
      Generic extension = machine.globals.extensionOf(builtin);
      if (extension == null) {
        return builtin.equals(machine.builtin("make")) ? make(call) : quick(builtin);
      }
      function = extension;
    }
    return function instanceof Generic generic && generic.arity == count
        ? dispatch(call, generic)
        : null;
  }

  private static @Nullable Plan quick(Primitive builtin) {
    Primitive.Quick quick = builtin.quick();
    return quick != null ? new Plan.Quick(quick) : null;
  }

  private @Nullable Plan direct(Code code, @Nullable Closure closure, int count) {
    if (!code.parameters.isFixed()
        || code.parameters.requiredCount() != count
        || code.nextMethod != null) {
      return null;
    }
    Compilation callee =
        code.equals(compilation.code) ? compilation : compilation.owner.callee(code);
    if (callee == null) {
      return null;
    }
    callee.callers.add(compilation);
    return new Plan.Direct(callee, closure);
  }

  /** Only what the generic has cached is compiled in, since finding anything else costs steps. */
  private @Nullable Plan dispatch(Node.Call call, Generic generic) {
    Generic.Seen seen = generic.seen();
    if (seen == null || seen.chains().size() > MAX_CASES) {
      return null;
    }
    generic.watch(Dependents.including(generic.watcher(), compilation));
    Map<List<DylanClass>, Plan> cases = new LinkedHashMap<>();
    Set<Plan> distinct = new HashSet<>();
    seen.chains()
        .forEach(
            (classes, chain) -> {
              Plan plan = forMethod(chain.method, classes, seen.positions(), generic.arity);
              if (plan != null && (distinct.contains(plan) || distinct.size() < MAX_METHODS)) {
                distinct.add(plan);
                cases.put(classes, plan);
              }
            });
    boolean closed = cases.size() == seen.chains().size() && call.misses < MAX_DISPATCH_MISSES;
    return cases.isEmpty() ? null : new Plan.Dispatch(seen.positions(), cases, closed);
  }

  private @Nullable Plan forMethod(
      @Nullable Method method, List<DylanClass> classes, List<Integer> positions, int count) {
    if (method instanceof Closure closure) {
      return direct(closure.code, closure, count);
    }
    if (!(method instanceof SlotAccessor accessor) || !positions.contains(count - 1)) {
      return null;
    }
    Shape shape = classes.get(positions.indexOf(count - 1)).shape();
    int index = shape.indexOf(accessor.slot);
    return index < 0 || shape.sharedCell(index) != null
        ? null
        : new Plan.Access(shape, index, accessor.isSetter());
  }

  private @Nullable Plan make(Node.Call call) {
    Filling filling =
        call.misses < MAX_MISSES
                && call.operands.length > 0
                && known(call.operands[0]) instanceof DylanClass type
            ? Filling.of(machine, type, call.operands)
            : null;
    return filling == null ? null : new Plan.Make(filling);
  }
}
