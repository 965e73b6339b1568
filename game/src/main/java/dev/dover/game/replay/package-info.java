/**
 * Replays: a match stored with every script that played in it, to be watched without running any of
 * them, or played again and compared. It plays through the public match API.
 */
@NullMarked
package dev.dover.game.replay;

import org.jspecify.annotations.NullMarked;
