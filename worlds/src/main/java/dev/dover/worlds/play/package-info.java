/**
 * Where a running world gets its events and shows its pictures: a Swing window, or a timetable of
 * events and a GIF. Depends on {@code image}, and knows nothing of scripts.
 */
@NullMarked
package dev.dover.worlds.play;

import org.jspecify.annotations.NullMarked;
