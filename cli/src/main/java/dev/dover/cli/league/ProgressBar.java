package dev.dover.cli.league;

import dev.dover.cli.shared.Console;
import dev.dover.game.tournament.Tournament;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Tells on standard error what a tournament resumes and, on a terminal, how far it has come. */
final class ProgressBar implements Tournament.Progress, AutoCloseable {
  private static final int WIDTH = 28;
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final String ERASE_LINE = "\r\u001b[K";

  private final Console console;
  private final Thread onInterrupt = new Thread(this::sayStopped);
  private int matches;
  private int kept;
  private int finished;
  private long startedAt;
  private long drawnAt;
  private boolean stopped;

  ProgressBar(Console console) {
    this.console = console;
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  @Override
  public synchronized void started(Tournament.Start start) {
    matches = start.matches();
    kept = start.kept();
    finished = kept;
    startedAt = System.nanoTime();
    if (start.newRules()) {
      say("The seed, length, mods or limits have changed since the last run.");
    }
    if (!start.changed().isEmpty()) {
      say("New or changed since the last run: " + String.join(", ", start.changed()));
    }
    if (kept > 0) {
      say("Resuming: " + kept + " of " + matches + " matches are already played.");
    }
    draw();
  }

  @Override
  public synchronized void finished(int count) {
    finished = count;
    if (System.nanoTime() - drawnAt > REDRAW_NANOS) {
      draw();
    }
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
      redraw("");
    } catch (IllegalStateException alreadyStopping) {
      // The hook has the last word.
    }
  }

  private void draw() {
    drawnAt = System.nanoTime();
    int filled = (int) ((long) WIDTH * finished / matches);
    String bar = "█".repeat(filled) + "░".repeat(WIDTH - filled) + "  " + finished + "/" + matches;
    if (finished > kept) {
      double perSecond = (finished - kept) / ((drawnAt - startedAt) / 1e9);
      long left = Math.round((matches - finished) / perSecond);
      bar +=
          String.format(
              Locale.ROOT, "  %.0f a second  %d:%02d left", perSecond, left / 60, left % 60);
    }
    redraw(bar);
  }

  private synchronized void redraw(String line) {
    if (console.errIsTerminal() && !stopped) {
      console.err().print(ERASE_LINE + line);
      console.err().flush();
    }
  }

  private synchronized void sayStopped() {
    redraw("");
    stopped = true;
    say("Stopped after " + finished + " of " + matches + " matches. The same command resumes.");
  }

  private void say(String sentence) {
    console.err().println(Table.oneLine(sentence));
    console.err().flush();
  }
}
