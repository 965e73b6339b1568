/**
 * What the defining forms do when they run, and {@code make}: classes, slots, methods and generics.
 * Depends on the evaluator and dispatch.
 */
@NullMarked
package dev.dover.objects;

import org.jspecify.annotations.NullMarked;
