package dev.dover.cli.league;

import dev.dover.DoverException;
import dev.dover.cli.shared.Console;
import dev.dover.game.Program;
import dev.dover.game.SourceFile;
import dev.dover.tools.Definition;
import dev.dover.tools.Outline;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Warns of a strategy that the game will not call. A misspelt method is legal and causes no fault,
 * so its author would otherwise watch the default player and take it for their own.
 */
public final class Uncalled {
  private static final String TASK = "choose-new-task";
  private static final String MOVE = "choose-move";
  private static final String ADVICE = "the game calls " + TASK + " and " + MOVE;
  private static final Pattern SIMILAR = Pattern.compile("cho.*|.*(task|move)s?");
  private static final Pattern LOADS = Pattern.compile("\\(\\s*load\\s|\\bload\\s*\\(");

  /** Each costs a pass over the text, which may be a stranger's. */
  private static final int MOST_SUSPECTS = 20;

  private Uncalled() {}

  /**
   * Says nothing of a script that does not parse, or that loads others which may do the calling.
   */
  public static void warn(Program player, Console console) {
    SourceFile file = player.main();
    String text = file.text().toLowerCase(Locale.ROOT);
    if (LOADS.matcher(text).find()) {
      return;
    }
    List<Definition> definitions;
    try {
      definitions = Outline.of(file.script());
    } catch (DoverException reportedByTheMatch) {
      return;
    }
    List<String> names = definitions.stream().map(Uncalled::nameOf).toList();
    List<String> uncalled =
        names.stream()
            .filter(name -> !name.equals(TASK) && !name.equals(MOVE))
            .filter(SIMILAR.asMatchPredicate())
            .distinct()
            .limit(MOST_SUSPECTS)
            .filter(name -> mentions(text, name) == names.stream().filter(name::equals).count())
            .toList();
    for (String name : uncalled) {
      var start = definitions.get(names.indexOf(name)).start();
      String place = file.name() + ":" + start.line() + ":" + start.column();
      warn(console, place, "nothing calls " + name + "; " + ADVICE);
    }
    if (uncalled.isEmpty() && !text.contains(TASK) && !text.contains(MOVE)) {
      warn(
          console, file.name(), "it plays as the default does; " + ADVICE + ", and it has neither");
    }
  }

  private static void warn(Console console, String place, String message) {
    console.err().println(Table.oneLine(place + ": warning: " + message));
  }

  private static String nameOf(Definition definition) {
    boolean callable =
        definition.kind() == Definition.Kind.METHOD
            || definition.kind() == Definition.Kind.FUNCTION;
    return callable ? definition.name().toLowerCase(Locale.ROOT) : "";
  }

  private static long mentions(String text, String name) {
    return Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?![\\w-])")
        .matcher(text)
        .results()
        .count();
  }
}
