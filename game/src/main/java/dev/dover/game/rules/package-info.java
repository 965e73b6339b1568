/**
 * The rules of London against Paris, in plain Java. Start at {@link
 * dev.dover.game.rules.EventLoop}; {@link dev.dover.game.rules.Cities}, {@link
 * dev.dover.game.rules.Movement} and {@link dev.dover.game.rules.Combat} say what each event does.
 * Nothing here runs a script: players come in through {@link dev.dover.game.rules.Commander} and
 * mods through {@link dev.dover.game.rules.Rules}.
 */
@NullMarked
package dev.dover.game.rules;

import org.jspecify.annotations.NullMarked;
