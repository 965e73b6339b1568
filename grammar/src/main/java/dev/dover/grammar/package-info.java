/**
 * Turns text into {@link dev.dover.grammar.Syntax} trees that know where they came from. Prefix and
 * infix Dylan each have an ANTLR grammar, and both read to the same prefix forms. This package
 * depends on nothing else in Dover.
 */
@NullMarked
package dev.dover.grammar;

import org.jspecify.annotations.NullMarked;
