/**
 * The built-ins that inspect and alter classes, slots and generic functions while a program runs.
 * It depends on the object system, and on the collection library for reading sequences.
 */
@NullMarked
package dev.dover.library.reflection;

import org.jspecify.annotations.NullMarked;
