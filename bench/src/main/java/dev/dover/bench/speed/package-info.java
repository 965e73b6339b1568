/**
 * Dover's speed beside other JVM languages, as ratios from one run. It uses only the public API.
 */
@NullMarked
package dev.dover.bench.speed;

import org.jspecify.annotations.NullMarked;
