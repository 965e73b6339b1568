package dev.dover.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs every workload in every language, or in those named, and prints times and ratios. Each
 * language gets one JVM, which runs all the workloads before any is timed: a lone program would
 * flatter an interpreter.
 */
public final class Speed {
  private static final String CHILD = "--in-this-jvm";
  private static final int ITERATION_MILLISECONDS = 300;

  /** A program that takes this long is timed only once. */
  private static final int SLOW_SECONDS = 2;

  private Speed() {}

  public static void main(String[] arguments) throws Exception {
    if (arguments.length == 2 && arguments[0].equals(CHILD)) {
      measure(Language.valueOf(arguments[1]));
      return;
    }
    Map<Language, double[]> times = new EnumMap<>(Language.class);
    List<String> named =
        Arrays.stream(arguments).map(name -> name.toUpperCase(Locale.ROOT)).toList();
    for (Language language : Language.values()) {
      if (named.isEmpty() || language == Language.DOVER || named.contains(language.name())) {
        System.err.println("measuring " + language.title);
        times.put(language, inChild(language));
      }
    }
    System.out.print(new SpeedTable(times));
  }

  /** JMH's options for mean times in this JVM. */
  static ChainedOptionsBuilder options(Class<?> benchmark, TimeUnit unit) {
    return new OptionsBuilder()
        .include(benchmark.getSimpleName())
        .mode(Mode.AverageTime)
        .timeUnit(unit)
        .forks(0)
        .warmupIterations(1)
        .warmupTime(TimeValue.seconds(2))
        .measurementIterations(3)
        .measurementTime(TimeValue.milliseconds(ITERATION_MILLISECONDS))
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  static double median(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }

  private static void measure(Language language) throws Exception {
    Set<Workload> slow = new HashSet<>();
    for (Workload workload : Workload.values()) {
      Callable<Number> bench = language.load(workload);
      long start = System.nanoTime();
      workload.check(language, bench.call().longValue());
      if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(SLOW_SECONDS)) {
        slow.add(workload);
      }
    }
    for (Workload workload : Workload.values()) {
      System.out.println(time(language, workload, slow.contains(workload) ? 1 : 3));
    }
  }

  private static double time(Language language, Workload workload, int iterations)
      throws RunnerException {
    ChainedOptionsBuilder options =
        options(WorkloadBenchmark.class, TimeUnit.MILLISECONDS)
            .measurementIterations(iterations)
            .param("language", language.name())
            .param("workload", workload.name());
    return median(new Runner(options.build()).runSingle());
  }

  private static double[] inChild(Language language) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process child =
        new ProcessBuilder(
                java,
                // A fixed heap keeps the cost of first touching memory out of the times.
                "-Xms512m",
                "-Xmx512m",
                "-XX:+AlwaysPreTouch",
                "-cp",
                System.getProperty("java.class.path"),
                Speed.class.getName(),
                CHILD,
                language.name())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    double[] times = child.inputReader().lines().mapToDouble(Double::parseDouble).toArray();
    if (child.waitFor() != 0) {
      throw new IllegalStateException(language.title + " failed");
    }
    return times;
  }
}
