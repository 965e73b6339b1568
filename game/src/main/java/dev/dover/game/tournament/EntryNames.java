package dev.dover.game.tournament;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names each file without its extension, and with as much of its path as makes it unique. */
final class EntryNames {
  private EntryNames() {}

  static List<String> of(List<Path> files, Set<String> taken) {
    List<List<String>> choices = files.stream().map(EntryNames::choices).toList();
    Map<String, Integer> claims = new HashMap<>();
    choices.forEach(names -> names.forEach(name -> claims.merge(name, 1, Integer::sum)));
    Set<String> used = new HashSet<>(taken);
    List<String> names = new ArrayList<>();
    for (List<String> own : choices) {
      String best =
          own.stream()
              .filter(name -> claims.getOrDefault(name, 0) == 1 && !taken.contains(name))
              .findFirst()
              .orElse(own.get(0));
      // Files whose names differ only in how an accent is encoded still need a name each.
      String name = best;
      for (int copy = 2; !used.add(name); copy++) {
        name = best + " (" + copy + ")";
      }
      names.add(name);
    }
    return names;
  }

  static String stem(String file) {
    int dot = file.lastIndexOf('.');
    return dot > file.lastIndexOf('/') + 1 ? file.substring(0, dot) : file;
  }

  /** A file's possible names from the shortest: first without its extension, then with it. */
  private static List<String> choices(Path file) {
    Path whole = file.toAbsolutePath().normalize();
    List<String> tails = new ArrayList<>();
    String tail = "";
    for (int i = whole.getNameCount() - 1; i >= 0; i--) {
      tail = whole.getName(i) + (tail.isEmpty() ? "" : "/" + tail);
      tails.add(Normalizer.normalize(tail, Normalizer.Form.NFC));
    }
    List<String> choices = new ArrayList<>(tails.stream().map(EntryNames::stem).toList());
    choices.addAll(tails);
    return choices.stream().distinct().toList();
  }
}
