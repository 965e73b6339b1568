/**
 * Writes a run as text, JSON, SVG or an HTML page, and reads the JSON back. Whatever a script wrote
 * is escaped here, so it stays text. Depends on the model and the diagrams.
 */
@NullMarked
package dev.dover.trace.format;

import org.jspecify.annotations.NullMarked;
