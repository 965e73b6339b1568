package dev.dover.core;

import dev.dover.runtime.Census;
import dev.dover.runtime.HeapObject;
import java.util.ArrayList;
import java.util.List;

/** The code made from one top-level form. It is memory too, and so are its quoted constants. */
public final class Unit extends HeapObject {
  public static final int BYTES_PER_FORM = 64;

  private final List<Object> constants = new ArrayList<>();
  private final boolean infix;
  private int forms;

  public Unit(boolean infix) {
    this.infix = infix;
  }

  /** Whether the source is infix, which messages and a few rules depend on. */
  public boolean isInfix() {
    return infix;
  }

  public void addForm() {
    forms++;
  }

  public void addConstant(Object constant) {
    constants.add(constant);
  }

  @Override
  protected void count(Census census) {
    census.addBytes((long) forms * BYTES_PER_FORM);
    census.add(constants);
  }
}
