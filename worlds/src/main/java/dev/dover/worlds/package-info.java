/**
 * The libraries {@code worlds} and {@code grid}, for hosts to offer, and the {@link
 * dev.dover.worlds.Stage} that says where worlds run. This package binds the packages beneath it to
 * scripts, through the embedding API alone.
 */
@NullMarked
package dev.dover.worlds;

import org.jspecify.annotations.NullMarked;
