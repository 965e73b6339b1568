package dev.dover.trace.recorder;

import dev.dover.dispatch.Generic;
import dev.dover.eval.Closure;
import dev.dover.eval.Frame;
import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.runtime.Instance;
import dev.dover.trace.model.Datum;
import dev.dover.trace.model.Texts;
import dev.dover.trace.model.Thing;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The recorder's copy of the frames and objects that the run has met. Built-ins change data without
 * saying so, and older data is met late, so the copy is kept true by comparing it with the real
 * thing and noting the differences in the journal.
 */
final class Heap {
  /** How many objects one step may add or compare. The rest of a longer list is left out. */
  private static final int OBJECTS_PER_STEP = 1000;

  private static final int MAX_THINGS = 400_000;

  private final Machine machine;
  private final Journal journal;
  private final Anatomy anatomy;
  private final IdentityHashMap<Object, Draft> known = new IdentityHashMap<>();

  /** For each string or host object, which is written in place, the drafts that show it. */
  private final Map<Object, Set<Draft>> showing = new HashMap<>();

  /** Older frames that have been met, and whose variables are still to be read. */
  private final Deque<Draft> unread = new ArrayDeque<>();

  private final Set<Draft> running = new LinkedHashSet<>();
  private final Map<Draft, Closure> soleMethods = new HashMap<>();

  /** The step at which the traced call began: whatever is older appears there. */
  private int beginning;

  private @Nullable Frame skipped;

  Heap(Machine machine, Journal journal, Anatomy anatomy) {
    this.machine = machine;
    this.journal = journal;
    this.anatomy = anatomy;
  }

  /** Notes that unwatched code may have run, so that everything is compared when next met. */
  void begin() {
    beginning = journal.now();
    running.clear();
    var survey = new Survey(beginning, false);
    survey.compare(journal.global);
    survey.finish();
  }

  /** Treats a frame as if it were its parent. */
  void skip(Frame frame) {
    skipped = frame;
  }

  private Frame shown(Frame frame) {
    Frame shown = Anatomy.shown(frame);
    return shown.equals(skipped) ? Anatomy.shown(shown.parent) : shown;
  }

  /** The nearest frame that diagrams show, which is added if it is older than the trace. */
  Draft frame(Frame frame) {
    Frame shown = shown(frame);
    Draft draft = shown.isGlobal() ? journal.global : known.get(shown);
    if (draft == null || (draft.checked < beginning && !shown.isGlobal())) {
      var survey = new Survey(beginning, false);
      draft = survey.frame(shown);
      survey.finish();
    }
    return draft;
  }

  /** Adds a frame that has just been made. */
  Draft add(Frame frame, String title) {
    Draft parent = frame(frame.parent);
    Draft draft = remember(frame, Thing.Kind.FRAME, journal.now());
    draft.link = parent;
    draft.title = title;
    var survey = new Survey(journal.now(), false);
    survey.compare(draft);
    survey.finish();
    return draft;
  }

  /** Notes what a variable holds from the next step on. */
  void assign(Draft frame, String name, Object value) {
    var survey = new Survey(journal.now(), false);
    survey.store(frame, Texts.visible(name), value);
    survey.finish();
  }

  /** Notes a global that has held its value since before the traced call, unless it is known. */
  void noticeGlobal(String name, Object value) {
    boolean isNew = !journal.global.cells.containsKey(Texts.visible(name));
    var survey = new Survey(isNew ? beginning : journal.now(), false);
    survey.store(journal.global, Texts.visible(name), value);
    survey.finish();
  }

  /** Adds a closure that has just been made. */
  void add(Closure closure) {
    var survey = new Survey(journal.now(), false);
    survey.datum(closure);
    survey.finish();
  }

  @Nullable Draft find(Object value) {
    return known.get(value);
  }

  /** Notes that the evaluator holds a value at the next step. */
  void touch(Object value) {
    Draft draft = known.get(value);
    if (draft != null) {
      draft.lastUsed = Math.max(draft.lastUsed, journal.now());
    }
  }

  /** Looks for what a built-in did to its arguments and, if {@code deeply}, to their parts. */
  void compare(Object[] arguments, boolean deeply) {
    var survey = new Survey(journal.now(), deeply);
    for (Object argument : arguments) {
      Draft draft = known.get(argument);
      if (draft != null) {
        survey.enqueue(draft);
      }
      if (deeply) {
        for (Object shared : Anatomy.sharedParts(argument)) {
          showing.getOrDefault(shared, Set.of()).forEach(survey::enqueue);
        }
      }
    }
    survey.finish();
  }

  /** A generator changes state by itself while it runs. */
  void compareRunningGenerators() {
    if (!running.isEmpty()) {
      var survey = new Survey(journal.now(), false);
      running.forEach(survey::enqueue);
      survey.finish();
    }
  }

  /** A generic function that only ever had one method is drawn as the course draws a method. */
  void finish() {
    soleMethods.forEach(
        (draft, method) -> {
          draft.kind = Thing.Kind.CLOSURE;
          draft.code = anatomy.code(method);
        });
  }

  private Map<String, Object> knownGlobals() {
    var values = new LinkedHashMap<String, Object>();
    journal.global.cells.forEach(
        (name, content) -> {
          Object value = machine.globals.get(name).value;
          values.put(name, value == null ? content.value() : value);
        });
    return values;
  }

