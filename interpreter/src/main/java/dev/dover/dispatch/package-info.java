/**
 * Generic functions: which methods apply to some arguments, in what order, and the cache that
 * remembers it. Depends on the run-time values only; calling the methods is the evaluator's job.
 */
@NullMarked
package dev.dover.dispatch;

import org.jspecify.annotations.NullMarked;
