package dev.dover.collection;

import dev.dover.core.Layout;
import dev.dover.print.Printable;
import dev.dover.runtime.Census;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.DylanObject;
import dev.dover.runtime.Sizes;
import java.util.Arrays;
import java.util.Iterator;
import java.util.StringJoiner;

/** An array with any number of dimensions but one. Its elements lie in row-major order. */
public final class MultiArray extends DylanObject implements Printable {
  public final int[] dimensions;
  public final Object[] items;

  public MultiArray(int[] dimensions, Object[] items) {
    this.dimensions = dimensions;
    this.items = items;
  }

  @Override
  public Layout layout() {
    return Layout.LABELLED;
  }

  @Override
  public String label() {
    StringJoiner shape = new StringJoiner(" ", "array (", ")");
    Arrays.stream(dimensions).forEach(dimension -> shape.add(Integer.toString(dimension)));
    return shape.toString();
  }

  @Override
  public Iterator<Object> contents() {
    return Arrays.asList(items).iterator();
  }

  @Override
  public DylanClass dylanClass() {
    return Classes.ARRAY;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(items.length) + Sizes.ofString(dimensions.length));
    census.add(items);
  }
}
