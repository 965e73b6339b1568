package dev.dover.worlds;

import dev.dover.Call;
import dev.dover.worlds.image.Colour;
import dev.dover.worlds.image.Draft;
import dev.dover.worlds.image.Image;
import dev.dover.worlds.image.SvgWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Carries out {@code save-image}. */
final class ImageFile {
  private ImageFile() {}

  static boolean save(Call call) {
    if (!call.context().state(Stage.class).savesImages()) {
      throw call.error("scripts may not save images here", "dover run allows it");
    }
    String name = call.get(1).asString();
    boolean png = name.toLowerCase(Locale.ROOT).endsWith(".png");
    if (!png && !name.toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw call.error("cannot save " + call.get(1) + ": the name must end in .png or .svg");
    }
    try (Draft draft = new Draft(Path.of(name))) {
      if (png) {
        writePng(call, call.get(0, Image.class), draft.path());
      } else {
        writeSvg(call, call.get(0, Image.class), draft.path());
      }
      draft.publish();
      return true;
    } catch (InvalidPathException e) {
      throw call.error("cannot save " + call.get(1) + ": no file can have that name");
    } catch (IOException e) {
      throw call.error("cannot save " + call.get(1) + ": " + Draft.explain(e));
    }
  }

  private static void writePng(Call call, Image image, Path file) throws IOException {
    long width = Math.max(1, image.roundedWidth());
    long height = Math.max(1, image.roundedHeight());
    BufferedImage pixels = Costs.paint(call, image, width, height, Colour.TRANSPARENT);
    try (OutputStream bytes = Files.newOutputStream(file);
        ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(pixels, "png", out);
    }
  }

  private static void writeSvg(Call call, Image image, Path file) throws IOException {
    Costs.walk(call, image);
    try (Writer out = Files.newBufferedWriter(file)) {
      SvgWriter.write(image, out);
    }
  }
}
