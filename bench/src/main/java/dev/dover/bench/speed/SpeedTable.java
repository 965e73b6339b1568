package dev.dover.bench.speed;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Milliseconds for each language and workload, as Markdown, and Dover's ratios to the others. */
record SpeedTable(Map<Language, double[]> times) {
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("| ms |");
    Arrays.stream(Workload.values())
        .forEach(workload -> text.append(' ').append(workload.title()).append(" |"));
    text.append(" geomean | Dover ÷ this |\n|")
        .append("---|".repeat(Workload.values().length + 3))
        .append('\n');
    double[] dover = Objects.requireNonNull(times.get(Language.DOVER));
    times.forEach(
        (language, row) ->
            text.append(row(language.title, row))
                .append(' ')
                .append(number(geomean(dover) / geomean(row)))
                .append(" |\n"));
    if (times.keySet().stream().anyMatch(Language::isScriptingPeer)) {
      double[] toBest =
          IntStream.range(0, dover.length).mapToDouble(i -> dover[i] / bestPeer(i)).toArray();
      text.append(row("Dover ÷ best scripting peer", toBest)).append(" |\n");
    }
    return text.toString();
  }

  private double bestPeer(int workload) {
    return times.entrySet().stream()
        .filter(entry -> entry.getKey().isScriptingPeer())
        .mapToDouble(entry -> entry.getValue()[workload])
        .min()
        .orElseThrow();
  }

  private static String row(String title, double[] values) {
    StringBuilder text = new StringBuilder("| " + title + " |");
    Arrays.stream(values).forEach(value -> text.append(' ').append(number(value)).append(" |"));
    return text.append(' ').append(number(geomean(values))).append(" |").toString();
  }

  private static double geomean(double[] values) {
    return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
  }

  static String number(double value) {
    return String.format(Locale.ROOT, value >= 10 ? "%.0f" : value >= 1 ? "%.1f" : "%.2f", value);
  }
}
