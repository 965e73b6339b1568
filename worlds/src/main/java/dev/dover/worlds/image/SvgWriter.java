package dev.dover.worlds.image;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;

/** Writes an image as an SVG document. */
public final class SvgWriter {
  private final Writer out;
  private int crops;

  private SvgWriter(Writer out) {
    this.out = out;
  }

  /** Writes the whole document, to be stored as UTF-8. */
  public static void write(Image image, Writer out) throws IOException {
    new SvgWriter(out).document(image);
  }

  private void document(Image image) throws IOException {
    String width = number(image.width());
    String height = number(image.height());
    out.write("<svg xmlns=\"http://www.w3.org/2000/svg\"");
    attribute("width", width);
    attribute("height", height);
    attribute("viewBox", "0 0 " + width + " " + height);
    out.write(">\n");
    Marks marks = new Marks(image);
    for (Mark mark = marks.next(); mark != null; mark = marks.next()) {
      if (mark instanceof Mark.Draw draw) {
        figure(draw.figure(), draw.placement());
      } else if (mark instanceof Mark.Write write) {
        label(write.label(), write.placement());
      } else if (mark instanceof Mark.Crop crop) {
        beginCrop(crop);
      } else {
        out.write("</g>\n");
      }
    }
    out.write("</svg>\n");
  }

  private void figure(Figure figure, AffineTransform placement) throws IOException {
    out.write("<path");
    attribute("d", path(placement.createTransformedShape(figure.shape())));
    if (!figure.solid()) {
      attribute("fill", "none");
    }
    paint(figure.solid() ? "fill" : "stroke", figure.colour());
    out.write("/>\n");
  }

  private void label(Label label, AffineTransform placement) throws IOException {
    double[] matrix = new double[6];
    placement.getMatrix(matrix);
    out.write("<text");
    attribute("transform", "matrix(" + numbers(matrix, 6) + ")");
    attribute("y", number(label.baseline()));
    attribute("font-family", "monospace");
    attribute("font-size", number(label.size()));
    attribute("textLength", number(label.width()));
    attribute("lengthAdjust", "spacingAndGlyphs");
    attribute("xml:space", "preserve");
    paint("fill", label.colour());
    out.write(">");
    out.write(label.text().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
    out.write("</text>\n");
  }

  private void beginCrop(Mark.Crop crop) throws IOException {
    String id = "crop" + ++crops;
    out.write("<clipPath id=\"" + id + "\"><path d=\"" + path(crop.shape()) + "\"/></clipPath>\n");
    out.write("<g clip-path=\"url(#" + id + ")\">\n");
  }

  private void paint(String property, Colour colour) throws IOException {
    attribute(property, "#" + HexFormat.of().toHexDigits(colour.rgb(), 6));
    if (colour.alpha() < 255) {
      attribute(property + "-opacity", number(colour.alpha() / 255.0));
    }
  }

  private void attribute(String name, String value) throws IOException {
    out.write(" " + name + "=\"" + value + "\"");
  }

  private static String path(Shape shape) {
    StringBuilder path = new StringBuilder();
    double[] points = new double[6];
    for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
      path.append(
          switch (segments.currentSegment(points)) {
            case PathIterator.SEG_MOVETO -> "M" + numbers(points, 2);
            case PathIterator.SEG_LINETO -> "L" + numbers(points, 2);
            case PathIterator.SEG_QUADTO -> "Q" + numbers(points, 4);
            case PathIterator.SEG_CUBICTO -> "C" + numbers(points, 6);
            default -> "Z";
          });
    }
    return path.toString();
  }

  private static String numbers(double[] values, int count) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append(i == 0 ? "" : " ").append(number(values[i]));
    }
    return text.toString();
  }

  /** Rounds from the exact binary value, so the digits are the same on every JDK. */
  private static String number(double value) {
    BigDecimal exact = new BigDecimal(Double.isFinite(value) ? value : 0);
    return exact.setScale(4, RoundingMode.HALF_EVEN).stripTrailingZeros().toPlainString();
  }
}
