package dev.dover.compiler;

import org.objectweb.asm.Type;

/** What is known of a value before it is computed, and so how compiled code holds it. */
enum Kind {
  /** There is no value: control never gets here. */
  NONE(Type.getType(Object.class)),
  LONG(Type.LONG_TYPE),
  DOUBLE(Type.DOUBLE_TYPE),
  /** An object that may always turn out to be the same kind of number. */
  UNKNOWN(Type.getType(Object.class)),
  /** An object that is not always the same kind of number. */
  MIXED(Type.getType(Object.class));

  @SuppressWarnings("ImmutableEnumChecker") // ASM's types are immutable
  final Type type;

  Kind(Type type) {
    this.type = type;
  }

  static Kind of(Object value) {
    return value instanceof Long ? LONG : value instanceof Double ? DOUBLE : MIXED;
  }

  boolean isUnboxed() {
    return this == LONG || this == DOUBLE;
  }

  Class<?> javaClass() {
    return this == LONG ? long.class : this == DOUBLE ? double.class : Object.class;
  }

  /** A kind that holds the values of both. */
  Kind or(Kind other) {
    if (this == other || other == NONE || this == NONE) {
      return this == NONE ? other : this;
    }
    return (this == UNKNOWN && other != MIXED) || (other == UNKNOWN && this != MIXED)
        ? UNKNOWN
        : MIXED;
  }

  /** Like {@link #or}, but guessing that unknown values are numbers like the known ones. */
  Kind orGuess(Kind other) {
    if (this == UNKNOWN && other.isUnboxed()) {
      return other;
    }
    return other == UNKNOWN && isUnboxed() ? this : or(other);
  }
}
