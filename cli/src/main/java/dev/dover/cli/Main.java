package dev.dover.cli;

import dev.dover.cli.shared.Console;
import dev.dover.cli.shared.Failures;
import java.util.List;
import java.util.concurrent.Callable;

/** The {@code dover} command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Console console = Console.system();
    Runtime.getRuntime().addShutdownHook(new Thread(new LastFlush(console)));
    System.exit(run(console, args));
  }

  /** Runs one command line, and returns its exit status. */
  public static int run(Console console, String... args) {
    try {
      Callable<Integer> plain = PlainCommandLine.parse(console, List.of(args));
      return plain != null ? plain.call() : Commands.execute(console, List.of(args));
    } catch (Exception | VirtualMachineError | LinkageError | AssertionError failure) {
      return Failures.report(failure, console);
    } finally {
      console.out().flush();
    }
  }

  /** Keeps what a script has printed when Ctrl-C ends the process. A lambda would start slower. */
  private record LastFlush(Console console) implements Runnable {
    @Override
    public void run() {
      console.out().flush();
    }
  }
}
