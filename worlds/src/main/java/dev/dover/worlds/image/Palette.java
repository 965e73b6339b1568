package dev.dover.worlds.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a canvas to the 256 colours that a GIF frame may have. The commonest are kept exactly, so
 * flat areas never flicker; only the blends along edges move to their nearest. What the frame
 * before already shows is left clear, which makes most frames tiny.
 */
final class Palette {
  private static final int SIZE = 256;

  private static final int CLEAR = 0;

  private Palette() {}

  static BufferedImage reduce(BufferedImage canvas, @Nullable BufferedImage before) {
    int[] pixels = Painter.pixelsOf(canvas).clone();
    if (before != null) {
      int[] shown = Painter.pixelsOf(before);
      Arrays.setAll(pixels, i -> pixels[i] == shown[i] ? CLEAR : pixels[i]);
    }
    int[] colours = commonest(pixels);
    IndexColorModel model =
        new IndexColorModel(8, colours.length, colours, 0, false, 0, DataBuffer.TYPE_BYTE);
    BufferedImage indexed =
        new BufferedImage(
            canvas.getWidth(), canvas.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
    byte[] indices = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
    Map<Integer, Byte> chosen = new HashMap<>();
    for (int i = 0; i < pixels.length; i++) {
      indices[i] =
          i > 0 && pixels[i] == pixels[i - 1]
              ? indices[i - 1]
              : chosen.computeIfAbsent(pixels[i], pixel -> nearest(pixel, colours));
    }
    return indexed;
  }

  /** The palette, in which the first colour is the clear one. */
  private static int[] commonest(int[] pixels) {
    Map<Integer, Integer> counts = new HashMap<>();
    int runStart = 0;
    for (int i = 1; i <= pixels.length; i++) {
      if (i == pixels.length || pixels[i] != pixels[runStart]) {
        counts.merge(pixels[runStart], i - runStart, Integer::sum);
        runStart = i;
      }
    }
    counts.put(CLEAR, Integer.MAX_VALUE);
    int[] kept =
        counts.entrySet().stream()
            .sorted(
                Map.Entry.<Integer, Integer>comparingByValue(Comparator.reverseOrder())
                    .thenComparing(Map.Entry.comparingByKey()))
            .limit(SIZE)
            .mapToInt(Map.Entry::getKey)
            .toArray();
    return kept.length > 1 ? kept : Arrays.copyOf(kept, 2);
  }

  private static byte nearest(int pixel, int[] colours) {
    if (pixel == CLEAR) {
      return 0;
    }
    int best = 1;
    for (int i = 2; i < colours.length; i++) {
      if (distance(pixel, colours[i]) < distance(pixel, colours[best])) {
        best = i;
      }
    }
    return (byte) best;
  }

  private static int distance(int a, int b) {
    int sum = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int difference = (a >> shift & 0xFF) - (b >> shift & 0xFF);
      sum += difference * difference;
    }
    return sum;
  }
}
