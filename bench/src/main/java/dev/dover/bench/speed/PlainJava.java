package dev.dover.bench.speed;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The workloads as one would write them in Java. */
final class PlainJava {
  private record Link(int head, @Nullable Link tail) {}

  private record Tree(@Nullable Tree left, @Nullable Tree right) {}

  private static class Shape {}

  private static final class A extends Shape {}

  private static final class B extends Shape {}

  private static final class C extends Shape {}

  private static final class D extends Shape {}

  private static final class Particle {
    long x;
    long y;
    long dx;
    long dy;
  }

  private PlainJava() {}

  static long run(Workload workload) {
    return switch (workload) {
      case FIB -> fib(32);
      case TAK -> tak(27, 18, 9);
      case QUEENS -> place(10, 0, null);
      case CLOSURE -> counters(5000, 1000);
      case SIEVE -> LongStream.range(0, 10).map(k -> sieve(100_000)).sum();
      case MANDELBROT -> mandelbrot(250);
      case TREES -> LongStream.range(0, 50).map(k -> check(grow(14))).sum();
      case DISPATCH -> collisions(62_500, new Shape[] {new A(), new B(), new C(), new D()});
      case WORDS -> words();
      case PARTICLES -> particles();
      case PIPELINE -> LongStream.range(0, 20).map(PlainJava::oneRound).sum();
      case GENERATORS ->
          LongStream.range(0, 200_000)
              .filter(n -> n % 2 == 1)
              .map(n -> n * n)
              .reduce(0, (sum, n) -> (sum + n) % 1_000_003);
    };
  }

  private static long fib(long n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
  }

  private static long tak(long x, long y, long z) {
    return y < x ? tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)) : z;
  }

  private static boolean isSafe(int column, @Nullable Link placed) {
    int distance = 1;
    for (Link rest = placed; rest != null; rest = rest.tail, distance++) {
      if (rest.head == column || rest.head == column + distance || rest.head == column - distance) {
        return false;
      }
    }
    return true;
  }

  private static long place(int n, int row, @Nullable Link placed) {
    if (row == n) {
      return 1;
    }
    long total = 0;
    for (int column = 0; column < n; column++) {
      if (isSafe(column, placed)) {
        total += place(n, row + 1, new Link(column, placed));
      }
    }
    return total;
  }

  private static long counters(int outer, int inner) {
    long total = 0;
    for (int i = 0; i < outer; i++) {
      long[] count = {i};
      LongUnaryOperator counter = step -> count[0] += step;
      for (int j = 1; j < inner; j++) {
        var unused = counter.applyAsLong(1);
      }
      total += counter.applyAsLong(1);
    }
    return total;
  }

  private static long sieve(int n) {
    boolean[] flags = new boolean[n + 1];
    Arrays.fill(flags, true);
    long found = 0;
    for (int i = 2; i <= n; i++) {
      if (flags[i]) {
        for (int j = i + i; j <= n; j += i) {
          flags[j] = false;
        }
        found++;
      }
    }
    return found;
  }

  private static long mandelbrot(int n) {
    long total = 0;
    for (int y = 0; y < n; y++) {
      for (int x = 0; x < n; x++) {
        total += escapeTime(2.0 * x / n - 1.5, 2.0 * y / n - 1.0);
      }
    }
    return total;
  }

  private static int escapeTime(double cr, double ci) {
    double zr = 0;
    double zi = 0;
    int i = 0;
    for (; i < 100 && zr * zr + zi * zi <= 4.0; i++) {
      double next = zr * zr - zi * zi + cr;
      zi = 2.0 * zr * zi + ci;
      zr = next;
    }
    return i;
  }

  private static Tree grow(int depth) {
    return depth == 0 ? new Tree(null, null) : new Tree(grow(depth - 1), grow(depth - 1));
  }

  private static long check(Tree tree) {
    return tree.left == null || tree.right == null ? 1 : 1 + check(tree.left) + check(tree.right);
  }

  private static int collide(Shape a, Shape b) {
    if (a instanceof A) {
      return b instanceof A ? 2 : b instanceof B ? 3 : 1;
    }
    if (a instanceof C) {
      return b instanceof D ? 5 : 1;
    }
    return a instanceof B ? 4 : !(a instanceof D) ? 1 : b instanceof C ? 7 : 6;
  }

  private static long collisions(int n, Shape[] shapes) {
    long total = 0;
    for (int k = 0; k < n; k++) {
      for (Shape a : shapes) {
        for (Shape b : shapes) {
          total += collide(a, b);
        }
      }
    }
    return total;
  }

  private static long words() {
    Map<String, Long> counts = new LinkedHashMap<>();
    for (long i = 0; i < 200_000; i++) {
      counts.merge("w" + i * 7919 % 5003, 1L, Long::sum);
    }
    return counts.entrySet().stream()
        .mapToLong(entry -> entry.getKey().length() * entry.getValue())
        .sum();
  }

  private static long particles() {
    Particle[] all = new Particle[1000];
    for (int i = 0; i < all.length; i++) {
      all[i] = new Particle();
      all[i].x = i;
      all[i].y = 1000L - i;
      all[i].dx = 1L + i % 7;
      all[i].dy = 1L + i % 5;
    }
    for (int step = 0; step < 1000; step++) {
      for (Particle p : all) {
        p.x += p.dx;
        p.y += p.dy;
        p.dx = p.x < 0 || p.x > 1000 ? -p.dx : p.dx;
        p.dy = p.y < 0 || p.y > 1000 ? -p.dy : p.dy;
      }
    }
    return Arrays.stream(all).mapToLong(p -> p.x + p.y).sum();
  }

  private static long oneRound(long k) {
    return LongStream.range(0, 10_000)
        .mapToObj(n -> n * (k + 7919) % 10_007)
        .filter(n -> n % 2 == 0)
        .sorted(Comparator.reverseOrder())
        .reduce(0L, (sum, n) -> (sum * 31 + n) % 1_000_003);
  }
}
