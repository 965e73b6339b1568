package dev.dover.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The C3 order of a class and its superclasses. */
final class Linearization {
  /** Bounds the time that a subclass test takes. */
  private static final int MAX_SUPERCLASSES = 512;

  private Linearization() {}

  static List<DylanClass> of(DylanClass type, List<DylanClass> parents) {
    List<DylanClass> order = new ArrayList<>();
    order.add(type);
    if (parents.size() == 1) {
      order.addAll(parents.get(0).precedence());
    } else if (!parents.isEmpty()) {
      merge(type, parents, order);
    }
    if (order.size() > MAX_SUPERCLASSES) {
      throw new ScriptError(
          type + " has more than " + MAX_SUPERCLASSES + " superclasses", "flatten the hierarchy");
    }
    return order;
  }

  private static void merge(DylanClass type, List<DylanClass> parents, List<DylanClass> order) {
    List<Deque<DylanClass>> lists = new ArrayList<>();
    parents.forEach(parent -> lists.add(new ArrayDeque<>(parent.precedence())));
    lists.add(new ArrayDeque<>(parents));
    // A class can come next once no list has it behind another.
    Map<DylanClass, Integer> timesBehind = new HashMap<>();
    for (Deque<DylanClass> list : lists) {
      list.forEach(member -> timesBehind.merge(member, 1, Integer::sum));
      timesBehind.merge(list.getFirst(), -1, Integer::sum);
    }
    while (!lists.isEmpty()) {
      DylanClass next = firstFree(type, lists, timesBehind);
      order.add(next);
      for (Deque<DylanClass> list : lists) {
        if (list.getFirst().equals(next)) {
          list.removeFirst();
          if (!list.isEmpty()) {
            timesBehind.merge(list.getFirst(), -1, Integer::sum);
          }
        }
      }
      lists.removeIf(Deque::isEmpty);
    }
  }

  private static DylanClass firstFree(
      DylanClass type, List<Deque<DylanClass>> lists, Map<DylanClass, Integer> timesBehind) {
    Set<String> rivals = new LinkedHashSet<>();
    for (Deque<DylanClass> list : lists) {
      if (timesBehind.getOrDefault(list.getFirst(), 0) == 0) {
        return list.getFirst();
      }
      rivals.add(list.getFirst().name());
    }
    throw new ScriptError(
        "the superclasses of "
            + type
            + " disagree about the order of "
            + String.join(" and ", rivals),
        "list each superclass once, a subclass before its superclass, and shared superclasses in"
            + " the same order everywhere");
  }
}
