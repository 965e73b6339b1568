/**
 * The student's tools: running checks, finding mistakes without running, the manual, and outlines
 * for editors. They stand on the public API and the engine, and only the {@code dover} command may
 * use them.
 */
@NullMarked
package dev.dover.tools;

import org.jspecify.annotations.NullMarked;
