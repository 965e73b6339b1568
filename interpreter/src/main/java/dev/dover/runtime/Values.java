package dev.dover.runtime;

/** Any number of results but one. It is only ever returned, never stored or passed. */
public final class Values extends HeapObject {
  public final Object[] items;

  private Values(Object[] items) {
    this.items = items;
  }

  public static Object of(Object... items) {
    return items.length == 1 ? items[0] : new Values(items);
  }

  /** What a place that wants one value sees. */
  public static Object first(Object result) {
    if (result instanceof Values values) {
      return values.items.length == 0 ? Truth.FALSE : values.items[0];
    }
    return result;
  }

  public static Object[] all(Object result) {
    return result instanceof Values values ? values.items : new Object[] {result};
  }

  @Override
  protected void count(Census census) {
    census.add(items);
  }
}
