package dev.dover.trace.model;

/** What a variable, slot or element holds: a value written in place, or a pointer to a thing. */
public record Datum(String text, int target) {
  /** Stands for data that was too large to record. */
  public static final Datum OMITTED = of("…");

  public static Datum of(String text) {
    return new Datum(text, Thing.NONE);
  }

  public static Datum pointerTo(int thing) {
    return new Datum("", thing);
  }

  public boolean isEmptyList() {
    return text.equals("()") || text.equals("#()");
  }

  public boolean isPointer() {
    return target != Thing.NONE;
  }
}
