/**
 * What every subcommand needs: the console, common options, files, contexts and exit statuses. It
 * depends on no subcommand.
 */
@NullMarked
package dev.dover.cli.shared;

import org.jspecify.annotations.NullMarked;
