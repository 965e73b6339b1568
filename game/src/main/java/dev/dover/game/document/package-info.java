/**
 * The documents that replays and tournaments store: JSON and self-contained pages. It knows nothing
 * of the game and is not exported.
 */
@NullMarked
package dev.dover.game.document;

import org.jspecify.annotations.NullMarked;
