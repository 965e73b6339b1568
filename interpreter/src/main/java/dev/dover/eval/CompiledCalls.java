package dev.dover.eval;

import dev.dover.core.Code;
import dev.dover.core.Node;
import dev.dover.core.Repeated;
import dev.dover.dispatch.Chain;
import dev.dover.dispatch.Generic;
import dev.dover.runtime.Budget;
import dev.dover.runtime.Census;
import dev.dover.runtime.Procedure;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Type;
import dev.dover.runtime.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The border between the evaluator and compiled code: entering that code, and the calls that it
 * cannot make directly.
 *
 * <p>Compiled code passes a {@code long} state from call to call. Its low half is the depth of
 * calls. Its high half counts up to zero as the Java stack is used; there the code hands over, and
 * the Java stack is free again.
 */
public final class CompiledCalls {
  /** Added to a state for each unit of Java stack. A unit is a small method's frame. */
  public static final long STACK_UNIT = 1L << 32;

  private static final int STACK_UNITS = 640;
  private static final int UNITS_PER_REENTRY = 6;
  private static final int UNITS_PER_INDIRECT_CALL = 3;

  /** Makes compiled bodies. */
  public interface Compiler {
    /** The runs after which code is offered to {@link #compile}. */
    int threshold();

    /** Sets {@code code.compiled}, or lowers {@code code.runs} to put the next offer off. */
    void compile(Repeated code, boolean tail);
  }

  public final Handover handover;
  private final Machine machine;
  private final Budget budget;
  private final Compiler compiler;
  private final int threshold;

  /** How many entries into compiled code are in progress on the Java stack. */
  private int active;

  private long stateAtJavaCall;
  private int disturbances;
  private boolean censusOwed;

  public CompiledCalls(Machine machine, Compiler compiler) {
    this.machine = machine;
    this.budget = machine.budget;
    this.compiler = compiler;
    this.threshold = compiler.threshold();
    this.handover = new Handover(machine);
  }

  /** Makes compiled calls in progress hand over as soon as the Java code they called returns. */
  public void disturb() {
    disturbances++;
  }

  /** A census cannot see what compiled calls hold, so it is taken again once they are gone. */
  void censusTaken() {
    if (active > 0) {
      censusOwed = true;
      disturb();
    }
  }

  /** Counts a run by the evaluator, and gives whether {@link #enter} is worth trying. */
  boolean isHot(Repeated code) {
    return code.compiled != null || ++code.runs >= threshold;
  }

  /**
   * Runs compiled code in place of the evaluator.
   *
   * @return null if it did nothing; otherwise the value, or {@link Machine#PENDING}
   */
  @Nullable Object enter(
      Repeated code, Frame parent, Object[] values, Continuation stack, int depth) {
    long room = room(depth);
    if (room <= 0) {
      return null;
    }
    boolean tail = stack.depth < depth;
    if (code.compiled == null && room > STACK_UNITS / 2) {
      compiler.compile(code, tail);
    }
    if (!(code.compiled instanceof CompiledBody body) || body.tail != tail) {
      return null;
    }
    if (!machine.top.equals(stack)) {
      machine.top = stack;
    }
    return run(body, parent, values, null, entryState(body, room, depth));
  }

  /** The state in which to run a body from here, which is negative only if there is room. */
  long stateFor(CompiledBody body, int depth) {
    long room = room(depth);
    return room > 0 && body.tail ? entryState(body, room, depth) : 0;
  }

  /** Like {@link #enter}, for a callback that is paid for and whose state is known. */
  @Nullable Object enterAgain(CompiledBody body, Frame parent, Object[] values, long state) {
    return censusOwed ? null : run(body, parent, values, null, state);
  }

  boolean canResume(Paused paused, int depth) {
    return paused.point.body() != null && machine.observer == null && room(depth) > 0;
  }

  /** Goes on with a generator whose other entries are back on the stack. Gives PENDING. */
  Object resume(Paused paused, Object sent, int depth) {
    CompiledBody body = Objects.requireNonNull(paused.point.body());
    paused.value = sent;
    long state = entryState(body, room(depth), depth);
    Object result =
        Objects.requireNonNull(run(body, machine.globalFrame, Machine.NO_VALUES, paused, state));
    return result == Machine.PENDING ? result : machine.returnNext(result);
  }

