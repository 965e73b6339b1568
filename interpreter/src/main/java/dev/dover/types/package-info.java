/**
 * The types that are neither classes nor singletons: unions, limited integers and collections, and
 * families of classes. Depends only on the run-time values.
 */
@NullMarked
package dev.dover.types;

import org.jspecify.annotations.NullMarked;
