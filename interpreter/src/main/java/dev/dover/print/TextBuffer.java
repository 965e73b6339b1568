package dev.dover.print;

import dev.dover.runtime.Budget;
import dev.dover.runtime.Census;
import dev.dover.runtime.HeapObject;
import dev.dover.runtime.Sizes;

/** Text that is being gathered, and that counts against the memory limit as it grows. */
public final class TextBuffer extends HeapObject implements Appendable {
  private final Budget budget;
  private final StringBuilder text = new StringBuilder();

  public TextBuffer(Budget budget) {
    this.budget = budget;
  }

  public void add(String more) {
    budget.allocate((long) Sizes.CHARACTER * more.length());
    text.append(more);
  }

  @Override
  public TextBuffer append(CharSequence more) {
    add(more.toString());
    return this;
  }

  @Override
  public TextBuffer append(CharSequence more, int start, int end) {
    return append(more.subSequence(start, end));
  }

  @Override
  public TextBuffer append(char more) {
    return append(String.valueOf(more));
  }

  /** Whether the next character would start a line. */
  public boolean atLineStart() {
    return text.length() == 0 || text.charAt(text.length() - 1) == '\n';
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofString(text.length()));
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
