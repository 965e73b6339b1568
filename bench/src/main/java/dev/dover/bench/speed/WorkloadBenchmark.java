package dev.dover.bench.speed;

import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One workload in one language. */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class WorkloadBenchmark {
  @Param public Language language;
  @Param public Workload workload;
  private Callable<Number> bench;

  @Setup
  public void load() throws javax.script.ScriptException {
    bench = language.load(workload);
  }

  @Benchmark
  public void run() throws Exception {
    workload.check(language, bench.call().longValue());
  }
}
