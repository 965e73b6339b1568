package dev.dover.cli.league;

import dev.dover.DoverException;
import dev.dover.Position;
import dev.dover.tools.CheckResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A class's marks. A check that ran for anyone counts for everyone, as failed if it did not run.
 */
final class Gradebook {
  private static final int LONGEST_IN_TERMINAL = 110;

  /** How {@code Checks.grade} names a file's failure to load, which is no check. */
  private static final String LOAD_FAILURE = "loading ";

  private final Set<String> checks = new LinkedHashSet<>();
  private final Map<String, Paper> papers = new LinkedHashMap<>();
  private final boolean severalFiles;

  Gradebook(boolean severalFiles) {
    this.severalFiles = severalFiles;
  }

  /** One submission's marks. */
  final class Paper {
    private final Set<String> passed = new LinkedHashSet<>();
    private final Map<String, Integer> runs = new HashMap<>();
    private String problem = "";

    void mark(List<CheckResult> results) {
      for (CheckResult result : results) {
        if (!result.passed()) {
          note(result.report());
        }
        if (!result.name().startsWith(LOAD_FAILURE)) {
          count(label(result), result.passed());
        }
      }
    }

    private void count(String label, boolean hasPassed) {
      int run = runs.merge(label, 1, Integer::sum);
      String check = run == 1 ? label : label + " #" + run;
      checks.add(check);
      if (hasPassed) {
        passed.add(check);
      }
    }

    /** The submission does not parse, so no check ran. */
    void stop(DoverException stopped) {
      note(stopped.report());
    }

    private void note(String report) {
      String line = report.lines().findFirst().orElse("a check failed");
      problem = problem.isEmpty() ? line.replaceFirst(": error: ", ": ") : problem;
    }

    private int failed() {
      return Math.max(checks.size() - passed.size(), problem.isEmpty() ? 0 : 1);
    }
  }

  Paper open(String name) {
    return papers.computeIfAbsent(name, unused -> new Paper());
  }

  int passed() {
    return papers.values().stream().mapToInt(paper -> paper.passed.size()).sum();
  }

  int failed() {
    return papers.values().stream().mapToInt(Paper::failed).sum();
  }

  Table summary() {
    Table table = new Table(List.of("name", "passed", "failed", "first problem"));
    papers.forEach(
        (name, paper) ->
            table.add(List.of(name, paper.passed.size(), paper.failed(), brief(paper.problem))));
    return table;
  }

  /** The summary in full, with a column of ones and noughts for each check. */
  Table spreadsheet() {
    List<String> headings = new ArrayList<>(List.of("name", "passed", "failed", "first problem"));
    headings.addAll(checks);
    Table table = new Table(headings);
    papers.forEach(
        (name, paper) -> {
          List<Object> row = new ArrayList<>(List.of(name, paper.passed.size(), paper.failed()));
          row.add(paper.problem);
          checks.forEach(check -> row.add(paper.passed.contains(check) ? 1 : 0));
          table.add(row);
        });
    return table;
  }

  private String label(CheckResult result) {
    Position position = result.position();
    return (severalFiles ? position.file() + ":" : "line ") + position.line();
  }

  private static String brief(String problem) {
    return problem.codePointCount(0, problem.length()) > LONGEST_IN_TERMINAL
        ? problem.substring(0, problem.offsetByCodePoints(0, LONGEST_IN_TERMINAL)) + "…"
        : problem;
  }
}