  private void watch(Object part, Draft holder) {
    showing.computeIfAbsent(part, key -> new LinkedHashSet<>()).add(holder);
  }

  private Draft remember(Object original, Thing.Kind kind, int born) {
    Draft draft = journal.draft(original, kind, born);
    draft.checked = beginning;
    draft.lastUsed = journal.now();
    known.put(original, draft);
    return draft;
  }

  /** One walk over some data, without recursion, whose findings all go to one step. */
  private final class Survey {
    private final int step;
    private final boolean deeply;
    private final Deque<Draft> queue = new ArrayDeque<>(2);
    private final Set<Draft> seen = Collections.newSetFromMap(new IdentityHashMap<>(2));

    Survey(int step, boolean deeply) {
      this.step = step;
      this.deeply = deeply;
    }

    void enqueue(Draft draft) {
      if (seen.size() < OBJECTS_PER_STEP && seen.add(draft)) {
        queue.add(draft);
      }
    }

    void finish() {
      while (!queue.isEmpty()) {
        compare(queue.remove());
      }
      if (!unread.isEmpty()) {
        var earlier = new Survey(beginning, false);
        while (!unread.isEmpty() || !earlier.queue.isEmpty()) {
          earlier.compare((unread.isEmpty() ? earlier.queue : unread).remove());
        }
      }
    }

    Draft frame(Frame frame) {
      var older = new ArrayDeque<Frame>();
      Frame next = shown(frame);
      for (; !next.isGlobal() && !known.containsKey(next); next = shown(next.parent)) {
        older.push(next);
      }
      Draft draft = known.getOrDefault(next, journal.global);
      for (Draft stale = draft;
          stale.link != null && stale.checked < beginning;
          stale = stale.link) {
        stale.checked = beginning;
        unread.add(stale);
      }
      for (Frame each : older) {
        Draft parent = draft;
        draft = remember(each, Thing.Kind.FRAME, Math.max(beginning, parent.born));
        draft.link = parent;
        draft.title = Anatomy.title(each.layout);
        unread.add(draft);
      }
      return draft;
    }

    Datum datum(Object value) {
      if (value instanceof Frame frame) {
        return Datum.pointerTo(frame(frame).number);
      }
      Draft draft = known.get(value);
      if (draft == null) {
        Thing.Kind kind = Anatomy.kind(value);
        if (kind == null) {
          return Datum.of(anatomy.inPlace(value));
        } else if (seen.size() >= OBJECTS_PER_STEP || journal.drafts.size() >= MAX_THINGS) {
          return Datum.OMITTED;
        }
        draft = remember(value, kind, step);
        anatomy.describe(value, draft);
        if (value instanceof Closure closure) {
          draft.link = frame(closure.frame);
        }
        enqueue(draft);
      } else if (deeply || draft.checked < beginning) {
        enqueue(draft);
      }
      return Datum.pointerTo(draft.number);
    }

    void compare(Draft draft) {
      draft.checked = beginning;
      if (draft.original instanceof Closure closure) {
        frame(closure.frame);
      }
      Map<String, Object> contents =
          draft.number == Thing.GLOBAL ? knownGlobals() : anatomy.contents(draft.original);
      if (draft.original instanceof Instance) {
        Anatomy.sharedParts(draft.original).forEach(part -> watch(part, draft));
      }
      if (draft.original instanceof Generic generic) {
        noteMethods(draft, generic);
      } else if (draft.original instanceof Generator generator) {
        running.remove(draft);
        if (generator.state() == Generator.State.RUNNING) {
          running.add(draft);
        }
      }
      if (!contents.keySet().containsAll(draft.cells.keySet())) {
        for (String name : List.copyOf(draft.cells.keySet())) {
          if (!contents.containsKey(name)) {
            draft.cells.remove(name);
            journal.change(step, draft, name, null);
          }
        }
      }
      contents.forEach((name, value) -> store(draft, name, value));
    }

    private void noteMethods(Draft draft, Generic generic) {
      List<Closure> methods = Anatomy.methods(generic);
      if (methods.size() == 1 && draft.born == step && draft.cells.isEmpty()) {
        soleMethods.put(draft, methods.get(0));
        draft.link = frame(methods.get(0).frame);
      } else if (soleMethods.containsKey(draft)
          && !methods.equals(List.of(soleMethods.get(draft)))) {
        soleMethods.remove(draft);
        draft.link = null;
      }
      for (Closure method : methods) {
        Draft closure = known.get(method);
        if (closure != null) {
          closure.absorbed = true;
        }
      }
    }

    void store(Draft holder, String name, Object value) {
      Draft.Content old = holder.cells.get(name);
      boolean same = old != null && old.value().equals(value);
      if (old != null && same && !old.datum().isPointer() && !Anatomy.changesInPlace(value)) {
        return;
      }
      Datum datum = datum(value);
      if (old == null || !old.datum().equals(datum)) {
        journal.change(step, holder, name, datum);
      }
      holder.cells.put(name, new Draft.Content(value, datum));
      if (!datum.isPointer() && Anatomy.changesInPlace(value)) {
        watch(value, holder);
      }
    }
  }
}
