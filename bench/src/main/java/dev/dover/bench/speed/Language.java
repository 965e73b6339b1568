package dev.dover.bench.speed;

import clojure.java.api.Clojure;
import clojure.lang.IFn;
import dev.dover.Context;
import dev.dover.Tier;
import groovy.lang.GroovyShell;
import java.util.concurrent.Callable;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.lib.jse.JsePlatform;
import org.mozilla.javascript.Scriptable;
import org.openjdk.nashorn.api.scripting.NashornScriptEngineFactory;

/** The contestants. Dover runs with its step and memory limits on; the others have none. */
public enum Language {
  DOVER("Dover"),
  EVALUATOR("Dover, evaluator only"),
  JAVA("plain Java"),
  CLOJURE("Clojure"),
  NASHORN("Nashorn"),
  GROOVY("Groovy"),
  RHINO("Rhino, compiled"),
  LUAJ("LuaJ, interpreted");

  private static final long MAX_STEPS = 1_000_000_000;
  private static final long MAX_MEMORY = 64 << 20;

  final String title;

  Language(String title) {
    this.title = title;
  }

  boolean isScriptingPeer() {
    return this != DOVER && this != EVALUATOR && this != JAVA;
  }

  /** Loads a workload, and gives its {@code bench} function. */
  Callable<Number> load(Workload workload) throws ScriptException {
    return switch (this) {
      case DOVER -> dover(workload, Tier.AUTO);
      case EVALUATOR -> dover(workload, Tier.INTERPRET);
      case JAVA -> () -> PlainJava.run(workload);
      case CLOJURE -> clojure(workload);
      case NASHORN -> nashorn(workload);
      case GROOVY -> groovy(workload);
      case RHINO -> rhino(workload);
      case LUAJ -> lua(workload);
    };
  }

  private static Callable<Number> dover(Workload workload, Tier tier) {
    Context context =
        Context.builder().tier(tier).maxSteps(MAX_STEPS).maxMemory(MAX_MEMORY).build();
    context.eval(workload.source("dylan", "dyl"));
    return () -> context.call("bench").asLong();
  }

  private static Callable<Number> clojure(Workload workload) {
    String namespace = "bench-" + workload.title();
    Clojure.var("clojure.core", "load-string")
        .invoke(
            "(binding [*ns* *ns*] (load-string "
                + Clojure.var("clojure.core", "pr-str")
                    .invoke("(ns " + namespace + ")" + workload.source("clojure", "clj"))
                + "))");
    IFn bench = Clojure.var(namespace, "bench");
    return () -> (Number) bench.invoke();
  }

  private static Callable<Number> nashorn(Workload workload) throws ScriptException {
    ScriptEngine engine = new NashornScriptEngineFactory().getScriptEngine();
    engine.eval(workload.source("javascript", "js"));
    return () -> (Number) ((Invocable) engine).invokeFunction("bench");
  }

  private static Callable<Number> groovy(Workload workload) {
    groovy.lang.Script script = new GroovyShell().parse(workload.source("groovy", "groovy"));
    return () -> (Number) script.invokeMethod("bench", new Object[0]);
  }

  private static Callable<Number> rhino(Workload workload) {
    Scriptable scope;
    try (org.mozilla.javascript.Context rhino = org.mozilla.javascript.Context.enter()) {
      scope = rhino.initStandardObjects();
      rhino.evaluateString(scope, workload.source("javascript", "js"), workload.title(), 1, null);
    }
    org.mozilla.javascript.Function bench =
        (org.mozilla.javascript.Function) scope.get("bench", scope);
    return () -> {
      try (org.mozilla.javascript.Context rhino = org.mozilla.javascript.Context.enter()) {
        return (Number) bench.call(rhino, scope, scope, new Object[0]);
      }
    };
  }

  private static Callable<Number> lua(Workload workload) {
    Globals globals = JsePlatform.standardGlobals();
    globals.load(workload.source("lua", "lua")).call();
    LuaValue bench = globals.get("bench");
    return () -> bench.call().todouble();
  }
}
