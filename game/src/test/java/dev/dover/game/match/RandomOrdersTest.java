package dev.dover.game.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.game.Happening;
import dev.dover.game.Program;
import dev.dover.game.Side;
import dev.dover.game.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Scripts that give legal and illegal orders at random cannot bend the rules. */
class RandomOrdersTest {
  private static final Program UNRULY =
      Matches.script(
          """
          (define-method any (choices) (element choices (random (size choices))))
          (define-method plan ()
            (any (list (make <charge>) (make <hunt>) (make <claim>)
                       (make <guard> place: (any (places)))
                       (make <gather> place: (any (places)) count: 2))))
          (define-method choose-new-task (city)
            (if (= 0 (random 12))
                (command (any '(wall castle)) (any (list city (enemy city))) strategy: (plan))
                (command (any (remove (commands city) 'wall)) city strategy: (plan))))
          (define-method choose-move (plan unit)
            (cond ((= 0 (random 150)) (any (list (any (places)) (location (owner unit)) 'up)))
                  ((= 0 (random 4)) (any (neighbours unit)))
                  (else: (next-method))))
          """);

  private static final List<Program> MODS =
      List.of(
          Program.bundledMod("disasters").orElseThrow(),
          Program.bundledMod("mobile-factory").orElseThrow());

  @Property(tries = 30, seed = "3")
  void theRecordOfAMatchIsLawful(@ForAll long seed, @ForAll boolean modded) {
    Match.Builder match = Match.builder().london(UNRULY).paris(UNRULY).seed(seed).days(60);
    Map<Integer, Square> living = new HashMap<>();
    Map<Integer, Square> homes = new HashMap<>();
    double date = 0;
    for (Happening happening : Matches.record(match.mods(modded ? MODS : List.of()))) {
      assertThat(happening.day()).isGreaterThanOrEqualTo(date);
      date = happening.day();
      if (happening instanceof Happening.Appeared piece) {
        living.put(piece.piece(), piece.at());
        int corner = piece.side() == Side.LONDON ? 0 : 7;
        assertThat(homes.put(piece.piece(), new Square(corner, corner))).isNull();
      } else if (happening instanceof Happening.Moved move) {
        Square from = Objects.requireNonNull(living.put(move.piece(), move.to()));
        assertThat(Math.abs(from.x() - move.to().x()) + Math.abs(from.y() - move.to().y())).isOne();
        assertThat(List.of(move.to().x(), move.to().y())).allMatch(n -> n >= 0 && n < 8);
        assertThat(move.to()).isNotEqualTo(homes.get(move.piece()));
      } else if (happening instanceof Happening.Destroyed gone) {
        assertThat(living.remove(gone.piece())).isNotNull();
      } else if (happening instanceof Happening.Decided decision) {
        assertThat(living).containsKey(decision.piece());
      }
    }
  }
}
