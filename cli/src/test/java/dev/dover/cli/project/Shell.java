package dev.dover.cli.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dover.cli.Dover;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Bash in a folder of its own, with the archive unpacked there and {@code dover} on the PATH. */
record Shell(Path home) {
  private static final String RELEASE = "dover-" + System.getProperty("dover.version");
  private static final long PATIENCE_SECONDS = 180;

  /** Returns the one installation that all tests share, since its first start is slow. */
  static Shell installed() throws IOException {
    Shell shell = new Shell(Path.of("target/installed").toAbsolutePath());
    Files.createDirectories(shell.home());
    Path archive = Path.of("target", RELEASE + ".tar.gz").toAbsolutePath();
    assertThat(shell.run("tar -xzf \"$1\"", archive.toString()).status()).isZero();
    return shell;
  }

  Path release() {
    return home.resolve(RELEASE);
  }

  /** Skips the test if the program is missing, except in CI, which must install it. */
  void require(String program) {
    assumeTrue(System.getenv("CI") != null || run("command -v " + program).status() == 0);
  }

  Dover run(String script) {
    return run(script, "");
  }

  /** The script goes through a file, so that its accents survive whatever this JVM's locale. */
  Dover run(String script, String argument) {
    Path out = home.resolve("stdout");
    Path err = home.resolve("stderr");
    try {
      Path file = Files.writeString(home.resolve("script.sh"), script);
      ProcessBuilder builder =
          new ProcessBuilder("bash", file.toString(), argument)
              .directory(home.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      builder.environment().merge("PATH", release() + "/bin", (path, bin) -> bin + ":" + path);
      builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
      builder.environment().put("DOVER_HISTORY", home.resolve("history").toString());
      builder.environment().put("XDG_CACHE_HOME", home.resolve("cache").toString());
      Process process = builder.start();
      process.getOutputStream().close();
      if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        throw new AssertionError("never ended: " + script);
      }
      return new Dover(process.exitValue(), Files.readString(out), Files.readString(err));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(e);
    }
  }
}
