package dev.dover.check;

import dev.dover.eval.Machine;
import dev.dover.grammar.Span;
import dev.dover.runtime.Census;
import dev.dover.runtime.HeapObject;
import dev.dover.runtime.Method;
import dev.dover.runtime.Sizes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One context's checks that are waiting to run, and the outcomes not yet reported. */
public final class CheckRegistry extends HeapObject {
  /**
   * A function to call, without arguments, once the file has loaded. It {@link #record}s any number
   * of outcomes. An error or limit that ends it is one more failure, under this name.
   */
  public record Deferred(String name, Span span, Object function) {}

  private final Machine machine;
  private final Deque<Deferred> waiting = new ArrayDeque<>();
  private final List<Outcome> outcomes = new ArrayList<>();
  private final Set<Method> distrusted = new HashSet<>();
  private long outcomeBytes;

  private CheckRegistry(Machine machine) {
    this.machine = machine;
  }

  public static CheckRegistry of(Machine machine) {
    return machine.state(CheckRegistry.class, () -> new CheckRegistry(machine));
  }

  public void defer(String name, Span span, Object function) {
    machine.allocate(bytesOf(name));
    waiting.add(new Deferred(name, span, function));
  }

  /** The oldest check that has not run, which is now forgotten; or null. */
  public @Nullable Deferred takeWaiting() {
    return waiting.poll();
  }

  public void dropWaiting() {
    waiting.clear();
  }

  public boolean isEmpty() {
    return waiting.isEmpty() && outcomes.isEmpty();
  }

  public int waitingCount() {
    return waiting.size();
  }

  public void record(Outcome outcome) {
    long bytes = bytesOf(outcome.name()) + bytesOf(outcome.message() + outcome.hints());
    machine.budget.note(bytes);
    outcomeBytes += bytes;
    outcomes.add(outcome);
  }

  /** The outcomes so far, which are now forgotten. */
  public List<Outcome> takeOutcomes() {
    List<Outcome> taken = List.copyOf(outcomes);
    outcomes.clear();
    outcomeBytes = 0;
    return taken;
  }

  /** Keeps a method on {@code =} from deciding any check, because its author is being graded. */
  public void distrust(Method method) {
    distrusted.add(method);
  }

  boolean trusts(Method method) {
    return !distrusted.contains(method);
  }

  boolean trustsAll() {
    return distrusted.isEmpty();
  }

  private static long bytesOf(String text) {
    return Sizes.ofString(text.length());
  }

  @Override
  protected void count(Census census) {
    census.addBytes(outcomeBytes);
    for (Deferred check : waiting) {
      census.addBytes(bytesOf(check.name()));
      census.add(check.function());
    }
  }
}
