package dev.dover.game.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RosterTest {
  @TempDir Path folder;

  @Test
  void namesTakeAsMuchOfThePathAsMakesThemUnique() throws IOException {
    write("ann/bot.dyl", "bob/bot.dyl", "a/week 1/x.dyl", "b/week 1/x.dyl", "deep/down/Solo.DYL");
    write("twin.dyl", "twin.dylan");

    assertThat(names(folder))
        .containsExactly(
            "Solo", "a/week 1/x", "ann/bot", "b/week 1/x", "bob/bot", "twin.dyl", "twin.dylan");
  }

  @Test
  void straysAndOwnFoldersAreNotEntries() throws IOException {
    write("ann.dyl", "ann/helper.dyl", "notes.txt", "._ann.dyl", "__MACOSX/ann.dyl", ".git/a.dyl");
    Files.createSymbolicLink(folder.resolve("copy.dyl"), folder.resolve("ann.dyl"));
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    Files.createSymbolicLink(folder.resolve("gone.dyl"), folder.resolve("nowhere"));

    Roster roster = Roster.find(List.of(folder), List.of());

    assertThat(roster.entries()).extracting(Roster.Entry::name).containsExactly("ann");
    assertThat(roster.skipped())
        .extracting(skipped -> folder.relativize(Path.of(skipped.file())).toString())
        .containsExactly("ann", "copy.dyl", "gone.dyl", "loop", "notes.txt");
  }

  @Test
  void aFileGivenTwiceEntersOnce() throws IOException {
    write("ann.dyl");

    assertThat(names(folder, folder.resolve("./ann.dyl"), folder)).containsExactly("ann");
  }

  @Test
  void aBundledStrategyKeepsItsName() throws IOException {
    write("ann/default.dyl");

    assertThat(names(folder, Path.of("default"))).containsExactly("ann/default", "default");
  }

  @Test
  void whatIsExceptedIsLeftOutInSilence() throws IOException {
    write("ann.dyl", "checks.dyl", "out/results.json");

    Roster roster =
        Roster.find(List.of(folder), List.of(folder.resolve("checks.dyl"), folder.resolve("out")));

    assertThat(roster.entries()).extracting(Roster.Entry::name).containsExactly("ann");
    assertThat(roster.skipped()).isEmpty();
  }

  @Test
  void aMissingPlaceIsAnError() {
    assertThatExceptionOfType(NoSuchFileException.class)
        .isThrownBy(() -> names(folder.resolve("missing")));
  }

  private static List<String> names(Path... places) throws IOException {
    Roster roster = Roster.find(List.of(places), List.of());
    return roster.entries().stream().map(Roster.Entry::name).toList();
  }

  private void write(String... files) throws IOException {
    for (String file : files) {
      Files.createDirectories(folder.resolve(file).getParent());
      Files.writeString(folder.resolve(file), "");
    }
  }
}
