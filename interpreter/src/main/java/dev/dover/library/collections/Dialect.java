package dev.dover.library.collections;

import dev.dover.eval.Machine;

/** The names that mean one thing in the 1992 book and another in the reference manual. */
public enum Dialect {
  /** {@code add} puts the new element at the end of a vector, not at the front. */
  ADD_AT_END,
  /** {@code last} takes a dotted list, and ignores what follows the dot. */
  LAST_OF_DOTTED_LIST,
  /** {@code read-line} also tells whether the line had an ending. */
  LINE_TELLS_OF_ENDING,
  /** {@code member?} on a list gives {@code #t}, not the rest of the list. */
  MEMBER_GIVES_BOOLEAN,
  /** {@code push} and {@code push-last} give the new element, not the deque. */
  PUSH_GIVES_ELEMENT,
  /** {@code remove-key!} tells whether the key was there, instead of giving the table. */
  REMOVE_KEY_GIVES_BOOLEAN,
  /** {@code replace-subsequence!} replaces up to the end, not as many elements as it inserts. */
  REPLACE_TO_END,
  /** A new {@code <table>} compares keys by identity, not with {@code =}. */
  TABLE_BY_IDENTITY,
  /** {@code function-arguments} gives keywords as symbols. */
  KEYWORDS_ARE_SYMBOLS,
  /** {@code sorted-applicable-methods} also gives the methods that it cannot sort. */
  UNSORTED_METHODS_TOO;

  /** Whether the running built-in was called from infix source, which follows the manual. */
  public boolean holds(Machine m) {
    return m.callSite().place.routine().unit().isInfix();
  }
}
