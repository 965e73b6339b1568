package dev.dover.bench;

import dev.dover.game.MatchResult;
import dev.dover.game.Program;
import dev.dover.game.Side;
import dev.dover.game.match.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Measures whether the game is fair and whether a better script wins, and prints the tables of
 * docs/game.md. Seeds run from 0, so the figures are the same on every machine.
 */
public final class Balance {
  private static final List<String> PLANS = List.of("charge", "gather", "guard", "hunt", "claim");

  private static final List<String> TABLES = List.of("ladder", "tasks", "orders", "corners");
  private static final int TRIAL_MATCHES = 100;

  private final int matches;
  private final Program champion = bundled("champion");

  /** Counted for the first of two players. */
  private record Score(int wins, int losses, int draws) {
    Score plus(Score other) {
      return new Score(wins + other.wins, losses + other.losses, draws + other.draws);
    }

    String cells() {
      int all = wins + losses + draws;
      return percent(wins, all) + " | " + percent(losses, all) + " | " + percent(draws, all);
    }
  }

  private Balance(int matches) {
    this.matches = matches;
  }

  /**
   * Takes the number of matches for each figure, 2,000 unless given, and then the tables wanted.
   */
  public static void main(String[] args) {
    Balance balance = new Balance(args.length > 0 ? Integer.parseInt(args[0]) : 2000);
    List<String> tables = args.length > 1 ? List.of(args).subList(1, args.length) : TABLES;
    for (String table : tables) {
      switch (table) {
        case "ladder" -> balance.champion();
        case "tasks" -> balance.forbiddenTasks();
        case "orders" -> balance.fixedOrders();
        case "corners" -> balance.corners();
        default -> System.err.println("There is no table " + table + "; there are " + TABLES);
      }
    }
  }

  private void champion() {
    heading("Champion against", "Wins", "Loses", "Draws");
    for (String name : Program.bundledNames()) {
      if (!name.equals("champion")) {
        row("`" + name + "`", fromBothCorners(champion, bundled(name)).cells());
      }
    }
  }

  private void forbiddenTasks() {
    heading("Champion against itself without", "Wins", "Loses", "Draws");
    for (String task : List.of("wall", "tank", "air")) {
      String text = champion.main().text() + "\n(set! *forbidden* '" + task + ")\n";
      row("`" + task + "`", fromBothCorners(champion, Program.of("limited.dyl", text)).cells());
    }
  }

  private void fixedOrders() {
    heading("The one order", "Against", "Wins", "Loses", "Draws");
    fixedOrder("wall", always("'wall city"));
    for (String task : List.of("tank", "air")) {
      for (String plan : PLANS) {
        fixedOrder(task + " " + plan, always("'" + task + " city strategy: (make <" + plan + ">)"));
      }
    }
  }

  /** Measures against the lowest rung of the ladder that wins clearly in a short trial. */
  private void fixedOrder(String order, Program fixed) {
    Balance trial = new Balance(TRIAL_MATCHES);
    String rival =
        Program.bundledNames().stream()
            .filter(
                name -> trial.fromBothCorners(fixed, bundled(name)).losses >= 0.9 * TRIAL_MATCHES)
            .findFirst()
            .orElse("champion");
    row("`" + order + "`", "`" + rival + "` | " + fromBothCorners(fixed, bundled(rival)).cells());
  }

  private void corners() {
    heading("Against itself", "London's share of decided matches", "Decided");
    for (String name : Program.bundledNames()) {
      Program player = bundled(name);
      Score score = play(0, matches, player, player);
      int decided = score.wins + score.losses;
      row("`" + name + "`", percent(score.wins, decided) + " | " + decided);
    }
  }

  private Score fromBothCorners(Program first, Program second) {
    Score away = play(matches / 2, matches, second, first);
    return play(0, matches / 2, first, second)
        .plus(new Score(/* wins= */ away.losses, /* losses= */ away.wins, away.draws));
  }

  private static Score play(int firstSeed, int endSeed, Program london, Program paris) {
    return IntStream.range(firstSeed, endSeed)
        .parallel()
        .mapToObj(seed -> Match.builder().london(london).paris(paris).seed(seed).build().play())
        .map(Balance::forLondon)
        .reduce(new Score(0, 0, 0), Score::plus);
  }

  private static Score forLondon(MatchResult result) {
    if (!result.faults().isEmpty()) {
      throw new IllegalStateException("seed " + result.seed() + ": " + result.faults().get(0));
    }
    Side winner = result.winner();
    return new Score(
        winner == Side.LONDON ? 1 : 0, winner == Side.PARIS ? 1 : 0, winner == null ? 1 : 0);
  }

  private static Program bundled(String name) {
    return Program.bundled(name).orElseThrow();
  }

  private static Program always(String order) {
    return Program.of(
        "fixed.dyl", "(define-method choose-new-task (city) (command " + order + "))");
  }

  private static String percent(int part, int whole) {
    return whole == 0 ? "none" : String.format(Locale.ROOT, "%.1f%%", 100.0 * part / whole);
  }

  private static void heading(String first, String... others) {
    List<String> cells = new ArrayList<>(List.of(first));
    cells.addAll(List.of(others));
    System.out.println("\n| " + String.join(" | ", cells) + " |");
    System.out.println("|---" + "|---:".repeat(others.length) + "|");
  }

  private static void row(String name, String cells) {
    System.out.println("| " + name + " | " + cells + " |");
  }
}
