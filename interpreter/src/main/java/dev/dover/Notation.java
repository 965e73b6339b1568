package dev.dover;

/** The two syntaxes of Dylan. */
public enum Notation {
  /** With parentheses, as in {@code .dyl} files. */
  PREFIX,
  /** As in the Dylan Reference Manual, and {@code .dylan} files. */
  INFIX
}
