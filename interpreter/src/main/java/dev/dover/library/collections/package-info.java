/**
 * The built-ins for collections, equality and conversion. Anything that may call a script is
 * written as steps that hand each call to the machine, so none of it uses the Java stack. It
 * depends on the evaluator and on the data structures.
 */
@NullMarked
package dev.dover.library.collections;

import org.jspecify.annotations.NullMarked;
