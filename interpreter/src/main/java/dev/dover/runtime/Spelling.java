package dev.dover.runtime;

import java.util.List;
import java.util.TreeSet;

/** Finds the names that someone may have meant. */
public final class Spelling {
  private static final int MOST_SUGGESTIONS = 3;
  private static final int LONGEST_NAME = 64;

  private Spelling() {}

  /** The nearest candidates, in alphabetical order; none if none is near. */
  public static List<String> near(String name, Iterable<String> candidates) {
    if (name.length() > LONGEST_NAME) {
      return List.of();
    }
    int best = name.length() <= 2 ? 0 : name.length() <= 5 ? 1 : 2;
    TreeSet<String> nearest = new TreeSet<>();
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - name.length()) > 2 || candidate.equals(name)) {
        continue;
      }
      int distance = bare(candidate).equals(bare(name)) ? 0 : distance(name, candidate);
      if (distance < best) {
        nearest.clear();
        best = distance;
      }
      if (distance == best) {
        nearest.add(candidate);
      }
    }
    return nearest.stream().limit(MOST_SUGGESTIONS).toList();
  }

  /** "did you mean a, b or c?", as a list of one hint, or of none. */
  public static List<String> didYouMean(String name, Iterable<String> candidates) {
    List<String> near = near(name, candidates);
    return near.isEmpty() ? List.of() : List.of("did you mean " + either(near) + "?");
  }

  /** "a", "a or b", "a, b or c". */
  public static String either(List<String> names) {
    int last = names.size() - 1;
    return last <= 0
        ? String.join("", names)
        : String.join(", ", names.subList(0, last)) + " or " + names.get(last);
  }

  /** A name without the brackets or stars that people forget. */
  private static String bare(String name) {
    boolean wrapped =
        name.length() > 2
            && ((name.startsWith("<") && name.endsWith(">"))
                || (name.startsWith("*") && name.endsWith("*")));
    return wrapped ? name.substring(1, name.length() - 1) : name;
  }

  /** Edits between two names, where swapping neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(change, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
