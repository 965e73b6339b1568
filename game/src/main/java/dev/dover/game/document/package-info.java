/**
 * The documents that replays and tournaments store: JSON, self-contained pages, and files that are
 * written whole or not at all. It knows nothing of the game and is not exported.
 */
@NullMarked
package dev.dover.game.document;

import org.jspecify.annotations.NullMarked;
