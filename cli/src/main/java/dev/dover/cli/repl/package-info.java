/**
 * The read-eval-print loop, for a terminal and for a pipe. Only the classes for a terminal load
 * JLine.
 */
@NullMarked
package dev.dover.cli.repl;

import org.jspecify.annotations.NullMarked;
