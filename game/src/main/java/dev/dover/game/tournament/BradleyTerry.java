package dev.dover.game.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Fits the Bradley–Terry model, in which entry i beats entry j with probability 1 / (1 + e^(sj -
 * si)), by Newton's method. Each entry is also given one drawn match against an opponent of
 * strength 0, which keeps the strength of an unbeaten or a winless entry finite.
 */
final class BradleyTerry {
  /** A rating on Elo's scale, where the field averages 1500, with its 95% interval. */
  record Rating(double value, double low, double high) {}

  private static final double AVERAGE = 1500;
  private static final double POINTS_PER_UNIT = 400 / StrictMath.log(10);
  private static final double DEVIATIONS_FOR_95_PERCENT = 1.959964;
  private static final double LONGEST_STEP = 1;
  private static final double TOLERANCE = 1e-9;
  private static final int MAX_STEPS = 2000;

  private final double[][] points;
  private final double[] strength;
  private final int count;

  private BradleyTerry(double[][] points) {
    this.points = points;
    this.count = points.length;
    this.strength = new double[count];
  }

  /** Rates entries, given the points that each took from each other: 1 a win, a half a draw. */
  static List<Rating> fit(double[][] points) {
    BradleyTerry model = new BradleyTerry(points);
    int steps = 0;
    while (model.step() > TOLERANCE && steps < MAX_STEPS) {
      steps++;
    }
    return model.ratings();
  }

  /** Takes one Newton step, shortened so that it cannot overshoot, and returns its full length. */
  private double step() {
    double[] step = new Cholesky(information()).solve(gradient());
    double length = Arrays.stream(step).map(Math::abs).max().orElse(0);
    double scale = Math.min(1, LONGEST_STEP / length);
    for (int i = 0; i < count; i++) {
      strength[i] += scale * step[i];
    }
    return length;
  }

  /** For each entry, the points that it took less the points that the model expects. */
  private double[] gradient() {
    double[] surplus = new double[count];
    for (int i = 0; i < count; i++) {
      surplus[i] = 0.5 - chance(strength[i]);
      for (int j = 0; j < count; j++) {
        surplus[i] += points[i][j] - matches(i, j) * chance(strength[i] - strength[j]);
      }
    }
    return surplus;
  }

  /** The curvature of the log-likelihood. Its inverse is the covariance of the strengths. */
  private double[][] information() {
    double[][] information = new double[count][count];
    for (int i = 0; i < count; i++) {
      information[i][i] = variance(strength[i]);
      for (int j = 0; j < count; j++) {
        if (j != i) {
          double weight = matches(i, j) * variance(strength[i] - strength[j]);
          information[i][i] += weight;
          information[i][j] = -weight;
        }
      }
    }
    return information;
  }

  /** Only differences of strength mean anything, so each is taken from the field's average. */
  private List<Rating> ratings() {
    Cholesky information = new Cholesky(information());
    double average = Arrays.stream(strength).average().orElse(0);
    List<Rating> ratings = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double[] fromAverage = new double[count];
      Arrays.fill(fromAverage, -1.0 / count);
      fromAverage[i] += 1;
      double deviation = StrictMath.sqrt(information.inverseForm(fromAverage));
      double margin = DEVIATIONS_FOR_95_PERCENT * deviation;
      double lead = strength[i] - average;
      ratings.add(new Rating(onScale(lead), onScale(lead - margin), onScale(lead + margin)));
    }
    return ratings;
  }

  private double matches(int i, int j) {
    return points[i][j] + points[j][i];
  }

  private static double chance(double lead) {
    return 1 / (1 + StrictMath.exp(-lead));
  }

  private static double variance(double lead) {
    return chance(lead) * chance(-lead);
  }

  private static double onScale(double lead) {
    return Math.round((AVERAGE + POINTS_PER_UNIT * lead) * 10) / 10.0;
  }
}
