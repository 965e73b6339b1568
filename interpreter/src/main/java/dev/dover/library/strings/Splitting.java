package dev.dover.library.strings;

import dev.dover.collection.Indexed;
import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.runtime.Classes;
import dev.dover.runtime.Keyword;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Procedure;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import dev.dover.runtime.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts sequences at separators, and puts them together again. */
final class Splitting {
  private static final Keyword START = new Keyword("start");
  private static final Keyword END = new Keyword("end");

  /** Where a separator lies. */
  private record Gap(int start, int end) {}

  private Splitting() {}

  static void declare(Builtins b) {
    b.define(
        "(split (sequence <sequence>) separator #key start end count remove-if-empty? test)",
        "A list of at most count parts, cut at a separator: an element, a sequence, or a function"
            + " of the sequence, start and end that gives the next separator's two bounds or #f.",
        "(split \"a,b,c\" #\\,) ; => (\"a\" \"b\" \"c\")",
        Splitting::split);
    b.define(
        "(split-lines (string <string>) #key remove-if-empty?)",
        "A list of the lines of a string, whichever line ends it has.",
        "(split-lines \"a\\nb\\n\") ; => (\"a\" \"b\")",
        Splitting::lines);
    b.define(
        "(join (parts <sequence>) (separator <sequence>) #key key conjunction)",
        "The parts, or the key of each, as one sequence with the separator between them. A"
            + " conjunction takes the place of the last separator.",
        "(join '(\"a\" \"b\" \"c\") \", \" conjunction: \" and \") ; => \"a, b and c\"",
        Splitting::join);
  }

  private static Object split(Machine machine, Object[] a) {
    Object items = indexed(machine, a[0]);
    Object separator = Classes.SEQUENCE.includes(a[1]) ? indexed(machine, a[1]) : a[1];
    int size = (int) Indexed.size(items);
    int end = StringPart.index(machine, "end", a[3], size, size);
    int from = StringPart.index(machine, "start", a[2], 0, end);
    int most = StringPart.index(machine, "count", a[4], Integer.MAX_VALUE, Integer.MAX_VALUE);
    List<Object> parts = new ArrayList<>();
    machine.keep(parts);
    while (true) {
      boolean isLast = parts.size() + 1 >= most;
      Gap gap = null;
      if (!isLast || StringEdits.isSet(a[5])) {
        gap =
            separator instanceof Procedure
                ? ask(machine, separator, a[0], from, end)
                : find(machine, items, separator, a[6], from, end);
      }
      // An empty part that is removed does not count, so the last part starts after any such.
      if (isLast && gap != null && gap.start() > from) {
        gap = null;
      }
      if (gap != null && gap.end() <= from) {
        throw new ScriptError("split: the separator is empty, so there is nowhere to cut");
      }
      int to = gap == null ? end : gap.start();
      if (to > from || !StringEdits.isSet(a[5])) {
        machine.allocate(Sizes.PAIR);
        parts.add(
            machine.apply(
                machine.builtin("copy-sequence"), a[0], START, (long) from, END, (long) to));
      }
      if (gap == null) {
        return Pair.listOf(parts);
      }
      from = gap.end();
    }
  }

  private static @Nullable Gap ask(
      Machine machine, Object finder, Object sequence, int from, int end) {
    Object[] bounds = Values.all(machine.applyForValues(finder, sequence, (long) from, (long) end));
    if (bounds.length < 2 || !Truth.isTrue(bounds[0]) || !Truth.isTrue(bounds[1])) {
      return null;
    }
    int gapEnd = StringPart.index(machine, "the separator's end", bounds[1], end, end);
    int gapStart = StringPart.index(machine, "the separator's start", bounds[0], from, gapEnd);
    return new Gap(Math.max(from, gapStart), gapEnd);
  }

  private static @Nullable Gap find(
      Machine machine, Object items, Object separator, @Nullable Object test, int from, int end) {
    boolean several = Indexed.is(separator);
    int length = several ? (int) Indexed.size(separator) : 1;
    for (int at = from; at <= end - length; at++) {
      int same = 0;
      while (same < length) {
        Object wanted = several ? element(machine, separator, same) : separator;
        Object found = element(machine, items, at + same);
        if (!(test == null
            ? found.equals(wanted)
            : Truth.isTrue(machine.apply(test, found, wanted)))) {
          break;
        }
        same++;
      }
      if (same == length) {
        return new Gap(at, at + length);
      }
    }
    return null;
  }

  private static Object lines(Machine machine, Object[] a) {
    StringPart text = StringPart.whole(machine, a[0]);
    int[] chars = text.codePoints;
    List<Object> lines = new ArrayList<>();
    int from = 0;
    do {
      int to = from;
      while (to < chars.length && chars[to] != '\n' && chars[to] != '\r') {
        to++;
      }
      machine.charge(1);
      if (to > from || !StringEdits.isSet(a[1])) {
        machine.allocate(Sizes.PAIR);
        lines.add(text.copy(machine, from, to));
      }
      boolean pair = to + 1 < chars.length && chars[to] == '\r' && chars[to + 1] == '\n';
      from = to + (pair ? 2 : 1);
    } while (from < chars.length);
    return Pair.listOf(lines);
  }

  private static Object join(Machine machine, Object[] a) {
    Object parts = indexed(machine, a[0]);
    int count = (int) Indexed.size(parts);
    if (count == 0) {
      return machine.tailCall(machine.builtin("copy-sequence"), a[1], END, 0L);
    }
    machine.allocate(Sizes.ofSlots(2L * count));
    List<Object> pieces = new ArrayList<>();
    machine.keep(pieces);
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        pieces.add(i == count - 1 && StringEdits.isSet(a[3]) ? a[3] : a[1]);
      }
      Object part = element(machine, parts, i);
      pieces.add(StringEdits.isSet(a[2]) ? machine.apply(a[2], part) : part);
    }
    return machine.tailCall(machine.builtin("concatenate"), pieces.toArray());
  }

  /** A sequence of fixed size with the same elements, which no callback can shorten. */
  private static Object indexed(Machine machine, Object sequence) {
    Object fixed =
        Classes.BYTE_STRING.includes(sequence)
            ? sequence
            : machine.apply(machine.builtin("as"), Classes.SIMPLE_OBJECT_VECTOR, sequence);
    if (!Classes.BYTE_STRING.includes(fixed) && !Classes.SIMPLE_VECTOR.includes(fixed)) {
      throw new ScriptError(machine.show(sequence) + " cannot be turned into a vector");
    }
    machine.keep(fixed);
    return fixed;
  }

  private static Object element(Machine machine, Object sequence, int index) {
    machine.charge(1);
    return Indexed.get(sequence, index, machine.budget);
  }
}
