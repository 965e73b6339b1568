package dev.dover.trace.model;

/** One place that holds a value: a frame's variable, an instance's slot, half of a pair. */
public record Cell(int thing, String name) {
  public static final String HEAD = "head";
  public static final String TAIL = "tail";

  /** The last cell of a collection that was too long to record whole. */
  public static final String REST = "…";
}
