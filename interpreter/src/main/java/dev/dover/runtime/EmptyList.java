package dev.dover.runtime;

/** The list {@code ()}. */
public final class EmptyList extends DylanObject {
  public static final EmptyList INSTANCE = new EmptyList();

  private EmptyList() {}

  @Override
  public DylanClass dylanClass() {
    return Classes.EMPTY_LIST;
  }

  @Override
  protected void count(Census census) {}
}
