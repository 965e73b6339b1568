package dev.dover.game.tournament;

import dev.dover.game.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The entries of a tournament, or the submissions of a class, in order of name.
 *
 * @param skipped what was found in the folders and is not an entry
 */
public record Roster(List<Entry> entries, List<Skipped> skipped) {

  /**
   * One entry.
   *
   * @param file what {@code dover play} takes to mean it: a path, or a bundled strategy's name
   */
  public record Entry(Program program, String file) {
    /** The name that results show. */
    public String name() {
      return program.name();
    }
  }

  /** A file or folder that was passed over, and why. */
  public record Skipped(String file, String reason) {}

  /** Sorts the entries, whose names must differ. */
  public Roster {
    entries = entries.stream().sorted(Comparator.comparing(Entry::name)).toList();
    skipped = List.copyOf(skipped);
    Set<String> names = new HashSet<>();
    for (Entry entry : entries) {
      if (!names.add(entry.name())) {
        throw new IllegalArgumentException("two entries are named " + entry.name());
      }
    }
  }

  /** A roster of programs that are already read. */
  public static Roster of(List<Program> programs) {
    return new Roster(
        programs.stream().map(program -> new Entry(program, program.main().name())).toList(),
        List.of());
  }

  /**
   * Reads the given files, the {@code .dyl} and {@code .dylan} files in and below the given
   * folders, and the bundled strategies so named. Each is named by its file, with as much of the
   * path as it takes to be unique. A file that cannot be read becomes an entry that fails to load.
   *
   * @param except files and folders to leave out where they lie within those given
   * @throws IOException if one of {@code places} is missing
   */
  public static Roster find(List<Path> places, List<Path> except) throws IOException {
    Search search = new Search(except);
    for (Path place : places) {
      search.add(place);
    }
    return search.roster();
  }
}
