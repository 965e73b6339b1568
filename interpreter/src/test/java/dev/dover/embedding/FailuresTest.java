package dev.dover.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dover.Context;
import dev.dover.EvalException;
import dev.dover.HostFunction;
import dev.dover.Position;
import dev.dover.Script;
import dev.dover.SyntaxException;
import dev.dover.Value;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What a host sees when a script, or the host itself, goes wrong. */
class FailuresTest {
  @AutoClose private final Context context = Context.builder().build();

  @Test
  void aSyntaxErrorHasItsPositionAndRunsNothing() {
    SyntaxException error =
        catchThrowableOfType(SyntaxException.class, () -> context.eval("(define x 1)\n  (list 1"));
    assertThat(error.isIncomplete()).isTrue();
    assertThat(error.position()).map(Position::line).hasValue(2);
    assertThat(context.isDefined("x")).isFalse();
  }

  @Test
  void anErrorHasItsPositionBacktraceAndCondition() {
    Script script =
        Script.parse(
            "rules.dyl",
            """
            (define (inner) (list (error "no ~a" 'stock)))
            (define (outer) (list (inner)))
            (outer)
            """);
    EvalException error = catchThrowableOfType(EvalException.class, () -> context.eval(script));
    assertThat(error).hasMessage("no stock");
    assertThat(error.position()).hasValue(new Position("rules.dyl", 1, 23));
    assertThat(String.join("\n", error.backtrace())).containsSubsequence("inner", "outer");
    assertThat(error.condition().orElseThrow().isInstance("<error>")).isTrue();
    assertThat(error.report()).startsWith("rules.dyl:1:23: error: no stock");
  }

  @Test
  void anExceptionFromHostCodeKeepsItsCauseAndCanBeCaught() {
    IOException cause = new IOException("disk full");
    HostFunction save =
        call -> {
          throw cause;
        };
    HostFunction callBack = call -> call.get(0).call();
    context.define("save", save);
    context.define("call-back", callBack);
    assertThatThrownBy(() -> context.eval("(call-back (method () (save)))"))
        .isInstanceOf(EvalException.class)
        .hasMessageContaining("disk full")
        .hasCause(cause);
    assertThat(context.eval("(handler-case (save) ((<error>) 'caught))")).hasToString("caught");
  }

  @Test
  void anExitPassesThroughHostCode() {
    context.define("call-back", (HostFunction) call -> call.get(0).call());
    assertThat(context.eval("(bind-exit (out) (call-back (method () (out 7))) 0)").asInt())
        .isEqualTo(7);
  }

  @Test
  void aSecondThreadIsRefusedWhileTheFirstIsInside() {
    HostFunction intrude =
        call ->
            CompletableFuture.supplyAsync(() -> context.eval("1"))
                .handle((value, failure) -> failure.getCause().toString())
                .join();
    context.define("intrude", intrude);
    assertThat(context.eval("(intrude)").asString()).contains("IllegalStateException", "thread");
    assertThat(CompletableFuture.supplyAsync(() -> context.eval("1").asInt()).join()).isEqualTo(1);
  }

  @Test
  void aClosedContextSaysSo() {
    Value function = context.get("list");
    context.close();
    assertThatThrownBy(() -> context.eval("1"))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("closed");
    assertThatThrownBy(function::call).isInstanceOf(IllegalStateException.class);
  }
}
