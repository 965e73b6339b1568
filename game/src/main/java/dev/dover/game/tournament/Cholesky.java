package dev.dover.game.tournament;

/** A symmetric positive-definite matrix A, factored as L times its transpose. */
final class Cholesky {
  private final double[][] lower;

  Cholesky(double[][] matrix) {
    lower = new double[matrix.length][];
    for (int i = 0; i < matrix.length; i++) {
      lower[i] = new double[i + 1];
      for (int j = 0; j <= i; j++) {
        double rest = matrix[i][j] - dot(lower[i], lower[j], j);
        lower[i][j] = i == j ? StrictMath.sqrt(rest) : rest / lower[j][j];
      }
    }
  }

  /** The x for which Ax = b. */
  double[] solve(double[] b) {
    double[] x = forward(b);
    for (int i = x.length - 1; i >= 0; i--) {
      x[i] /= lower[i][i];
      for (int j = 0; j < i; j++) {
        x[j] -= lower[i][j] * x[i];
      }
    }
    return x;
  }

  /** The product of v, the inverse of A, and v. */
  double inverseForm(double[] v) {
    double[] y = forward(v);
    return dot(y, y, y.length);
  }

  private double[] forward(double[] b) {
    double[] y = new double[b.length];
    for (int i = 0; i < b.length; i++) {
      y[i] = (b[i] - dot(lower[i], y, i)) / lower[i][i];
    }
    return y;
  }

  private static double dot(double[] a, double[] b, int length) {
    double sum = 0;
    for (int k = 0; k < length; k++) {
      sum += a[k] * b[k];
    }
    return sum;
  }
}
