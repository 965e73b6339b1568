package dev.dover.worlds;

import dev.dover.Call;
import dev.dover.Library;
import dev.dover.worlds.image.Colour;
import dev.dover.worlds.image.Image;
import dev.dover.worlds.image.Layout;
import dev.dover.worlds.image.Likeness;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The functions that combine, measure, compare and save images. */
final class ImageFunctions {
  private static final String DOT = "(circle 5 \"solid\" \"red\")";
  private static final String BAR = "(rectangle 30 4 \"solid\" \"blue\")";

  private ImageFunctions() {}

  static void declare(Library.Builder library) {
    declareCombinations(library);
    declareQuestions(library);
  }

  private static void declareCombinations(Library.Builder library) {
    library
        .method("(place-image (image <image>) x y (scene <image>))", ImageFunctions::place)
        .doc(
            "The scene with the centre of the image at (x, y), counted from the top left. What"
                + " sticks out of the scene is cut off.",
            "(place-image " + DOT + " 39 0 (empty-scene 40 30)) ; => #<image 40 by 30>")
        .method("(overlay (image <image>) #rest images)", call -> combine(call, Layout::overlay))
        .doc(
            "The images stacked on their centres, with the first on top.",
            "(overlay " + DOT + " " + BAR + ") ; => #<image 30 by 10>")
        .method("(overlay/xy (upper <image>) x y (lower <image>))", ImageFunctions::overlayMoved)
        .doc(
            "The upper image over the lower one, whose top left corner is x to the right of the"
                + " upper's and y below it.",
            "(overlay/xy " + DOT + " 5 -4 " + BAR + ") ; => #<image 35 by 14>")
        .method("(beside (image <image>) #rest images)", call -> combine(call, Layout::beside))
        .doc(
            "The images in a row, with their centres level.",
            "(beside " + DOT + " " + BAR + ") ; => #<image 40 by 10>")
        .method("(above (image <image>) #rest images)", call -> combine(call, Layout::above))
        .doc(
            "The images in a column, with their centres in line.",
            "(above " + DOT + " " + BAR + ") ; => #<image 30 by 14>")
        .method("(scale factor (image <image>))", ImageFunctions::scale)
        .doc("The image made larger or smaller.", "(scale 3 " + DOT + ") ; => #<image 30 by 30>")
        .method("(rotate degrees (image <image>))", ImageFunctions::rotate)
        .doc("The image turned anticlockwise.", "(rotate 90 " + BAR + ") ; => #<image 4 by 30>");
  }

  private static void declareQuestions(Library.Builder library) {
    library
        .method("(image? object)", call -> call.get(0).is(Image.class))
        .doc("Whether the object is an image.", "(image? \"circle\") ; => #f")
        .method("image-width", Image.class, Image::roundedWidth)
        .doc("The width, to the nearest pixel.", "(image-width " + BAR + ") ; => 30")
        .method("image-height", Image.class, Image::roundedHeight)
        .doc("The height, to the nearest pixel.", "(image-height " + BAR + ") ; => 4")
        .method("(= (a <image>) (b <image>))", ImageFunctions::lookAlike)
        .method("(save-image (image <image>) (file <string>))", ImageFile::save)
        .doc(
            "Writes the image to a file whose name ends in .png or .svg, and returns #t. The host"
                + " must allow it, as dover run does.");
  }

  private static Image place(Call call) {
    double x = Arguments.coordinate(call, call.get(1), "x");
    double y = Arguments.coordinate(call, call.get(2), "y");
    return Costs.made(call, Layout.place(image(call, 0), x, y, image(call, 3)), 2);
  }

  private static Image overlayMoved(Call call) {
    double x = Arguments.coordinate(call, call.get(1), "x");
    double y = Arguments.coordinate(call, call.get(2), "y");
    return Costs.made(call, Layout.overlay(image(call, 0), x, y, image(call, 3)), 2);
  }

  private static Image combine(Call call, Function<List<Image>, Image> layout) {
    call.charge(call.count());
    List<Image> images = new ArrayList<>(List.of(image(call, 0)));
    images.addAll(Arguments.images(call, call.rest()));
    return Costs.made(call, layout.apply(images), images.size());
  }

  private static Image scale(Call call) {
    double factor = Arguments.size(call, call.get(0), "factor");
    return Costs.made(call, Layout.scale(factor, image(call, 1)), 1);
  }

  private static Image rotate(Call call) {
    double degrees = Arguments.coordinate(call, call.get(0), "angle");
    Costs.walk(call, image(call, 1));
    return Costs.made(call, Layout.rotate(degrees, image(call, 1)), 1);
  }

  private static boolean lookAlike(Call call) {
    Image a = image(call, 0);
    Image b = image(call, 1);
    long width = a.roundedWidth();
    long height = a.roundedHeight();
    if (width != b.roundedWidth() || height != b.roundedHeight()) {
      return false;
    }
    Costs.walk(call, a);
    Costs.walk(call, b);
    if (width == 0 || height == 0 || Likeness.sameMarks(a, b)) {
      return true;
    }
    Costs.reserve(call, width, 2 * height);
    return Likeness.samePixels(
        Costs.paint(call, a, width, height, Colour.TRANSPARENT),
        Costs.paint(call, b, width, height, Colour.TRANSPARENT));
  }

  private static Image image(Call call, int index) {
    return call.get(index, Image.class);
  }
}
