package dev.dover.worlds;

import dev.dover.Call;
import dev.dover.Value;
import dev.dover.worlds.image.Colour;
import dev.dover.worlds.image.ColourNames;
import dev.dover.worlds.image.Image;
import java.util.List;

/** Turns what a script passed into sizes, colours and modes, or says what is wrong with it. */
final class Arguments {
  /** Far more pixels than can be painted, and few enough that every sum stays precise. */
  static final long LONGEST_SIDE = 1_000_000_000;

  private Arguments() {}

  static double size(Call call, Value value, String what) {
    double size = coordinate(call, value, what);
    if (size < 0) {
      throw call.error("the " + what + " must be 0 or more, not " + value);
    }
    return size;
  }

  static double coordinate(Call call, Value value, String what) {
    if (!value.isNumber()) {
      throw call.error("the " + what + " must be a number, not " + value);
    }
    double coordinate = value.asDouble();
    if (Double.isNaN(coordinate) || Math.abs(coordinate) > LONGEST_SIDE) {
      throw call.error(
          "the " + what + " " + value + " is too large", "the most is " + LONGEST_SIDE);
    }
    return coordinate;
  }

  static boolean isSolid(Call call, Value mode) {
    String name = isName(mode) ? mode.asString() : "";
    if (!name.equals("solid") && !name.equals("outline")) {
      throw call.error("the mode must be \"solid\" or \"outline\", not " + mode);
    }
    return name.equals("solid");
  }

  static Colour colour(Call call, Value value) {
    if (value.is(Colour.class)) {
      return value.as(Colour.class);
    }
    if (!isName(value)) {
      throw call.error(
          value + " is not a colour", "give a name such as \"red\", or use make-color");
    }
    String name = value.asString();
    return ColourNames.find(name)
        .orElseThrow(() -> call.error("there is no colour called " + value, suggestion(name)));
  }

  private static String suggestion(String name) {
    List<String> near = ColourNames.near(name);
    return near.isEmpty()
        ? "colours have their names from CSS, such as \"red\" and \"sky blue\", or \"#rrggbb\""
        : "did you mean \"" + String.join("\" or \"", near) + "\"?";
  }

  static List<Image> images(Call call, List<Value> values) {
    for (Value value : values) {
      if (!value.is(Image.class)) {
        throw call.error(value + " is not an image");
      }
    }
    return values.stream().map(value -> value.as(Image.class)).toList();
  }

  static Value function(Call call, Value value, String clause) {
    if (!value.isFunction()) {
      throw call.error(
          clause + " needs a function, not " + value,
          "give the function's name, without calling it");
    }
    return value;
  }

  private static boolean isName(Value value) {
    return value.isString() || value.isSymbol();
  }
}
