/**
 * Environment diagrams for hosts: a {@link dev.dover.trace.Tracer} watches a context evaluate, and
 * the {@link dev.dover.trace.Trace} that it makes can be written as text, JSON, SVG or an HTML
 * page. The subpackages are not part of the API.
 */
@NullMarked
package dev.dover.trace;

import org.jspecify.annotations.NullMarked;
