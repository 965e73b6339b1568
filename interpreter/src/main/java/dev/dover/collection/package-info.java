/**
 * The collections beyond pairs, vectors and strings, and what all built-in collections share:
 * cursors, structural equality and hashing. Nothing here calls a script or recurses without bound.
 * It depends on the run-time values, arithmetic and the printer.
 */
@NullMarked
package dev.dover.collection;

import org.jspecify.annotations.NullMarked;
