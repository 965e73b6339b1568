package dev.dover.trace.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Writes a recorded value as the REPL would have written it at a given step. */
public final class DatumPrinter {
  private static final int MAX_DEPTH = 100;

  private final History history;
  private final int step;
  private final int maxLength;
  private final Set<Integer> open = new HashSet<>();
  private final Set<Integer> circular = new HashSet<>();
  private final Map<Integer, Integer> labels = new HashMap<>();
  private final StringBuilder out = new StringBuilder();

  private DatumPrinter(History history, int step, int maxLength) {
    this.history = history;
    this.step = step;
    this.maxLength = maxLength;
  }

  public static String print(History history, Datum value, int step, int maxLength) {
    if (!value.isPointer()) {
      return Texts.clip(value.text(), maxLength);
    }
    var printer = new DatumPrinter(history, step, maxLength);
    printer.write(value, 0);
    if (!printer.circular.isEmpty()) {
      // The first pass found which things need labels.
      printer.out.setLength(0);
      printer.labels.clear();
      printer.write(value, 0);
    }
    return Texts.clip(printer.out.toString(), maxLength);
  }

  private void write(Datum value, int depth) {
    int index = value.target();
    if (!value.isPointer()) {
      out.append(value.text());
    } else if (depth > MAX_DEPTH || out.length() > maxLength) {
      out.append('…');
    } else if (labels.containsKey(index)) {
      out.append('#').append(labels.get(index)).append('#');
    } else if (open.contains(index)) {
      circular.add(index);
    } else {
      if (circular.contains(index)) {
        out.append('#').append(labels.size()).append('=');
        labels.put(index, labels.size());
      }
      Thing thing = history.run().thing(index);
      switch (thing.kind()) {
        case PAIR -> writeList(index, depth);
        case VECTOR, INSTANCE, TABLE -> writeCells(index, depth);
        case FRAME -> out.append(thing.id());
        default -> out.append(thing.printed());
      }
    }
  }

  private void writeList(int first, int depth) {
    var spine = new HashSet<Integer>();
    out.append(history.run().infix() ? "#(" : "(");
    Datum rest = Datum.pointerTo(first);
    do {
      int pair = rest.target();
      out.append(pair == first ? "" : separator());
      spine.add(pair);
      open.add(pair);
      write(part(pair, Cell.HEAD), depth + 1);
      rest = part(pair, Cell.TAIL);
    } while (continuesList(rest));
    if (rest.equals(Datum.OMITTED)) {
      out.append(" …");
    } else if (!rest.isEmptyList()) {
      out.append(" . ");
      write(rest, depth + 1);
    }
    out.append(')');
    spine.forEach(open::remove);
  }

  private boolean continuesList(Datum rest) {
    return rest.isPointer()
        && history.run().thing(rest.target()).kind() == Thing.Kind.PAIR
        && !open.contains(rest.target())
        && !circular.contains(rest.target())
        && out.length() <= maxLength;
  }

  private Datum part(int pair, String name) {
    Datum value = history.valueAt(new Cell(pair, name), step);
    return value == null ? Datum.OMITTED : value;
  }

  private String separator() {
    return history.run().infix() ? ", " : " ";
  }

  private void writeCells(int index, int depth) {
    Thing thing = history.run().thing(index);
    boolean labelled = thing.printed().startsWith("#<");
    open.add(index);
    out.append(thing.printed());
    String before = labelled ? " " : "";
    for (Map.Entry<String, Datum> cell : history.contents(index, step).entrySet()) {
      out.append(before);
      if (thing.kind() != Thing.Kind.VECTOR && !cell.getKey().equals(Cell.REST)) {
        out.append(cell.getKey()).append(thing.kind() == Thing.Kind.TABLE ? " => " : ": ");
      }
      write(cell.getValue(), depth + 1);
      before =
          switch (thing.kind()) {
            case TABLE -> ", ";
            case VECTOR -> separator();
            default -> " ";
          };
    }
    out.append(labelled ? '>' : history.run().infix() ? ']' : ')');
    open.remove(index);
  }
}
