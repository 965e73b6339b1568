/**
 * The built-ins on numbers, and the ordering that numbers share with characters and strings. They
 * check arguments and call scripts' methods; the arithmetic itself is in {@code dev.dover.number}.
 */
@NullMarked
package dev.dover.library.numeric;

import org.jspecify.annotations.NullMarked;
