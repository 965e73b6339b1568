package dev.dover.eval;

import dev.dover.core.Code;
import dev.dover.core.Node;
import dev.dover.core.Pass;
import dev.dover.dispatch.Chain;
import dev.dover.runtime.Budget;
import dev.dover.runtime.Truth;
import dev.dover.runtime.Values;

/**
 * The evaluator's loop. Its registers are the form in hand, the current frame, the control stack
 * and the depth of calls. It never calls itself: a form that needs the value of a part pushes a
 * {@link Waiting} and goes on to that part, and a form in tail position pushes nothing.
 */
final class Evaluator {
  private enum Next {
    /** Evaluate {@code node} in {@code frame}. */
    EVALUATE,
    /** Evaluate the operands of {@code node} from {@code index} on, then do its work. */
    OPERANDS,
    /** Apply {@code operator} to {@code values}, for the call at {@code node}. */
    APPLY,
    /** Give {@code value} to the top of the stack. */
    RETURN,
    /** Java code has run, and {@code value} is its value or {@code PENDING}. */
    ASK_MACHINE
  }

  private Evaluator() {}

  /** Does what the machine has as next, until a value reaches the {@link Halt} on its stack. */
  @SuppressWarnings("NullAway") // which registers hold something depends on the next action
  static Object run(Machine machine) {
    Budget budget = machine.budget;
    CompiledCalls compiled = machine.compiled;

    Continuation stack = machine.top;
    Node node = machine.nextNode;
    Frame frame = machine.nextFrame;
    int depth = 0;
    Object value = Machine.PENDING;
    Object operator = null;
    Object[] values = Machine.NO_VALUES;
    int index = 0;
    Next next = Next.ASK_MACHINE;
    while (true) {
      try {
        Observer observer = machine.observer;
        Waiting resumed = null;
        Shortcuts shortcuts = machine.mayShortcut() ? machine.shortcuts : null;
        if (next == Next.ASK_MACHINE) {
          next = Next.RETURN;
          if (value == Machine.PENDING) {
            stack = machine.top;
            value = machine.nextValue;
            if (value == null) {
              node = machine.nextNode;
              frame = machine.nextFrame;
              depth = machine.nextDepth;
              operator = machine.nextFunction;
              values = machine.nextArguments;
              next = operator == null ? Next.EVALUATE : Next.APPLY;
              // This may be the very form at which the shortcuts stopped.
              shortcuts = null;
            }
          }
        }

        if (next == Next.RETURN) {
          if (stack instanceof Waiting waiting) {
            node = waiting.node;
            frame = waiting.frame;
            depth = waiting.depth;
            index = waiting.index;
            if (node.kind == Node.Kind.SEQUENCE) {
              waiting.index = ++index;
              stack = index == node.operands.length - 1 ? waiting.next : waiting;
              node = node.operands[index];
              next = Next.EVALUATE;
            } else {
              resumed = waiting;
              stack = waiting.next;
              operator = waiting.operator;
              values = waiting.values;
              if (index == Waiting.OPERATOR) {
                operator = Values.first(value);
              } else {
                values[index] = node.kind == Node.Kind.BIND ? value : Values.first(value);
              }
              index++;
              next = Next.OPERANDS;
            }
          } else if (stack instanceof JavaCall call && call.resumer != null) {
            Machine.Resumer resumer = call.resumer;
            node = call.site;
            frame = call.frame;
            depth = call.siteDepth;
            stack = call.next;
            machine.top = call;
            value = resumer.resume(Values.first(value));
            if (observer != null) {
              observer.builtinRan(node, call.arguments);
            }
            next = Next.ASK_MACHINE;
          } else if (stack instanceof Halt) {
            return value;
          } else {
            Continuation entry = stack;
            stack = entry.next;
            machine.top = stack;
            value = entry.resume(machine, value);
            if (value != Machine.PENDING) {
              stack = machine.top;
            }
            next = Next.ASK_MACHINE;
          }
        }

        if (next == Next.EVALUATE) {
          if (shortcuts != null) {
            value = shortcuts.run(node, frame, stack, depth);
            next = Next.ASK_MACHINE;
            continue;
          }
          if (observer != null) {
            stack = Watching.enter(observer, node, frame, depth, stack);
          }
          if (node.kind == Node.Kind.SEQUENCE) {
            stack = new Waiting(node, frame, 0, null, Machine.NO_VALUES, stack, depth);
            node = node.operands[0];
            continue;
          }
          if (node instanceof Node.Assign assignment
              && assignment.mode == Node.Assign.Mode.DEFAULT
              && !Variables.isUnset(machine, assignment.target, frame)) {
            value = Truth.FALSE;
            next = Next.RETURN;
            continue;
          }
          values = new Object[node.operands.length];
          index = 0;
          if (node instanceof Node.Call call) {
            operator = observer == null ? Variables.plainValue(call.operator, frame) : null;
            if (operator == null) {
              stack = new Waiting(node, frame, Waiting.OPERATOR, null, values, stack, depth);
              node = call.operator;
              continue;
            }
          }
          next = Next.OPERANDS;
        }

        if (next == Next.OPERANDS) {
          Node[] operands = node.operands;
          while (index < operands.length
              && observer == null
              && (value = Variables.plainValue(operands[index], frame)) != null) {
            values[index++] = value;
          }
          next = Next.EVALUATE;
          if (index < operands.length) {
            if (resumed != null && resumed.index != Waiting.OPERATOR) {
              resumed.index = index;
              stack = resumed;
            } else {
              Object held = node.kind == Node.Kind.CALL ? operator : null;
              stack = new Waiting(node, frame, index, held, values, stack, depth);
            }
            node = operands[index];
            continue;
          }
          switch (node.kind) {
            case CALL -> {
              if (((Node.Call) node).givesFirstArgument) {
                stack = new Giving(node, values[0], stack, depth);
              }
              next = Next.APPLY;
            }
            case IF -> {
              Node.If choice = (Node.If) node;
              value = values[0];
              if (Truth.isTrue(value) && choice.consequent == null) {
                next = Next.RETURN;
              } else {
                node = Truth.isTrue(value) ? choice.consequent : choice.alternative;
              }
            }
            case BIND -> {
              Node.Bind binding = (Node.Bind) node;
              frame = new Frame(binding.layout, frame, Forms.bound(machine, binding, values));
              if (observer != null) {
                observer.frameMade(node, frame, depth);
              }
              node = binding.body;
            }
            case LOOP, AGAIN -> {
              Pass pass;
              if (node instanceof Node.Again again) {
                pass = again.pass;
                frame = frame.up(again.hops);
              } else {
                pass = ((Node.Loop) node).pass;
              }
              if (pass.layout != null) {
                frame = new Frame(pass.layout, frame, values);
                if (observer != null) {
                  observer.frameMade(node, frame, depth);
                }
              }
              if ((budget.fuel -= pass.cost) < 0) {
                machine.top = new JavaCall(node, frame, depth, Machine.NO_VALUES, stack);
                budget.poll();
              }
              if (compiled != null && observer == null && compiled.isHot(pass)) {
                value =
                    compiled.enter(
                        pass, pass.layout == null ? frame : frame.parent, values, stack, depth);
                if (value != null) {
                  next = Next.ASK_MACHINE;
                  continue;
                }
              }
              node = pass.body();
            }
            default -> {
              if (node instanceof Node.Assign assignment
                  && assignment.target instanceof Node.LocalRef local
                  && assignment.mode == Node.Assign.Mode.SET
                  && observer == null) {
                value = values[0];
                frame.up(local.hops).values[local.index] = value;
                next = Next.RETURN;
              } else {
                value = Forms.perform(machine, node, frame, values, stack, depth);
                next = Next.ASK_MACHINE;
              }
            }
          }
        }

        if (next == Next.APPLY) {
          if (observer != null) {
            observer.apply(node, operator, values, depth);
          }
          Chain chain = null;
          if (!(operator instanceof Closure)) {
            if (operator instanceof Primitive builtin) {
              if ((value = machine.onTheSpot(node, builtin, values)) != null) {
                if (observer != null) {
                  observer.builtinRan(node, values);
                }
                next = Next.RETURN;
                continue;
              }
            }
            if (operator instanceof NextMethod rest && values.length == 0) {
              values = rest.arguments.clone();
            }
            chain = Calls.dispatch(machine, node, frame, operator, values, stack, depth);
            operator = chain == null ? operator : chain.method;
          }
          if (operator instanceof Closure closure) {
            Code code = closure.code;
            if (node instanceof Node.Call call) {
              call.seeCallee(code);
            }
            if (values.length != code.plainCount) {
              values = Arguments.bind(machine, closure, values, chain);
            } else if (chain == null) {
              Arguments.checkTypes(machine, closure, values);
            }
            machine.checkDepth(stack.depth + 1);
            if ((budget.fuel -= code.cost) < 0) {
              machine.top = new JavaCall(node, closure.frame, depth, values, stack);
              budget.poll();
            }
            if (compiled != null && observer == null && compiled.isHot(code)) {
              value = compiled.enter(code, closure.frame, values, stack, stack.depth + 1);
              if (value != null) {
                next = Next.ASK_MACHINE;
                continue;
              }
            }
            boolean dynamic = machine.dynamicScope && !code.layout.isHidden();
            frame = new Frame(code.layout, dynamic ? frame : closure.frame, values);
            depth = stack.depth + 1;
            if (observer != null) {
              observer.frameMade(node, frame, depth);
            }
            node = code.body;
            next = Next.EVALUATE;
          } else {
            value = Calls.callJava(machine, node, frame, operator, values, chain, stack, depth);
            if (observer != null) {
              observer.builtinRan(node, values);
            }
            next = Next.ASK_MACHINE;
          }
        }
      } catch (Unwinder.Leaving leaving) {
        throw leaving;
      } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
        value = Unwinder.recover(machine, thrown, node, frame, depth, stack);
        stack = machine.top;
        next = Next.ASK_MACHINE;
      }
    }
  }
}
