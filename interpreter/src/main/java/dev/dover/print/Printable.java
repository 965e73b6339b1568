package dev.dover.print;

import java.util.Iterator;

/** A built-in collection, other than a list, string or simple vector, that shows its contents. */
public interface Printable {
  /** How the contents are set out. */
  enum Layout {
    /** As a vector: {@code #(1 2)}. */
    VECTOR,
    /** After the label: {@code #<deque 1 2>}. */
    LABELLED,
    /** After the label, with keys and values alternating: {@code #<table a => 1, b => 2>}. */
    KEYED
  }

  Layout layout();

  /** The words after {@code #<}. */
  String label();

  /**
   * The values to show. The iterator must be cheap to make, and must not fail if a script changes
   * the collection between two of its steps.
   */
  Iterator<Object> contents();
}
