/**
 * The {@code grid} library: grids of empty and full cells, their searches and their distance
 * fields. Depends only on the embedding API.
 */
@NullMarked
package dev.dover.worlds.grid;

import org.jspecify.annotations.NullMarked;
