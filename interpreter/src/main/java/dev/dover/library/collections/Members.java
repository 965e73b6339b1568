package dev.dover.library.collections;

import dev.dover.collection.Table;
import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.runtime.Truth;

/** What {@code add!}, {@code remove!} and {@code member?} do with a {@code <set>}. */
final class Members {
  private Members() {}

  static void declare(Builtins b) {
    b.constant(
        "<set>",
        "A table whose elements are their own keys, compared with `id?`. `add!`, `remove!` and `member?` take constant time.",
        "(size (add! (as <set> '(a b a)) 'b)) ; => 2",
        Table.SET);
    b.alias("<set>", "<object-set>");
    b.maker(Table.SET, "(make class #key size)", (m, a) -> new Table(Table.SET, m.budget));
  }

  static Object add(Machine m, String name, Table set, Object value, Object result) {
    return Lookup.find(
        m,
        name,
        set,
        value,
        (hash, entry) -> {
          if (entry == null) {
            set.add(hash, value, value, m.budget);
          }
          return result;
        });
  }

  static Object remove(Machine m, Table set, Object value) {
    return Lookup.find(
        m,
        "remove!",
        set,
        value,
        (hash, entry) -> {
          if (entry != null) {
            set.remove(entry);
          }
          return set;
        });
  }

  static Object has(Machine m, Table set, Object value) {
    return Lookup.find(m, "member?", set, value, (hash, entry) -> Truth.of(entry != null));
  }
}
