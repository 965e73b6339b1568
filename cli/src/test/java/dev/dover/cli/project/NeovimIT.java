package dev.dover.cli.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.cli.Dover;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Edits files in Neovim, set up with the lines that the docs give. */
@DisabledOnOs(OS.WINDOWS)
class NeovimIT {
  @Test
  void everyFeatureWorksInBothSyntaxes() throws IOException {
    Shell shell = Shell.installed();
    shell.require("nvim");
    String docs = Files.readString(Path.of("../docs/editors.md"));
    int start = docs.indexOf("```lua") + "```lua".length();
    Files.writeString(
        shell.home().resolve("init.lua"), docs.substring(start, docs.indexOf("```", start)));
    Path session = Path.of("src/test/resources/neovim/session.lua").toAbsolutePath();

    Dover run =
        shell.run(
            "cp \"$1\" . && nvim --headless -n -i NONE -u init.lua -c 'luafile session.lua' -c cq",
            session.toString());

    assertThat(run.out())
        .as(run.err())
        .isEqualTo(Files.readString(session.resolveSibling("session.txt")));
  }
}
