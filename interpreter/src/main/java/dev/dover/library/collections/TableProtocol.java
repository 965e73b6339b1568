package dev.dover.library.collections;

import dev.dover.collection.Backed;
import dev.dover.collection.Hasher;
import dev.dover.collection.Table;
import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.runtime.Classes;
import dev.dover.runtime.Procedure;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Truth;
import dev.dover.runtime.Values;
import org.jspecify.annotations.Nullable;

/** Lets a subclass of {@code <table>} choose how its keys are compared and hashed. */
final class TableProtocol {
  private TableProtocol() {}

  static void declare(Builtins b) {
    b.define(
        "(table-protocol (table <table>))",
        "Two values: the function that compares a table's keys, and the one that hashes them. A subclass of `<table>` may have a method of this.",
        "(id? (table-protocol (make <object-table>)) id?) ; => #t",
        (m, a) ->
            Backed.storeOf(a[0]) instanceof Table table && table.isByIdentity()
                ? Values.of(m.builtin("id?"), m.builtin("object-hash"))
                : Values.of(m.builtin("="), m.builtin("=hash")));
    b.define(
        "(merge-hash-codes (id1 <integer>) state1 (id2 <integer>) state2 #key ordered)",
        "One hash made of two, and a hash state. Their order matters only with `ordered:`.",
        "(= (merge-hash-codes 1 #f 2 #f) (merge-hash-codes 2 #f 1 #f)) ; => #t",
        (m, a) -> Values.of(merged(a[0], a[2], a[4]), a[1]));
    b.define(
        "(merge-hash-ids (id1 <integer>) (id2 <integer>) #key ordered)",
        "Like `merge-hash-codes`, without the states.",
        "(= (merge-hash-ids 1 2) (merge-hash-ids 2 1)) ; => #t",
        (m, a) -> merged(a[0], a[1], a[2]));
    b.define(
        "(string-hash (string <string>) #optional state)",
        "An integer that is the same for strings that are `=`, and a hash state.",
        "(= (string-hash \"ab\") (string-hash (reverse \"ba\"))) ; => #t",
        (m, a) -> {
          Object state = a[1] == null ? Truth.FALSE : a[1];
          m.keep(state);
          return Equality.hash(m, a[0], hash -> Values.of(hash, state));
        });
    b.define(
        "(key-exists? (table <table>) key)",
        "Whether a table has a key.",
        "(key-exists? (as <table> #(a b)) 1) ; => #t",
        (m, a) -> find(m, "key-exists?", a[0], a[1], (hash, entry) -> Truth.of(entry != null)));
    b.constant(
        "$permanent-hash-state",
        "The only hash state, since no hash in Dover ever goes stale.",
        "$permanent-hash-state ; => #f",
        Truth.FALSE);
  }

  private static long merged(Object one, Object other, @Nullable Object ordered) {
    long first = Hasher.mix(1, ((Number) one).longValue());
    long second = ((Number) other).longValue();
    return Checks.isGiven(ordered) ? Hasher.mix(first, second) : first + Hasher.mix(1, second);
  }

  /** Finds a key in a table, or in the one behind an instance of a subclass. */
  static Object find(Machine m, String name, Object owner, Object key, Lookup.Found found) {
    Table table = (Table) Backed.storeOf(owner);
    if (!(owner instanceof Backed) || !Methods.answer(m, "table-protocol", owner)) {
      return Lookup.find(m, name, table, key, found);
    }
    Object[] functions = Values.all(m.applyForValues(m.builtin("table-protocol"), owner));
    if (functions.length < 2 || !(functions[1] instanceof Procedure hash)) {
      throw new ScriptError(
          "table-protocol must return a test function and a hash function for " + m.show(owner));
    }
    m.keep(functions);
    return m.callThen(
        hash,
        hash.parameters().accepts(1) ? new Object[] {key} : new Object[] {key, Truth.FALSE},
        id -> {
          Checks.require(m, name, "the result of the hash function", id, Classes.INTEGER);
          long code = ((Number) id).longValue();
          return probe(m, functions[0], key, code, table.candidate(code), found);
        });
  }

  private static Object probe(
      Machine m,
      Object test,
      Object key,
      long hash,
      Table.@Nullable Entry entry,
      Lookup.Found found) {
    if (entry == null) {
      return found.then(hash, null);
    }
    return m.callThen(
        test,
        new Object[] {key, entry.key()},
        same ->
            Truth.isTrue(same)
                ? found.then(hash, entry)
                : probe(m, test, key, hash, entry.rival(), found));
  }
}
