/** {@code dover trace}: chooses what to record and how to draw it, through the public trace API. */
@NullMarked
package dev.dover.cli.trace;

import org.jspecify.annotations.NullMarked;
