/**
 * The entry point of the {@code dover} command and its list of subcommands. It depends on the
 * packages of those subcommands, and none of them depends on it.
 */
@NullMarked
package dev.dover.cli;

import org.jspecify.annotations.NullMarked;
