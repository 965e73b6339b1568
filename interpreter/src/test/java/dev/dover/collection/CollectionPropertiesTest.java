package dev.dover.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.Context;
import dev.dover.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.lifecycle.AfterProperty;

/** Compares the collections with Java's, and with slow but plain ways to the same answers. */
class CollectionPropertiesTest {
  private final Context context = Context.builder().build();

  @AfterProperty
  void close() {
    context.close();
  }

  @Property(tries = 100, seed = "1")
  void sortingIsStable(@ForAll @Size(max = 70) List<@IntRange(max = 99) Integer> numbers) {
    Value sort =
        context.eval("(method (xs) (sort xs (method (a b) (< (floor/ a 10) (floor/ b 10)))))");
    assertThat(integers(sort.call(numbers)))
        .isEqualTo(numbers.stream().sorted(Comparator.comparing(n -> n / 10)).toList());
  }

  @Property(tries = 60, seed = "2")
  void aTableIsALinkedMap(
      @ForAll @Size(max = 150) List<@IntRange(min = -40, max = 40) Integer> changes) {
    Map<Integer, Integer> expected = new LinkedHashMap<>();
    Value table = context.eval("(make <table>)");
    for (int i = 0; i < changes.size(); i++) {
      int key = Math.abs(changes.get(i));
      if (changes.get(i) < 0) {
        expected.remove(key);
        context.call("remove-key!", table, List.of(key));
      } else {
        expected.put(key, i);
        context.call("element-setter", i, table, List.of(key));
      }
    }
    assertThat(
            integers(context.call("map", context.get("head"), context.call("key-sequence", table))))
        .containsExactlyElementsOf(expected.keySet());
    assertThat(integers(context.call("as", context.get("<list>"), table)))
        .containsExactlyElementsOf(expected.values());
  }

  @Property(tries = 60, seed = "3")
  void aDequeIsADeque(@ForAll @Size(max = 100) List<@IntRange(max = 5) Integer> moves) {
    Deque<Integer> expected = new ArrayDeque<>();
    Value deque = context.eval("(make <deque>)");
    for (int i = 0; i < moves.size(); i++) {
      boolean front = moves.get(i) % 2 == 0;
      if (moves.get(i) < 2 && !expected.isEmpty()) {
        assertThat(context.call(front ? "pop" : "pop-last", deque).asInt())
            .isEqualTo(front ? expected.removeFirst() : expected.removeLast());
      } else if (front) {
        expected.addFirst(i);
        context.call("push", deque, i);
      } else {
        expected.addLast(i);
        context.call("push-last", deque, i);
      }
    }
    assertThat(integers(context.call("as", context.get("<list>"), deque)))
        .containsExactlyElementsOf(expected);
  }

  @Property(tries = 300, seed = "4")
  void rangesIntersectAsTheirElementsDo(@ForAll long seed) {
    Random random = new Random(seed);
    String ranges = someRange(random) + " " + someRange(random);
    Value both =
        context.eval(
            "((method (a b) (list (as <list> (intersection a b)) (intersection (as <list> a) (as <list> b)))) "
                + ranges
                + ")");
    assertThat(both.asList().get(0)).as(ranges).hasToString(both.asList().get(1).toString());
  }

  /** Nodes are equal unless some path from them leads to different labels. */
  @Property(tries = 60, seed = "5")
  void equalityAndHashingUnfoldCycles(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 2 + random.nextInt(7);
    long[] labels = LongStream.generate(() -> random.nextInt(7) / 6).limit(size).toArray();
    int[][] links = {random.ints(size, 0, size).toArray(), random.ints(size, 0, size).toArray()};
    List<Value> nodes = new ArrayList<>();
    for (long label : labels) {
      nodes.add(context.call(random.nextBoolean() ? "list" : "vector", 0, label, 0));
    }
    for (int i = 0; i < size; i++) {
      context.call("first-setter", nodes.get(links[0][i]), nodes.get(i));
      context.call("third-setter", nodes.get(links[1][i]), nodes.get(i));
    }
    for (int other = 1; other < size; other++) {
      boolean equal = unfoldAlike(0, other, labels, links, new HashSet<>());
      assertThat(context.call("=", nodes.get(0), nodes.get(other)).isTrue()).isEqualTo(equal);
      if (equal) {
        assertThat(context.call("=hash", nodes.get(0)))
            .isEqualTo(context.call("=hash", nodes.get(other)));
      }
    }
  }

  private static boolean unfoldAlike(
      int a, int b, long[] labels, int[][] links, Set<List<Integer>> seen) {
    return !seen.add(List.of(a, b))
        || (labels[a] == labels[b]
            && Arrays.stream(links)
                .allMatch(link -> unfoldAlike(link[a], link[b], labels, links, seen)));
  }

  private static String someRange(Random random) {
    int by = (1 + random.nextInt(4)) * (random.nextBoolean() ? 1 : -1);
    return "(range from: %d/2 by: %d/%d size: %d)"
        .formatted(random.nextInt(20), by, 1 + random.nextInt(2), random.nextInt(20));
  }

  private static List<Integer> integers(Value list) {
    return list.asList().stream().map(Value::asInt).toList();
  }
}
