package dev.dover.trace;

import dev.dover.Context;
import dev.dover.Script;
import dev.dover.trace.format.StoredTraceReader;
import dev.dover.trace.model.History;
import dev.dover.trace.model.Rule;
import dev.dover.trace.model.Run;
import dev.dover.trace.model.Step;
import java.util.List;
import java.util.function.Function;

/** Makes traces for tests, and looks inside them by way of their stored form. */
final class Traces {
  static final String FARE =
      """
      (define-method fare (miles)
        (bind ((rate 2)
               (cost (method (n) (* n rate))))
          (set! rate (+ rate miles))
          (bind ((rate 10))
            (cost rate))))
      """;

  private Traces() {}

  static Trace of(String program, String expression) {
    return of(program, expression, Tracer::on);
  }

  static Trace of(String program, String expression, Function<Context, Tracer> tracers) {
    try (Context context = Context.builder().output(new StringBuilder()).build()) {
      Tracer tracer = tracers.apply(context);
      context.eval(Script.parse("program.dyl", program));
      return tracer.record(Script.parse("<expression>", expression));
    }
  }

  static Run run(Trace trace) {
    return StoredTraceReader.read(trace.json()).get(0);
  }

  static List<String> parents(Trace trace) {
    Run run = run(trace);
    return run.framesAt(run.lastStep()).stream()
        .map(i -> run.thing(run.thing(i).link()).id())
        .toList();
  }

  static List<String> living(Trace trace) {
    var history = new History(run(trace));
    Run run = history.run();
    return run.framesAt(run.lastStep()).stream()
        .filter(frame -> history.death(frame) > run.lastStep())
        .map(frame -> run.thing(frame).id())
        .toList();
  }

  static List<Step> steps(Trace trace, Rule rule) {
    return run(trace).steps().stream().filter(step -> step.rule() == rule).toList();
  }
}
