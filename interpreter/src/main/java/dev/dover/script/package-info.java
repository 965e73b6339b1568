/**
 * Dover as a {@code javax.script} engine, which the JDK finds as a service. Built on the embedding
 * API; only {@code SharedGlobals} looks beneath it, to see which variables a script has changed.
 */
@NullMarked
package dev.dover.script;

import org.jspecify.annotations.NullMarked;
