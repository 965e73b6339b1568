/**
 * The embedding API. Start with {@link dev.dover.Context}; offer your own functions and types with
 * {@link dev.dover.Library}. A script can reach nothing that the host has not given it.
 */
@NullMarked
package dev.dover;

import org.jspecify.annotations.NullMarked;