  /**
   * The units of Java stack that compiled code may use from here, and no more than the depth limit
   * allows.
   */
  private long room(int depth) {
    long free = active == 0 ? STACK_UNITS : -(stateAtJavaCall >> 32);
    free -= UNITS_PER_REENTRY * (1L + machine.javaDepth());
    return censusOwed ? 0 : Math.min(free, machine.maxDepth - (long) depth);
  }

  private @Nullable Object run(
      CompiledBody body, Frame parent, Object[] values, @Nullable Paused paused, long state) {
    Continuation stack = machine.top;
    Handler handlers = machine.handlers;
    long outerState = stateAtJavaCall;
    active++;
    try {
      Object result = paused == null ? body.run(parent, values, state) : body.resume(paused, state);
      if (handover.underway) {
        machine.top = handover.finish(stack);
        return Machine.PENDING;
      }
      if (result instanceof Paused next) {
        machine.top = Generator.pause(machine, next.point.form(), machine.globalFrame, next, stack);
        return machine.returnNext(next.value);
      }
      return result;
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
      handover.abandon();
      machine.handlers = handlers;
      throw fault;
    } finally {
      stateAtJavaCall = outerState;
      if (--active == 0 && censusOwed) {
        censusOwed = false;
        budget.demandCensus();
      }
    }
  }

  /**
   * Calls any function for compiled code, and runs the callbacks that a built-in asks for.
   *
   * @param stackDepth the depth of whatever waits for the value
   * @return the result, unless a handover is underway
   */
  public Object call(Node site, Object function, Object[] arguments, long state, int stackDepth) {
    Continuation base = machine.top;
    int before = disturbances;
    Object result = apply(site, (int) state, function, arguments, state, base, stackDepth);
    while (!handover.underway && disturbances == before) {
      Continuation top = machine.top;
      if (result == Machine.PENDING && machine.nextValue != null) {
        result = machine.nextValue;
      } else if (result == Machine.PENDING) {
        Object next = machine.nextFunction;
        if (next == null) {
          break;
        }
        int depth = top.equals(base) ? stackDepth : top.depth;
        result =
            apply(
                machine.nextNode,
                machine.nextDepth,
                next,
                machine.nextArguments,
                state,
                top,
                depth);
      } else if (top.equals(base)) {
        return result;
      } else if (top instanceof JavaCall call && call.resumer != null) {
        result = resume(call, call.resumer, result, state);
      } else {
        break;
      }
    }
    if (!handover.underway && result != Machine.PENDING) {
      machine.returnNext(result);
    }
    handover.addStackAbove(base);
    return Machine.PENDING;
  }

  /** Like {@link #call}, for a built-in that may only resume a generator in compiled code. */
  public Object step(
      Stepping stepping, Node site, Object function, Object[] arguments, long state, int below) {
    Generator generator = stepping.generatorIn(arguments);
    CompiledBody body = generator == null ? null : generator.compiledBody();
    // The built-in and the resumption would each be a call.
    int depth = below + 2;
    long inner = body == null ? 0 : deeper(state, body, depth);
    if (generator == null || body == null || inner >= 0 || !budget.tryCharge(generator.cost())) {
      return call(site, function, arguments, state, below);
    }
    Object yielded = generator.step(body, stepping.sentBy(arguments), inner, handover);
    if (yielded != null) {
      return stepping.outcome(arguments, yielded);
    }
    JavaCall call = new JavaCall(site, machine.globalFrame, (int) state, arguments, machine.top);
    call.depth = below + 1;
    call.resumer = value -> stepping.outcome(arguments, value);
    handover.add(call);
    return Machine.PENDING;
  }

  private static long entryState(CompiledBody body, long room, int depth) {
    return (body.weight - room) * STACK_UNIT + depth;
  }

  private static long deeper(long state, CompiledBody body, int depth) {
    return ((state >> 32) + body.weight + UNITS_PER_INDIRECT_CALL) * STACK_UNIT + depth;
  }

  /** Puts a handler in force, or gives null if the operands are wrong. */
  public @Nullable Handler establish(
      Object type, Object function, Object test, Object description) {
    if (!(type instanceof Type conditions) || !(function instanceof Procedure)) {
      return null;
    }
    Handler handler = new Handler(conditions, function, test, description);
    handler.establish(machine);
    return handler;
  }

  public void withdraw(Handler handler) {
    handler.withdraw(machine);
  }

