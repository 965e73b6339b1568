package dev.dover.grammar;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Infix programs are written for a compiler, so they use classes and functions that are defined
 * further down. This moves such a definition up to the first form that needs it. Only definitions
 * that have no effect but to define are moved, and only when their name has no definition yet.
 */
public final class DefinitionOrder {
  private static final int LONGEST_CHAIN_OF_NEEDS = 200;

  private final List<Syntax> ordered = new ArrayList<>();
  private final Map<String, List<TopLevelForm>> definers = new HashMap<>();
  private final Map<String, List<TopLevelForm>> methodsOn = new HashMap<>();
  private final Set<String> defined = new HashSet<>();
  private final Set<String> moved = new HashSet<>();
  private final Set<String> followed = new HashSet<>();

  /** How many definitions could still move up; in most programs, none when the code starts. */
  private int movable;

  private DefinitionOrder() {}

  /** Orders the top-level forms of one infix program, which may come from several files. */
  public static List<Syntax> arrange(List<Syntax> program) {
    DefinitionOrder order = new DefinitionOrder();
    List<TopLevelForm> forms =
        program.stream().map(TopLevelForm::new).filter(form -> !form.isAnnouncement()).toList();
    forms.forEach(order::index);
    order.announce(forms);
    for (TopLevelForm form : forms) {
      if (!form.placed) {
        form.tried = true;
        form.waiting = true;
        order.provideFor(form, 0);
        if (order.movable > 0 && form.runsCode()) {
          order.provideForCode(form);
        }
        order.place(form);
      }
    }
    return List.copyOf(order.ordered);
  }

  /**
   * Opens the program with {@code (#%announce (name kind)…)}, so that the analyser knows its
   * functions before it meets them. Those of one kind, other than 0, declare the same results.
   */
  private void announce(List<TopLevelForm> forms) {
    Map<String, Long> kindOfResults = new HashMap<>(Map.of("", 0L));
    Map<String, Long> kinds = new LinkedHashMap<>();
    for (TopLevelForm form : forms) {
      long next = kindOfResults.size();
      long kind = kindOfResults.computeIfAbsent(form.declaredResults(), results -> next);
      form.defines().forEach(name -> kinds.merge(name, kind, (a, b) -> a.equals(b) ? a : 0L));
    }
    kinds.remove("");
    if (forms.size() > 1 && !kinds.isEmpty()) {
      Span start = new Span(forms.get(0).syntax.span().source(), 0, 0);
      List<Syntax> entries = new ArrayList<>();
      kinds.forEach(
          (name, kind) ->
              entries.add(
                  Lowering.group(
                      start, new Syntax.Name(name, start), new Syntax.Constant(kind, start))));
      ordered.add(Lowering.form("announce", start, entries));
    }
  }

  private void index(TopLevelForm form) {
    movable += form.isMovable() ? 1 : 0;
    for (String name : form.defines()) {
      definers.computeIfAbsent(name, key -> new ArrayList<>()).add(form);
    }
    if (form.isMethod()) {
      for (String type : form.needs()) {
        methodsOn.computeIfAbsent(type, key -> new ArrayList<>()).add(form);
      }
    }
  }

  /** Places what a definition evaluates when it is made. False if something cannot be moved. */
  private boolean provideFor(TopLevelForm form, int depth) {
    boolean provided = true;
    for (String name : form.needs()) {
      List<TopLevelForm> candidates = definers.get(name);
      if (candidates == null || defined.contains(name) || candidates.get(0).equals(form)) {
        continue;
      }
      TopLevelForm first = candidates.get(0);
      if (first.waiting && first.isClass() && first.defines().get(0).equals(name)) {
        // Classes may mention each other, so one is made empty first and filled in later.
        Syntax className = new Syntax.Name(name, first.syntax.span());
        ordered.add(Lowering.form("declare-class", className.span(), className));
        defined.add(name);
      } else {
        provided &= first.waiting || move(first, depth + 1);
      }
    }
    return provided;
  }

  /** Places whatever running a form might call, as far as the names in the code show. */
  private void provideForCode(TopLevelForm form) {
    Deque<String> names = new ArrayDeque<>(form.mentions());
    while (!names.isEmpty()) {
      String name = names.pop();
      if (!followed.add(name)) {
        continue;
      }
      List<TopLevelForm> related = new ArrayList<>(definers.getOrDefault(name, List.of()));
      boolean missing = moved.contains(name) || (!related.isEmpty() && !defined.contains(name));
      if (missing) {
        related.addAll(methodsOn.getOrDefault(name, List.of()));
      }
      for (TopLevelForm definition : related) {
        if ((definition.placed || (missing && move(definition, 0))) && !definition.followed) {
          definition.followed = true;
          names.addAll(definition.mentions());
        }
      }
    }
  }

  private boolean move(TopLevelForm form, int depth) {
    if (!form.tried && form.isMovable() && depth < LONGEST_CHAIN_OF_NEEDS) {
      form.tried = true;
      form.waiting = true;
      if (provideFor(form, depth)) {
        place(form);
        moved.addAll(form.defines());
      }
      form.waiting = false;
    }
    return form.placed;
  }

  private void place(TopLevelForm form) {
    movable -= form.isMovable() ? 1 : 0;
    form.placed = true;
    form.waiting = false;
    ordered.add(form.syntax);
    defined.addAll(form.defines());
  }
}
