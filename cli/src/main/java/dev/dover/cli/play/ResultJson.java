package dev.dover.cli.play;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.dover.game.MatchResult;
import dev.dover.game.Side;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** The document that {@code dover play --json} prints. */
final class ResultJson {
  private ResultJson() {}

  static String of(MatchResult result) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      Side winner = result.winner();
      json.writeStartObject();
      json.writeStringField("format", "dover-result");
      json.writeNumberField("version", 1);
      json.writeNumberField("seed", result.seed());
      json.writeFieldName("day");
      json.writeNumber(day(result.day()));
      json.writeStringField("winner", winner == null ? null : winner.title());
      json.writeStringField("reason", result.reason().name().toLowerCase(Locale.ROOT));
      json.writeObjectFieldStart("cities");
      for (Side side : Side.values()) {
        MatchResult.City city = result.city(side);
        json.writeObjectFieldStart(side.title());
        json.writeStringField("player", city.player());
        json.writeNumberField("size", city.size());
        json.writeNumberField("wall", city.wall());
        json.writeNumberField("land", city.land());
        json.writeNumberField("faults", city.faults());
        json.writeNumberField("steps", city.steps());
        json.writeEndObject();
      }
      json.writeEndObject();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Rounded in decimal, because JDKs differ in the digits that they print for a double. */
  private static String day(double day) {
    BigDecimal rounded =
        new BigDecimal(day).setScale(4, RoundingMode.HALF_EVEN).stripTrailingZeros();
    return rounded.setScale(Math.max(1, rounded.scale())).toPlainString();
  }
}
