/**
 * Writes values as text, in either notation, and fills in format strings. Nothing here recurses on
 * data or calls a script: where a script's own method should write a value, the printer pauses and
 * hands the value back. It depends only on the runtime's values and on numbers.
 */
@NullMarked
package dev.dover.print;

import org.jspecify.annotations.NullMarked;
