package dev.dover.library.collections;

import dev.dover.collection.Comparison;
import dev.dover.collection.Hasher;
import dev.dover.collection.Table;
import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.runtime.Classes;
import dev.dover.runtime.HostObject;
import dev.dover.runtime.Procedure;
import dev.dover.runtime.Singleton;
import dev.dover.runtime.Truth;
import dev.dover.runtime.Type;
import org.jspecify.annotations.Nullable;

/** Finds a key in a table, calling scripts' methods of {@code =} and {@code =hash} if need be. */
final class Lookup {
  /** What to do with the key's entry, or with its hash if it has none. */
  @FunctionalInterface
  interface Found {
    Object then(long hash, Table.@Nullable Entry entry);
  }

  private Lookup() {}

  static Object find(Machine m, String name, Table table, Object key, Found found) {
    if (table.dylanClass().equals(Classes.STRING_TABLE)) {
      Checks.require(m, name, "a key of a <string-table>", key, Classes.STRING);
    }
    if (key instanceof Long number) {
      return probe(m, table, key, number, table.candidate(number), found);
    }
    if (!Hasher.isValue(key) && (table.isByIdentity() || hasOnlyIdentity(m, key))) {
      long hash = Hasher.ofAddress(key);
      Table.Entry entry = table.candidate(hash);
      while (entry != null && !entry.key().equals(key)) {
        // Addresses differ from run to run, so their rare collisions must not count as steps.
        m.charge(key instanceof Singleton ? 1 : 0);
        entry = entry.rival();
      }
      return found.then(hash, entry);
    }
    return Equality.hash(m, key, hash -> probe(m, table, key, hash, table.candidate(hash), found));
  }

  private static boolean hasOnlyIdentity(Machine m, Object key) {
    if (key instanceof HostObject host && host.traits().isByValue()) {
      return false;
    }
    if (Comparison.isOpaque(key)) {
      return !Classes.COLLECTION.includes(key) && !Methods.answer(m, "=hash", key);
    }
    return key instanceof Procedure || key instanceof Type || key instanceof Generator;
  }

  private static Object probe(
      Machine m, Table table, Object key, long hash, Table.@Nullable Entry first, Found found) {
    for (Table.Entry entry = first; entry != null; entry = entry.rival()) {
      if (Equality.identical(m, key, entry.key())) {
        return found.then(hash, entry);
      }
      m.charge(1);
      if (table.isByIdentity()) {
        continue;
      }
      boolean scriptsDecide = Equality.scriptsDecide(m);
      Comparison.Verdict verdict = Comparison.atOnce(key, entry.key(), scriptsDecide, m.budget);
      if (verdict == Comparison.Verdict.UNDECIDED) {
        Comparison comparison = new Comparison(key, entry.key(), scriptsDecide, m.budget);
        verdict = comparison.run();
        if (verdict == Comparison.Verdict.UNDECIDED) {
          Table.Entry candidate = entry;
          m.keep(comparison);
          return Equality.ask(
              m,
              comparison,
              same ->
                  Truth.isTrue(same)
                      ? found.then(hash, candidate)
                      : probe(m, table, key, hash, candidate.rival(), found));
        }
      }
      if (verdict == Comparison.Verdict.EQUAL) {
        return found.then(hash, entry);
      }
    }
    return found.then(hash, null);
  }
}
