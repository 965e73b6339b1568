package dev.dover.worlds.image;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayDeque;
import java.util.Deque;

/** Turns images into pixels with Java2D. */
public final class Painter {
  /** Letters are taken as outlines at one size and then scaled, so no size fills a glyph cache. */
  private static final int LETTER_SIZE = 100;

  private final Graphics2D graphics;
  private final Deque<Shape> outerClips = new ArrayDeque<>();

  private Painter(Graphics2D graphics) {
    this.graphics = graphics;
  }

  /** Paints an image at the top left of a new canvas. */
  public static BufferedImage paint(Image image, int width, int height, Colour background) {
    BufferedImage canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = canvas.createGraphics();
    try {
      graphics.setComposite(AlphaComposite.Src);
      graphics.setColor(awt(background));
      graphics.fillRect(0, 0, width, height);
      graphics.setComposite(AlphaComposite.SrcOver);
      graphics.setClip(new Rectangle(width, height));
      graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      graphics.setRenderingHint(
          RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
      new Painter(graphics).paint(new Marks(image));
    } finally {
      graphics.dispose();
    }
    return canvas;
  }

  /** The pixels of a canvas themselves, row by row. */
  static int[] pixelsOf(BufferedImage canvas) {
    return ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
  }

  private void paint(Marks marks) {
    for (Mark mark = marks.next(); mark != null; mark = marks.next()) {
      if (mark instanceof Mark.Draw draw) {
        draw(draw.figure(), draw.placement());
      } else if (mark instanceof Mark.Write write) {
        write(write.label(), write.placement());
      } else if (mark instanceof Mark.Crop crop) {
        outerClips.push(graphics.getClip());
        Shape box = crop.shape();
        graphics.clip(isUpright(crop.placement()) ? box.getBounds2D() : box);
      } else {
        graphics.setClip(outerClips.pop());
      }
    }
  }

  /** Java2D intersects rectangles much faster than paths. */
  private static boolean isUpright(AffineTransform placement) {
    return (placement.getType() & AffineTransform.TYPE_GENERAL_ROTATION) == 0;
  }

  private void draw(Figure figure, AffineTransform placement) {
    Shape shape = placement.createTransformedShape(figure.shape());
    graphics.setColor(awt(figure.colour()));
    if (figure.solid()) {
      graphics.fill(shape);
    } else {
      graphics.draw(shape);
    }
  }

  private void write(Label label, AffineTransform placement) {
    if (label.text().isBlank()) {
      return;
    }
    Font font = new Font(Font.MONOSPACED, Font.PLAIN, LETTER_SIZE);
    TextLayout line = new TextLayout(label.text(), font, new FontRenderContext(null, true, true));
    AffineTransform fitted = new AffineTransform(placement);
    fitted.translate(0, label.baseline());
    fitted.scale(label.width() / Math.max(1, line.getAdvance()), label.size() / LETTER_SIZE);
    graphics.setColor(awt(label.colour()));
    graphics.fill(line.getOutline(fitted));
  }

  private static Color awt(Colour colour) {
    return new Color(colour.red(), colour.green(), colour.blue(), colour.alpha());
  }
}
