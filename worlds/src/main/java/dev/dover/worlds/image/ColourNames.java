package dev.dover.worlds.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The colour names of CSS, in any case and with or without spaces, and {@code #rrggbb}. */
public final class ColourNames {
  private static final Pattern HEX = Pattern.compile("#[0-9a-f]{6}");
  private static final int LONGEST_NAME = 40;
  private static final Map<String, Colour> BY_NAME = load();

  private ColourNames() {}

  /** Finds a colour by name. */
  public static Optional<Colour> find(String name) {
    Colour exact = BY_NAME.get(name);
    if (exact != null) {
      return Optional.of(exact);
    }
    String plain = plain(name);
    if (HEX.matcher(plain).matches()) {
      return Optional.of(Colour.opaque(Integer.parseInt(plain.substring(1), 16)));
    }
    return Optional.ofNullable(BY_NAME.get(plain));
  }

  /** Up to three names that are spelt nearly like this one, nearest first. */
  public static List<String> near(String name) {
    String plain = plain(name);
    int tolerated = plain.length() <= 3 ? 1 : Math.max(2, plain.length() / 3);
    return BY_NAME.keySet().stream()
        .filter(known -> editsBetween(plain, known) <= tolerated || isPartOf(known, plain))
        .sorted(
            Comparator.comparingInt((String known) -> editsBetween(plain, known))
                .thenComparing(Comparator.naturalOrder()))
        .limit(3)
        .toList();
  }

  private static boolean isPartOf(String known, String plain) {
    return plain.contains(known) || (plain.length() > 3 && known.contains(plain));
  }

  private static String plain(String name) {
    String start = name.substring(0, Math.min(name.length(), LONGEST_NAME));
    return start.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "");
  }

  /** Counts insertions, deletions, changes and swaps of neighbours. */
  private static int editsBetween(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int changed = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(changed, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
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

  private static Map<String, Colour> load() {
    Map<String, Colour> colours = new HashMap<>();
    colours.put("transparent", Colour.TRANSPARENT);
    try (InputStream in = ColourNames.class.getResourceAsStream("colours.txt")) {
      for (String line :
          new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).lines().toList()) {
        int space = line.indexOf(' ');
        int rgb = Integer.parseInt(line.substring(space + 1), 16);
        colours.put(line.substring(0, space), Colour.opaque(rgb));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Map.copyOf(colours);
  }
}
