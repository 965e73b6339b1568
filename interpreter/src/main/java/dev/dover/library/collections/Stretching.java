package dev.dover.library.collections;

import dev.dover.collection.Backed;
import dev.dover.collection.Range;
import dev.dover.collection.Stretchy;
import dev.dover.collection.Table;
import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.runtime.Classes;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Truth;

/** The functions that make tables, deques and stretchy vectors grow and shrink. */
final class Stretching {
  private Stretching() {}

  static void declare(Builtins b) {
    b.define(
        "(push (deque <deque>) value)",
        "Adds an element at the front of a deque.",
        "(first (push (make <deque> size: 2) 'a)) ; => a",
        (m, a) -> {
          stretchy(m, "push", a[0]).addFirst(a[1], m.budget);
          return pushed(m, a);
        });
    b.define(
        "(push-last (deque <deque>) value)",
        "Adds an element at the back of a deque.",
        "(last (push-last (make <deque> size: 2) 'z)) ; => z",
        (m, a) -> {
          stretchy(m, "push-last", a[0]).addLast(a[1], m.budget);
          return pushed(m, a);
        });
    b.define(
        "(pop (deque <deque>))",
        "Removes and returns the first element of a deque.",
        "(pop (as <deque> '(1 2))) ; => 1",
        (m, a) -> nonEmpty(m, "pop", a[0]).removeFirst());
    b.define(
        "(pop-last (deque <deque>))",
        "Removes and returns the last element of a deque.",
        "(pop-last (as <deque> '(1 2))) ; => 2",
        (m, a) -> nonEmpty(m, "pop-last", a[0]).removeLast());
    b.define(
        "(size-setter size (collection <stretchy-collection>))",
        "Cuts a stretchy vector or a deque short, or lengthens it with `#f`.",
        "(bind ((v (as <stretchy-vector> '(1 2)))) (set! (size v) 1) v) ; => #(1)",
        Stretching::resize);
    b.define(
        "(remove-key! (table <table>) key)",
        "Removes a key from a table, if it is there.",
        "(size (remove-key! (as <table> #(a b)) 0)) ; => 1",
        (m, a) -> removeKey(m, a[0], a[1]));
    b.define(
        "(remove-all-keys! (table <table>))",
        "Empties a table, and returns it.",
        "(size (remove-all-keys! (as <table> #(a b)))) ; => 0",
        (m, a) -> {
          table(m, "remove-all-keys!", a[0]).clear(m.budget);
          return a[0];
        });
    b.define(
        "(fill-table! (table <table>) (keys-and-values <sequence>))",
        "Stores a sequence of alternate keys and values in a table, and returns the table.",
        "(element (fill-table! (make <table>) '(a 1 b 2)) 'b) ; => 2",
        (m, a) -> Contents.of(m, "fill-table!", a[1], items -> fillTable(m, a[0], items)));
  }

  private static Stretchy stretchy(Machine m, String name, Object collection) {
    if (Backed.storeOf(collection) instanceof Stretchy stretchy) {
      return stretchy;
    }
    throw Checks.mustBe(m, name, "collection", "a <stretchy-vector> or a <deque>", collection);
  }

  private static Table table(Machine m, String name, Object collection) {
    if (Backed.storeOf(collection) instanceof Table table) {
      return table;
    }
    throw Checks.cannotStore(m, name, collection, Truth.FALSE);
  }

  private static Object pushed(Machine m, Object[] a) {
    return Dialect.PUSH_GIVES_ELEMENT.holds(m) ? a[1] : a[0];
  }

  private static Stretchy nonEmpty(Machine m, String name, Object deque) {
    Stretchy stretchy = stretchy(m, name, deque);
    if (stretchy.size() == 0) {
      throw Checks.empty(m, name, deque);
    }
    return stretchy;
  }

  private static Object resize(Machine m, Object[] a) {
    Stretchy stretchy = stretchy(m, "size-setter", a[1]);
    Checks.require(m, "size-setter", "size", a[0], Classes.INTEGER);
    stretchy.resize(Checks.count(m, "size-setter", "size", a[0], 0), m.budget);
    return a[0];
  }

  private static Object removeKey(Machine m, Object owner, Object key) {
    Table table = table(m, "remove-key!", owner);
    return TableProtocol.find(
        m,
        "remove-key!",
        owner,
        key,
        (hash, entry) -> {
          if (entry != null) {
            table.remove(entry);
          }
          return Dialect.REMOVE_KEY_GIVES_BOOLEAN.holds(m) ? Truth.of(entry != null) : owner;
        });
  }

  private static Object fillTable(Machine m, Object table, Object[] items) {
    if (items.length % 2 != 0) {
      throw new ScriptError(
          "fill-table!: the last key, " + m.show(items[items.length - 1]) + ", has no value");
    }
    Walk walk = Walk.over(m, "fill-table!", new Range(0L, 2L, items.length / 2));
    return walk.each(
        () -> {
          int key = ((Long) walk.element()).intValue();
          return walk.call(
              m.builtin("element-setter"), ignored -> null, items[key + 1], table, items[key]);
        },
        () -> table);
  }
}
