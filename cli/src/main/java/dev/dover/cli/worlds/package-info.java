/**
 * The options that run {@code big-bang} without a screen, for the commands that run scripts.
 * Depends on {@code shared} and on the worlds module.
 */
@NullMarked
package dev.dover.cli.worlds;

import org.jspecify.annotations.NullMarked;
