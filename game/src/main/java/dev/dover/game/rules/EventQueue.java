package dev.dover.game.rules;

import dev.dover.EvalException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A binary heap of events, earliest first. The root is at index 1 and the children of i are at 2i
 * and 2i + 1, because scripts see the count at index 0.
 */
public final class EventQueue {
  private static final int MAX_EVENTS = 1 << 20;

  private @Nullable Event[] slots = new Event[16];
  private int count;

  public int count() {
    return count;
  }

  /** Changes the count alone, as a script's own heap functions do. */
  public void setCount(long newCount) {
    if (newCount < 0 || newCount > count + 1) {
      throw new EvalException(
          "the count of this queue can be set from 0 to " + (count + 1) + ", not to " + newCount);
    }
    makeRoom((int) newCount);
    count = (int) newCount;
  }

  /** What is at this index, which may lie past the count. */
  public @Nullable Event slot(long index) {
    return index > 0 && index < slots.length ? slots[(int) index] : null;
  }

  /** Writes one slot, anywhere up to just past the last event. */
  public void setSlot(long index, @Nullable Event event) {
    if (index < 1 || index > count + 1) {
      throw new EvalException(
          "index " + index + " is outside the queue: events go from 1 to " + (count + 1));
    }
    makeRoom((int) index);
    slots[(int) index] = event;
    // A copy left just past the end must not hide the one that is in the heap.
    if (event != null && (index <= count || !contains(event))) {
      event.index = (int) index;
    }
  }

  public List<Event> events() {
    List<Event> events = new ArrayList<>(count);
    for (int i = 1; i <= count; i++) {
      if (slots[i] != null) {
        events.add(slots[i]);
      }
    }
    return events;
  }

  boolean contains(@Nullable Event event) {
    return event != null && event.index <= count && slots[event.index] == event;
  }

  public void insert(Event event, Rules rules) {
    setCount(count + 1L);
    put(count, event);
    rules.pushUp(this, count);
  }

  public Event extractMin(Rules rules) {
    if (count == 0) {
      throw new EvalException("the queue is empty", "(index queue 0) is the number of events");
    }
    Event first = at(1);
    removeAt(1, rules);
    return first;
  }

  /** Removes the events of this very target, and not those of one that is merely like it. */
  public void removeAll(@Nullable Object target, Rules rules) {
    for (Event event : eventsOf(target)) {
      remove(event, rules);
    }
  }

  private List<Event> eventsOf(@Nullable Object target) {
    List<Event> found = new ArrayList<>(2);
    for (int i = 1; i <= count; i++) {
      if (Objects.equals(at(i).target(), target)) {
        found.add(at(i));
      }
    }
    return found;
  }

  void remove(Event event, Rules rules) {
    // The remembered index is stale only if a script put the event in twice, or in two queues.
    int index = contains(event) ? event.index : Arrays.asList(slots).indexOf(event);
    if (index >= 1 && index <= count) {
      removeAt(index, rules);
    }
  }

  /** The last event fills the hole. It may belong either above or below it. */
  private void removeAt(int index, Rules rules) {
    Event last = at(count);
    slots[count--] = null;
    if (index <= count) {
      put(index, last);
      if (index > 1 && last.isBefore(at(index / 2))) {
        rules.pushUp(this, index);
      } else {
        rules.pushDown(this, index);
      }
    }
  }

  /** Like pushDown, does nothing just past the end, where removing the last event leaves a hole. */
  public void pushUp(long index) {
    if (index == count + 1) {
      return;
    }
    for (int i = checked(index); i > 1 && at(i).isBefore(at(i / 2)); i /= 2) {
      swap(i, i / 2);
    }
  }

  public void pushDown(long index) {
    int i = index == count + 1 ? count + 1 : checked(index);
    while (2 * i <= count) {
      int child = 2 * i < count && at(2 * i + 1).isBefore(at(2 * i)) ? 2 * i + 1 : 2 * i;
      if (!at(child).isBefore(at(i))) {
        return;
      }
      swap(i, child);
      i = child;
    }
  }

  void clear() {
    Arrays.fill(slots, null);
    count = 0;
  }

  private int checked(long index) {
    if (index < 1 || index > count) {
      throw new EvalException(
          "index " + index + " is outside the queue, whose events go from 1 to " + count);
    }
    return (int) index;
  }

  private Event at(int index) {
    Event event = slots[index];
    if (event == null) {
      throw new EvalException(
          "the queue's count is " + count + ", but it has no event at index " + index);
    }
    return event;
  }

  private void swap(int i, int j) {
    Event moved = at(i);
    put(i, at(j));
    put(j, moved);
  }

  private void put(int index, Event event) {
    slots[index] = event;
    event.index = index;
  }

  private void makeRoom(int index) {
    if (index > MAX_EVENTS) {
      throw new EvalException("a queue holds at most " + MAX_EVENTS + " events");
    }
    if (index >= slots.length) {
      slots = Arrays.copyOf(slots, 2 * index);
    }
  }
}
