/**
 * Round-robin tournaments between untrusted strategies: finding the entries, playing the matches on
 * many threads, resuming, rating and reporting. It plays through the public match API.
 */
@NullMarked
package dev.dover.game.tournament;

import org.jspecify.annotations.NullMarked;
