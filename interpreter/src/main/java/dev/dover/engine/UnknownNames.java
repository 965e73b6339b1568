package dev.dover.engine;

import dev.dover.analysis.SpecialForms;
import dev.dover.eval.Documentation;
import dev.dover.runtime.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out what someone meant by a name that is not defined. */
public final class UnknownNames {
  private static final Map<String, String> SCHEME_HABITS =
      Map.ofEntries(
          Map.entry("let", "(bind ((x 1)) ...)"),
          Map.entry("let*", "(bind ((x 1) (y x)) ...), which is sequential already"),
          Map.entry("letrec", "(bind-methods ((f (x) ...)) ...)"),
          Map.entry("labels", "(bind-methods ((f (x) ...)) ...)"),
          Map.entry("let-values", "(bind ((q r (floor/ 7 2))) ...)"),
          Map.entry("lambda", "(method (x) ...)"),
          Map.entry("\u03bb", "(method (x) ...)"),
          Map.entry("defun", "(define-method name (x) ...)"),
          Map.entry("define-syntax", "(define-macro (name x) ...)"),
          Map.entry("set-car!", "(head-setter value pair), with the value first"),
          Map.entry("set-cdr!", "(tail-setter value pair), with the value first"),
          Map.entry("setq", "(set! x value)"),
          Map.entry("setf", "(set! x value)"),
          Map.entry("progn", "(begin ...)"),
          Map.entry("display", "(princ x), or (print x) to end the line too"),
          Map.entry("write", "(print x)"),
          Map.entry("eq?", "(id? a b)"),
          Map.entry("eqv?", "(id? a b)"),
          Map.entry("equal?", "(= a b)"),
          Map.entry("nil", "'() for the empty list, and #f for false"),
          Map.entry("null", "'()"),
          Map.entry("true", "#t"),
          Map.entry("false", "#f"),
          Map.entry("cadr", "(second list)"),
          Map.entry("caddr", "(third list)"),
          Map.entry("cddr", "(tail (tail list))"),
          Map.entry("append", "(concatenate a b)"),
          Map.entry("string-append", "(concatenate a b)"),
          Map.entry("string-length", "(size string)"),
          Map.entry("string-ref", "(element string i)"),
          Map.entry("list-ref", "(element list i)"),
          Map.entry("member", "(member? x list)"),
          Map.entry("memq", "(member? x list)"),
          Map.entry("make-vector", "(make <vector> size: n fill: x)"),
          Map.entry("vector-ref", "(element vector i)"),
          Map.entry("vector-set!", "(set! (element vector i) value)"),
          Map.entry("vector-length", "(size vector)"),
          Map.entry("foldl", "(reduce f initial list)"),
          Map.entry("fold", "(reduce f initial list)"),
          Map.entry("add1", "(inc n)"),
          Map.entry("sub1", "(dec n)"),
          Map.entry("pair?", "(instance? x <pair>)"),
          Map.entry("list?", "(instance? x <list>)"),
          Map.entry("number?", "(instance? x <number>)"),
          Map.entry("symbol?", "(instance? x <symbol>)"),
          Map.entry("string?", "(instance? x <string>)"),
          Map.entry("procedure?", "(instance? x <function>)"),
          Map.entry("call/cc", "(bind-exit (exit) ...)"),
          Map.entry("call-with-current-continuation", "(bind-exit (exit) ...)"));

  private UnknownNames() {}

  /** Hints for a name that is not among the known ones. */
  public static List<String> hints(Engine engine, String name, Set<String> known, boolean infix) {
    if (SpecialForms.isForm(name) && !infix) {
      return List.of(
          name + " is a form, not a value: it only works right after an opening parenthesis");
    }
    if (name.equals("unquote") || name.equals("unquote-splicing")) {
      return List.of("a comma only works inside a backquote; separate arguments with spaces");
    }
    if (name.equals("next-method")) {
      return List.of("next-method only exists inside a method");
    }
    List<String> hints = new ArrayList<>();
    String dylan = infix ? null : SCHEME_HABITS.get(name);
    if (dylan != null) {
      hints.add("in Dylan, write " + dylan);
    }
    if (infix) {
      hints.addAll(InfixHabits.hints(name, known));
    }
    Set<String> libraries = new LinkedHashSet<>();
    for (Documentation entry : engine.host().documentation(true)) {
      if (entry.name().equals(name) && !known.contains(name)) {
        libraries.add(entry.topic());
      }
    }
    for (String library : libraries) {
      hints.add(
          "the library "
              + library
              + " has it: start with "
              + (infix ? "use(" + library + ");" : "(use " + library + ")"));
    }
    if (name.endsWith("-setter")
        && known.contains(name.substring(0, name.length() - "-setter".length()))) {
      hints.add(
          name.substring(0, name.length() - "-setter".length()) + " can be read here, but not set");
    }
    return hints.isEmpty() ? Spelling.didYouMean(name, known) : hints;
  }
}