  private Object apply(
      Node site,
      int siteDepth,
      Object function,
      Object[] given,
      long state,
      Continuation stack,
      int stackDepth) {
    Object callee = function;
    Object[] arguments = given;
    Chain chain = null;
    if (!(function instanceof Closure)) {
      Object result = machine.onTheSpot(function, given);
      if (result != null) {
        return result;
      }
      if (function instanceof NextMethod rest) {
        arguments = given.length == 0 ? rest.arguments.clone() : given;
        chain = rest.chain;
      }
      Generic generic = Calls.genericOf(machine, function, arguments.length);
      if (generic != null && arguments.length >= generic.arity) {
        chain = generic.cached(arguments);
      }
      if (chain != null ? !isSound(function, chain, arguments) : generic != null) {
        return leaveToEvaluator(site, siteDepth, function, given);
      }
      callee = chain == null ? function : Objects.requireNonNull(chain.method);
    }
    if (!(callee instanceof Closure closure)) {
      return callJava(site, siteDepth, callee, arguments, chain, state, stack, stackDepth);
    }
    Object result = callCompiled(closure, arguments, chain, state, stackDepth + 1);
    return result != null ? result : leaveToEvaluator(site, siteDepth, function, given);
  }

  /** Gives null, with nothing done or charged, if the evaluator must make the call. */
  private @Nullable Object callCompiled(
      Closure closure, Object[] arguments, @Nullable Chain chain, long state, int depth) {
    Code code = closure.code;
    if (!(code.compiled instanceof CompiledBody body) || depth > machine.maxDepth) {
      return null;
    }
    long inner = deeper(state, body, depth);
    if (inner >= 0) {
      return null;
    }
    long fuel = budget.fuel;
    @Nullable Object[] values = arguments;
    try {
      if (arguments.length != code.plainCount) {
        values = Arguments.bind(machine, closure, arguments, chain);
      } else if (chain == null) {
        Arguments.checkTypes(machine, closure, arguments);
      }
    } catch (ScriptError wrong) {
      budget.fuel = fuel;
      return null;
    }
    long cost = fuel - budget.fuel + code.cost;
    budget.fuel = fuel;
    if (!budget.tryCharge(cost)) {
      return null;
    }
    Object result = body.run(closure.frame, values, inner);
    if (result == null) {
      budget.fuel += cost;
    }
    return result;
  }

  private Object callJava(
      Node site,
      int siteDepth,
      Object function,
      Object[] arguments,
      @Nullable Chain chain,
      long state,
      Continuation stack,
      int stackDepth) {
    try {
      if (function instanceof SlotAccessor accessor) {
        return accessor.call(machine, arguments);
      }
      JavaCall call = new JavaCall(site, machine.globalFrame, siteDepth, arguments, stack);
      call.depth = stackDepth + 1;
      stateAtJavaCall = state;
      Object result = Calls.run(machine, call, function, chain != null);
      if (result != Machine.PENDING) {
        machine.top = stack;
      }
      return result;
    } catch (RuntimeException thrown) {
      machine.top = stack;
      return leaveToEvaluator(site, siteDepth, new Rethrow(thrown), Machine.NO_VALUES);
    }
  }

  private Object resume(JavaCall call, Machine.Resumer resumer, Object value, long state) {
    try {
      stateAtJavaCall = state;
      Object result = resumer.resume(Values.first(value));
      if (result != Machine.PENDING) {
        machine.top = call.next;
      }
      return result;
    } catch (RuntimeException thrown) {
      machine.top = call.next;
      return leaveToEvaluator(call.site, call.siteDepth, new Rethrow(thrown), Machine.NO_VALUES);
    }
  }

  private boolean isSound(Object function, Chain chain, Object[] arguments) {
    try {
      Calls.checkArguments(machine, function, chain, arguments);
      return chain.method != null;
    } catch (ScriptError wrong) {
      return false;
    }
  }

  private Object leaveToEvaluator(Node site, int siteDepth, Object function, Object[] arguments) {
    handover.underway = true;
    return machine.callNext(site, machine.globalFrame, siteDepth, function, arguments);
  }

  /** Throws again, in the evaluator, what a built-in threw under compiled code. */
  private static final class Rethrow extends Native {
    private final RuntimeException thrown;

    Rethrow(RuntimeException thrown) {
      this.thrown = thrown;
    }

    @Override
    public Object call(Machine machine, Object[] arguments) {
      throw thrown;
    }

    @Override
    public @Nullable String name() {
      return null;
    }

    @Override
    protected void count(Census census) {}
  }
}
