/**
 * {@code dover play} and {@code dover new}. They use only the game's public API, and hand replays
 * to the {@code league} package to write.
 */
@NullMarked
package dev.dover.cli.play;

import org.jspecify.annotations.NullMarked;
