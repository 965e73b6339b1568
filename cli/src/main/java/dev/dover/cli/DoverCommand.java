package dev.dover.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The help and the version of the command as a whole. */
@Command(
    name = "dover",
    description = {
      "Dover is a small Dylan for the JVM, and a game to play with it.",
      "With no command it starts the REPL."
    },
    versionProvider = DoverCommand.Version.class,
    footer = {
      "",
      "Examples:",
      "  dover eval '(+ 1 2)'",
      "  dover new mine && dover play mine.dyl",
      "  dover play --help",
      "",
      "Exit status: 0 done, 1 the script is wrong, 2 the command line or a file named",
      "on it is wrong, 3 a limit was reached."
    })
final class DoverCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Shows the version.")
  boolean version;

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = DoverCommand.class.getPackage().getImplementationVersion();
      return new String[] {"dover " + (version == null ? "(not packaged)" : version)};
    }
  }
}
