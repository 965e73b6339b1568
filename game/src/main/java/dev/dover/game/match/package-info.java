/**
 * Plays matches of London against Paris, and gives embedders the game's two libraries. It depends
 * on the game's vocabulary, its rules and their bindings.
 */
@NullMarked
package dev.dover.game.match;

import org.jspecify.annotations.NullMarked;
