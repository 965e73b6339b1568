package dev.dover.library.collections;

import dev.dover.collection.Work;
import dev.dover.eval.Arguments;
import dev.dover.eval.Builtins;
import dev.dover.eval.Callback;
import dev.dover.eval.Machine;
import dev.dover.eval.Mistakes;
import dev.dover.runtime.Classes;
import dev.dover.runtime.Named;
import dev.dover.runtime.Truth;
import java.util.List;
import java.util.function.Function;

/** A stable, bottom-up merge sort that can stop at each comparison while a script makes it. */
final class Sorting {
  private static final List<String> KEYWORDS = List.of("test", "stable");

  private final Callback test;
  private final Function<Object[], Object> then;

  private Object[] source;
  private Object[] target;
  private int width = 1;
  private int left;
  private int middle;
  private int right;
  private int end;

  private Sorting(Machine m, Object[] items, Object test, Function<Object[], Object> then) {
    this.test = new Callback(m, test, this::resume);
    this.then = then;
    this.source = items;
    this.target = Work.newArray(items.length, m.budget);
    m.keep(target);
  }

  static void declare(Builtins b) {
    b.define(
        "(sort (sequence <sequence>) #rest options #key test stable)",
        "A sorted copy. The order is `<`, or the function given after `test:` or on its own. Equal elements keep their order, with or without `stable:`.",
        "(sort '(1 3 2) test: >) ; => (3 2 1)",
        (m, a) -> sort(m, "sort", a, items -> Results.like(m, "sort", a[0], items)));
    b.define(
        "(sort! (sequence <sequence>) #rest options #key test stable)",
        "Like `sort`, but in place.",
        "(sort! (vector 2 1)) ; => #(1 2)",
        (m, a) -> sort(m, "sort!", a, items -> Results.rearrange(m, "sort!", a[0], items)));
  }

  private static Object sort(Machine m, String name, Object[] a, Function<Object[], Object> then) {
    Object test = testIn(m, name, a);
    Checks.require(m, name, "test", test, Classes.FUNCTION);
    return Contents.of(m, name, a[0], items -> new Sorting(m, items, test, then).run());
  }

  private static Object testIn(Machine m, String name, Object[] a) {
    boolean bare = a.length > 1 && !(a[1] instanceof Named);
    Object test = bare ? a[1] : null;
    for (int i = bare ? 2 : 1; i < a.length; i += 2) {
      String keyword = Arguments.keywordAt(m, m.builtin(name), a, i);
      if (!KEYWORDS.contains(keyword)) {
        throw Mistakes.unknownKeyword(name, keyword, KEYWORDS);
      }
      if (test == null && keyword.equals("test")) {
        test = a[i + 1];
      }
    }
    return test == null ? m.builtin("<") : test;
  }

  private Object run() {
    while (width < source.length) {
      if (left < middle && right < end) {
        Object before = test.call(source[right], source[left]);
        if (before == Machine.PENDING) {
          return before;
        }
        take(before);
      } else {
        startNextMerge();
      }
    }
    return then.apply(source);
  }

  private Object resume(Object rightComesFirst) {
    take(rightComesFirst);
    return run();
  }

  private void take(Object rightComesFirst) {
    int place = left + right - middle;
    target[place] = Truth.isTrue(rightComesFirst) ? source[right++] : source[left++];
  }

  /** Copies what is left of the two runs, and moves on to the next two, or to wider ones. */
  private void startNextMerge() {
    System.arraycopy(source, left, target, left + right - middle, middle - left);
    System.arraycopy(source, right, target, right, end - right);
    left = end;
    if (left == source.length) {
      Object[] merged = target;
      target = source;
      source = merged;
      width *= 2;
      left = 0;
    }
    middle = (int) Math.min((long) left + width, source.length);
    right = middle;
    end = (int) Math.min((long) middle + width, source.length);
  }
}
