package dev.dover.worlds;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dover.Context;
import dev.dover.EvalException;

/** Runs programs with both libraries, as a student would. */
final class Student {
  private Student() {}

  static Context.Builder on(Stage stage) {
    return Context.builder()
        .use(Worlds.library())
        .use(Worlds.gridLibrary())
        .state(Stage.class, stage);
  }

  /** The printed value of a program. */
  static String run(Stage stage, String program) {
    try (Context context = on(stage).build()) {
      return context.eval(program).toString();
    }
  }

  static String run(String program) {
    return run(Stage.headless().savingImages(), program);
  }

  /** The whole report of the error that a program must end in. */
  static String mistake(Stage stage, String program) {
    return catchThrowableOfType(EvalException.class, () -> run(stage, program)).report();
  }

  static String mistake(String program) {
    return mistake(Stage.headless().savingImages(), program);
  }

  /** A path as a string literal. */
  static String quoted(Object path) {
    return '"' + path.toString().replace("\\", "\\\\") + '"';
  }
}
