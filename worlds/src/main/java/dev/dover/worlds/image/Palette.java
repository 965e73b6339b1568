package dev.dover.worlds.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * Reduces a canvas to the 256 colours that a GIF frame may have. The commonest are kept exactly, so
 * flat areas never flicker; only the blends along edges move to their nearest.
 */
final class Palette {
  private static final int SIZE = 256;

  private Palette() {}

  static BufferedImage reduce(BufferedImage canvas) {
    int[] pixels = ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
    int[] colours = commonest(pixels);
    IndexColorModel model =
        new IndexColorModel(8, SIZE, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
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

  private static int[] commonest(int[] pixels) {
    Map<Integer, Integer> counts = new HashMap<>();
    int runStart = 0;
    for (int i = 1; i <= pixels.length; i++) {
      if (i == pixels.length || pixels[i] != pixels[runStart]) {
        counts.merge(pixels[runStart], i - runStart, Integer::sum);
        runStart = i;
      }
    }
    int[] kept =
        counts.entrySet().stream()
            .sorted(
                Map.Entry.<Integer, Integer>comparingByValue(Comparator.reverseOrder())
                    .thenComparing(Map.Entry.comparingByKey()))
            .limit(SIZE)
            .mapToInt(Map.Entry::getKey)
            .toArray();
    return Arrays.copyOf(kept, SIZE);
  }

  private static byte nearest(int pixel, int[] colours) {
    int best = 0;
    for (int i = 1; i < colours.length; i++) {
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
