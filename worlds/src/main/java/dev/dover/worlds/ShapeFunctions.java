package dev.dover.worlds;

import dev.dover.Call;
import dev.dover.HostType;
import dev.dover.Library;
import dev.dover.Value;
import dev.dover.worlds.image.Colour;
import dev.dover.worlds.image.Figure;
import dev.dover.worlds.image.Figure.Kind;
import dev.dover.worlds.image.Image;
import dev.dover.worlds.image.Label;
import dev.dover.worlds.image.Layout;

/** The functions that make colours and the simplest images. */
final class ShapeFunctions {
  private ShapeFunctions() {}

  static void declare(Library.Builder library) {
    declareTypes(library);
    declareShapes(library);
  }

  private static void declareTypes(Library.Builder library) {
    library
        .type(
            HostType.of("<image>", Image.class)
                .printer(
                    image ->
                        "#<image " + image.roundedWidth() + " by " + image.roundedHeight() + ">")
                .footprint(Costs::footprint))
        .doc(
            "A picture, which never changes. Two images are = if they have one size and look the same.",
            "(instance? (empty-scene 4 3) <image>) ; => #t")
        .type(HostType.of("<color>", Colour.class).printer(ShapeFunctions::written).byValue())
        .doc(
            "A colour from make-color. Wherever a colour is needed, its name serves too.",
            "(instance? (make-color 0 0 0) <color>) ; => #t")
        .method("(make-color red green blue #optional alpha)", ShapeFunctions::makeColour)
        .doc(
            "A colour from its parts, each from 0 to 255. An alpha of 0 is clear, and 255 is opaque.",
            "(make-color 255 128 0) ; => (make-color 255 128 0 255)");
  }

  private static void declareShapes(Library.Builder library) {
    library
        .method("(empty-scene width height #optional colour)", ShapeFunctions::emptyScene)
        .doc(
            "A rectangle with a black border, to place images on. It is white unless a colour is given.",
            "(empty-scene 400 300) ; => #<image 400 by 300>")
        .method("(circle radius mode colour)", ShapeFunctions::circle)
        .doc(
            "A circle. The mode is \"solid\" or \"outline\".",
            "(circle 10 \"solid\" \"red\") ; => #<image 20 by 20>")
        .method("(square side mode colour)", ShapeFunctions::square)
        .doc("A square.", "(square 5 \"outline\" \"black\") ; => #<image 5 by 5>")
        .method("(rectangle width height mode colour)", call -> oblong(call, Kind.RECTANGLE))
        .doc("A rectangle.", "(rectangle 30 10 \"solid\" \"sky blue\") ; => #<image 30 by 10>")
        .method("(ellipse width height mode colour)", call -> oblong(call, Kind.ELLIPSE))
        .doc("An ellipse.", "(ellipse 30 10 \"solid\" \"gold\") ; => #<image 30 by 10>")
        .method("(triangle side mode colour)", ShapeFunctions::triangle)
        .doc(
            "An equilateral triangle that points up.",
            "(triangle 40 \"solid\" \"tan\") ; => #<image 40 by 35>")
        .method("(line x y colour)", ShapeFunctions::line)
        .doc(
            "A line from (0, 0) to (x, y). Either may be negative.",
            "(line 30 -20 \"black\") ; => #<image 30 by 20>")
        .method("(text (string <string>) size colour)", ShapeFunctions::text)
        .doc(
            "One line of text in letters of equal width. Its size is the same on every machine.",
            "(text \"Run!\" 20 \"black\") ; => #<image 48 by 24>");
  }

  private static Image emptyScene(Call call) {
    Image scene =
        Layout.emptyScene(
            Arguments.size(call, call.get(0), "width"),
            Arguments.size(call, call.get(1), "height"),
            call.count() < 3 ? Colour.WHITE : Arguments.colour(call, call.get(2)));
    return Costs.made(call, scene, scene.parts());
  }

  private static Image circle(Call call) {
    double diameter = 2 * Arguments.size(call, call.get(0), "radius");
    return figure(call, Kind.ELLIPSE, diameter, diameter, 1);
  }

  private static Image square(Call call) {
    double side = Arguments.size(call, call.get(0), "side");
    return figure(call, Kind.RECTANGLE, side, side, 1);
  }

  private static Image triangle(Call call) {
    double side = Arguments.size(call, call.get(0), "side");
    return figure(call, Kind.TRIANGLE, side, side * Math.sqrt(3) / 2, 1);
  }

  private static Image oblong(Call call, Kind kind) {
    double width = Arguments.size(call, call.get(0), "width");
    return figure(call, kind, width, Arguments.size(call, call.get(1), "height"), 2);
  }

  private static Image figure(Call call, Kind kind, double width, double height, int modeIndex) {
    boolean solid = Arguments.isSolid(call, call.get(modeIndex));
    Colour colour = Arguments.colour(call, call.get(modeIndex + 1));
    return Costs.made(call, new Figure(kind, width, height, solid, colour), 1);
  }

  private static Image line(Call call) {
    double x = Arguments.coordinate(call, call.get(0), "x");
    double y = Arguments.coordinate(call, call.get(1), "y");
    Kind kind = x * y < 0 ? Kind.RISING_LINE : Kind.FALLING_LINE;
    Colour colour = Arguments.colour(call, call.get(2));
    return Costs.made(call, new Figure(kind, Math.abs(x), Math.abs(y), false, colour), 1);
  }

  private static Image text(Call call) {
    String text = call.get(0).asString();
    call.charge(text.length());
    call.allocate(4L * text.length());
    double size = Arguments.size(call, call.get(1), "size");
    return Costs.made(call, Label.of(text, size, Arguments.colour(call, call.get(2))), 1);
  }

  private static Colour makeColour(Call call) {
    return new Colour(
        part(call, call.get(0), "red"),
        part(call, call.get(1), "green"),
        part(call, call.get(2), "blue"),
        call.count() < 4 ? 255 : part(call, call.get(3), "alpha"));
  }

  private static int part(Call call, Value value, String what) {
    if (!value.isInteger() || value.asDouble() < 0 || value.asDouble() > 255) {
      throw call.error(
          "the " + what + " of a colour must be a whole number from 0 to 255, not " + value);
    }
    return value.asInt();
  }

  private static String written(Colour colour) {
    return "(make-color "
        + colour.red()
        + " "
        + colour.green()
        + " "
        + colour.blue()
        + " "
        + colour.alpha()
        + ")";
  }
}
