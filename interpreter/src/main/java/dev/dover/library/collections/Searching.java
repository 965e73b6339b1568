package dev.dover.library.collections;

import dev.dover.collection.Range;
import dev.dover.collection.Table;
import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.eval.Primitive;
import dev.dover.number.Numbers;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Truth;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The functions that look for an element or a run of elements. */
final class Searching {
  /** Whether some element of a collection passes {@code (test element value)}. */
  static final Primitive HOLDS =
      Primitive.internal(
          "(member? collection value test)",
          (m, a) -> {
            Walk walk = Walk.over(m, "member?", a[0]);
            return walk.each(
                () -> walk.call(a[2], Searching::stopIfTrue, walk.element(), a[1]),
                () -> Truth.FALSE);
          });

  /** Whether some element of a collection passes {@code (test value element)}. */
  static final Primitive IS_IN =
      Primitive.internal(
          "(member? collection value test)", (m, a) -> isMember(m, a[1], a[0], a[2], false));

  private static final Primitive MATCHES_AT =
      Primitive.internal(
          "(subsequence-position big start pattern test)",
          (m, a) -> {
            Object[] big = ((DylanVector) a[0]).items;
            Walk walk =
                Walk.over(m, "subsequence-position", a[2], new Range(a[1], 1L, Range.ENDLESS));
            return walk.each(
                () ->
                    walk.call(
                        a[3],
                        same -> Truth.isTrue(same) ? null : same,
                        big[((Long) walk.element(1)).intValue()],
                        walk.element()),
                () -> Truth.TRUE);
          });

  private Searching() {}

  static void declare(Builtins b) {
    b.topic("Searching");
    b.define(
        "(member? value (collection <collection>) #key test)",
        "Whether a value is an element; in a list, the rest of the list from there. The test is `id?` unless given.",
        "(member? 'b '(a b c)) ; => (b c)",
        (m, a) ->
            isMember(m, a[0], a[1], Checks.test(m, a[2]), !Dialect.MEMBER_GIVES_BOOLEAN.holds(m)));
    b.define(
        "(find-key (collection <collection>) (predicate <function>) #key skip failure)",
        "The key of the first element that satisfies the predicate, after `skip` such elements; or else `failure`.",
        "(find-key '(1 2 3) even?) ; => 1",
        (m, a) -> find(m, "find-key", a, Walk::key));
    b.define(
        "(find-element (collection <collection>) (predicate <function>) #key skip failure)",
        "Like `find-key`, but returns the element.",
        "(find-element '(1 2 3) even?) ; => 2",
        (m, a) -> find(m, "find-element", a, Walk::element));
    b.define(
        "(position (sequence <sequence>) value #key test start end skip)",
        "The index of a value in a sequence, or `#f`. The test is `id?` unless given.",
        "(position '(a b c) 'c) ; => 2",
        Searching::position);
    b.define(
        "(subsequence-position (big <sequence>) (pattern <sequence>) #key test count)",
        "The index at which the pattern occurs for the first time, or for the `count`th; or else `#f`.",
        "(subsequence-position \"channel\" \"ann\") ; => 2",
        (m, a) ->
            Contents.of(
                m,
                "subsequence-position",
                a[0],
                big ->
                    Contents.of(
                        m,
                        "subsequence-position",
                        a[1],
                        pattern -> subsequence(m, big, pattern, Checks.test(m, a[2]), a[3]))));
  }

  private static @Nullable Object stopIfTrue(Object value) {
    return Truth.isTrue(value) ? Truth.TRUE : null;
  }

  private static Object isMember(
      Machine m, Object value, Object collection, Object test, boolean givesTail) {
    boolean byIdentity = test.equals(m.builtin("id?"));
    if (collection instanceof Range range && (byIdentity || test.equals(m.builtin("=")))) {
      long index = Numbers.isNumber(value) ? range.indexOf(value, m.budget) : -1;
      return Truth.of(index >= 0 && (!byIdentity || value.equals(range.get(index, m.budget))));
    }
    if (byIdentity && collection instanceof Table set && set.isSet()) {
      return Members.has(m, set, value);
    }
    Walk walk = Walk.over(m, "member?", collection);
    walk.carried = givesTail && collection instanceof Pair ? collection : Truth.TRUE;
    Walk.Answer answer =
        same -> {
          if (Truth.isTrue(same)) {
            return walk.carried;
          }
          walk.carried = walk.carried instanceof Pair pair ? pair.tail : Truth.TRUE;
          return null;
        };
    return walk.each(() -> walk.call(test, answer, value, walk.element()), () -> Truth.FALSE);
  }

  private static Object find(Machine m, String name, Object[] a, Function<Walk, Object> result) {
    long[] skip = {Checks.count(m, name, "skip", a[2], 0)};
    Walk walk = Walk.withKeys(m, name, a[0]);
    return walk.calling(
        a[1],
        matches -> Truth.isTrue(matches) && skip[0]-- == 0 ? result.apply(walk) : null,
        () -> a[3] == null ? Truth.FALSE : a[3]);
  }

  private static Object position(Machine m, Object[] a) {
    Object test = Checks.test(m, a[2]);
    long start = Checks.count(m, "position", "start", a[3], 0);
    long end = Checks.count(m, "position", "end", a[4], Long.MAX_VALUE);
    long[] skip = {Checks.count(m, "position", "skip", a[5], 0)};
    Walk walk = Walk.withKeys(m, "position", a[0]);
    Walk.Answer answer = same -> Truth.isTrue(same) && skip[0]-- == 0 ? walk.key() : null;
    return walk.each(
        () -> {
          long index = (Long) walk.key();
          return index >= end
              ? Truth.FALSE
              : index < start ? null : walk.call(test, answer, a[1], walk.element());
        },
        () -> Truth.FALSE);
  }

  private static Object subsequence(
      Machine m, Object[] big, Object[] pattern, Object test, @Nullable Object count) {
    long[] left = {Checks.bound(m, "subsequence-position", "count", count, 1, Long.MAX_VALUE, 1)};
    Walk starts =
        Walk.over(
            m,
            "subsequence-position",
            new Range(0L, 1L, Math.max(0, big.length - pattern.length + 1)));
    Walk.Answer answer =
        matches -> Truth.isTrue(matches) && --left[0] == 0 ? starts.element() : null;
    Object inBig = new DylanVector(big);
    Object wanted = new DylanVector(pattern);
    boolean byIdentity = test.equals(m.builtin("id?")) && pattern.length > 0;
    return starts.each(
        () ->
            byIdentity
                    && !Equality.identical(m, big[((Long) starts.element()).intValue()], pattern[0])
                ? null
                : starts.call(MATCHES_AT, answer, inBig, starts.element(), wanted, test),
        () -> Truth.FALSE);
  }
}
