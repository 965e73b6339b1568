package dev.dover.cli.play;

import dev.dover.game.Program;
import java.nio.file.Path;
import java.util.List;

/** Tells apart two players whose files have the same name. */
final class PlayerNames {
  private PlayerNames() {}

  /** The two players, each named with as much of its path as it takes to differ from the other. */
  static List<Program> distinguish(Program first, Program second) {
    Path one = Path.of(first.main().name()).normalize();
    Path other = Path.of(second.main().name()).normalize();
    if (!first.name().equals(second.name())
        || one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize())) {
      return List.of(first, second);
    }
    for (int folders = 1; folders < Math.max(one.getNameCount(), other.getNameCount()); folders++) {
      String name = withFolders(first.name(), one, folders);
      String otherName = withFolders(second.name(), other, folders);
      if (!name.equals(otherName)) {
        return List.of(first.named(name), second.named(otherName));
      }
    }
    return List.of(first.named(one.toString()), second.named(other.toString()));
  }

  private static String withFolders(String name, Path file, int folders) {
    StringBuilder path = new StringBuilder();
    int last = file.getNameCount() - 1;
    for (int i = Math.max(0, last - folders); i < last; i++) {
      path.append(file.getName(i)).append('/');
    }
    return path + name;
  }
}
