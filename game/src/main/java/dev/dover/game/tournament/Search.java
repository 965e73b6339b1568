package dev.dover.game.tournament;

import dev.dover.game.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the entries in a class's folder, as students and their computers leave it. */
final class Search {
  private final Set<Path> seen = new HashSet<>();
  private final List<Path> files = new ArrayList<>();
  private final Map<String, Program> bundled = new LinkedHashMap<>();
  private final List<Roster.Skipped> skipped = new ArrayList<>();
  private final Set<Path> excepted = new HashSet<>();

  Search(List<Path> except) throws IOException {
    for (Path path : except) {
      if (Files.exists(path)) {
        excepted.add(path.toRealPath());
      }
    }
  }

  void add(Path place) throws IOException {
    if (Files.isDirectory(place)) {
      addChildren(place, children(place));
    } else if (Files.exists(place)) {
      addFile(place);
    } else {
      String name = place.toString();
      bundled.put(name, Program.bundled(name).orElseThrow(() -> new NoSuchFileException(name)));
    }
  }

  Roster roster() {
    List<Roster.Entry> entries = new ArrayList<>();
    bundled.forEach((name, program) -> entries.add(new Roster.Entry(program, name)));
    List<String> names = EntryNames.of(files, bundled.keySet());
    for (int i = 0; i < files.size(); i++) {
      String file = files.get(i).toString();
      String argument = file.startsWith("-") ? "./" + file : file;
      entries.add(new Roster.Entry(read(files.get(i)).named(names.get(i)), argument));
    }
    return new Roster(entries, skipped);
  }

  private void addFile(Path file) throws IOException {
    if (seen.add(file.toRealPath())) {
      files.add(file);
    }
  }

  private void addChildren(Path folder, List<Path> children) throws IOException {
    if (!seen.add(folder.toRealPath())) {
      return;
    }
    Set<String> ownFolders =
        children.stream()
            .filter(child -> isScript(child) && Files.isRegularFile(child))
            .map(child -> EntryNames.stem(nameOf(child)))
            .collect(Collectors.toSet());
    for (Path child : children) {
      try {
        addChild(child, ownFolders.contains(nameOf(child)));
      } catch (IOException e) {
        skip(child, "it cannot be read");
      }
    }
  }

  private void addChild(Path child, boolean belongsToEntry) throws IOException {
    String name = nameOf(child);
    if (name.startsWith(".") || name.equals("__MACOSX") || excepted.contains(child.toRealPath())) {
      return;
    }
    if (Files.isSymbolicLink(child)) {
      // A link could enter a rival's work, or quote any of the teacher's files in a fault.
      skip(child, "it is a link; name it on the command line to enter it");
    } else if (Files.isDirectory(child) && belongsToEntry) {
      skip(child, "it holds the files that the entry of the same name may load");
    } else if (Files.isDirectory(child)) {
      addChildren(child, children(child));
    } else if (isScript(child) && Files.isRegularFile(child)) {
      addFile(child);
    } else {
      skip(child, "it is not a .dyl or .dylan file");
    }
  }

  private void skip(Path file, String reason) {
    skipped.add(new Roster.Skipped(file.toString(), reason));
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** A student whose file cannot be read should find the reason among the faults. */
  private static Program read(Path file) {
    try {
      return Program.read(file);
    } catch (IOException e) {
      String reason =
          Optional.ofNullable(e instanceof FileSystemException f ? f.getReason() : e.getMessage())
              .orElse("permission is denied")
              .replaceAll("[\"\\\\~%]", "");
      return Program.of(file.toString(), failing(file, reason));
    }
  }

  private static String failing(Path file, String reason) {
    String message = "\"this file cannot be read: " + reason + "\"";
    return lowerName(file).endsWith(".dylan")
        ? "error(" + message + ");"
        : "(error " + message + ")";
  }

  private static boolean isScript(Path file) {
    return lowerName(file).endsWith(".dyl") || lowerName(file).endsWith(".dylan");
  }

  private static String lowerName(Path file) {
    return nameOf(file).toLowerCase(Locale.ROOT);
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
