/**
 * The vocabulary of London against Paris: what a match is made from, what happens in it and how it
 * ends. It depends only on the embedding API; {@code dev.dover.game.match} plays the matches.
 */
@NullMarked
package dev.dover.game;

import org.jspecify.annotations.NullMarked;
