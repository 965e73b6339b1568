package dev.dover.collection;

import dev.dover.print.Printer;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Type;
import dev.dover.types.LimitedCollection;
import org.jspecify.annotations.Nullable;

/** Keeps wrong elements out of limited collections. */
public final class ElementTypes {
  private ElementTypes() {}

  /** Gives the value back, if a collection with this limit can hold it. */
  public static Object admitted(@Nullable LimitedCollection limit, Object value) {
    Type element = limit == null ? null : limit.element;
    if (element != null && !element.includes(value)) {
      throw new ScriptError(
              "this collection is limited to "
                  + element.describe(Printer::brief)
                  + ", so it cannot hold "
                  + Printer.brief(value))
          .ofType(value, element);
    }
    return value;
  }
}
