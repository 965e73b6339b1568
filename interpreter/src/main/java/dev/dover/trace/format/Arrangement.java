package dev.dover.trace.format;

import dev.dover.trace.diagram.Shape;
import dev.dover.trace.model.Texts;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Where the parts of a picture go. The source stands beside the diagram or above it, whichever
 * fills a 16:9 slide better. A set of slides shares one arrangement, so that nothing jumps.
 */
final class Arrangement {
  static final int MARGIN = 24;
  static final int LINE = 22;
  static final int HEADING = 30;

  private static final int MIN_WIDTH = 560;
  private static final int MIN_COMPARED_WIDTH = 360;
  private static final int MAX_NOTES_WIDTH = 840;

  /** A generous average for the proportional font of captions. */
  private static final double CAPTION_COLUMN = 8.8;

  private final List<Scene> scenes;
  private final boolean beside;
  private final int textWidth;
  private final int panelWidth;
  private final int width;
  private final int captionHeight;
  private final int sourceHeight;
  private final int panelHeight;
  private final int height;

  private Arrangement(List<Scene> scenes, boolean beside) {
    this.scenes = scenes;
    this.beside = beside;
    boolean compared = scenes.get(0).isComparison();
    textWidth =
        most(
            scene ->
                Math.max(
                    scene.excerpt().width(), Math.min(MAX_NOTES_WIDTH, widest(scene.notes()))));
    panelWidth =
        Math.max(mostOfPanels(panel -> panel.sheet().width()), compared ? MIN_COMPARED_WIDTH : 0);
    panelHeight = mostOfPanels(panel -> panel.sheet().height()) + (compared ? HEADING : 0);
    int least = most(scene -> scene.caption().isEmpty() ? 0 : MIN_WIDTH);
    int panelsRight = panelsLeft() + panelWidth * scenes.get(0).panels().size();
    width = Math.max(Math.max(least, panelsRight), textWidth + 2 * MARGIN);
    captionHeight =
        most(scene -> scene.caption().isEmpty() ? 0 : 12 + LINE * captionLines(scene).size());
    sourceHeight = most(scene -> scene.excerpt().height());
    int textBottom =
        most(
            scene ->
                notesTop(scene)
                    + LINE * noteLines(scene).size()
                    + (scene.notes().isEmpty() ? 0 : MARGIN));
    height = Math.max(panelsTop() + panelHeight, textBottom);
  }

  static Arrangement forAll(List<Scene> scenes) {
    var beside = new Arrangement(scenes, true);
    var above = new Arrangement(scenes, false);
    return beside.slideSize() < above.slideSize() ? beside : above;
  }

  private int slideSize() {
    return Math.max(width * 9, height * 16);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  int panelWidth() {
    return panelWidth;
  }

  int sourceTop() {
    return captionHeight + MARGIN;
  }

  int panelsLeft() {
    return beside && textWidth > 0 ? textWidth + MARGIN : 0;
  }

  int panelsTop() {
    return beside || sourceHeight == 0 ? captionHeight : sourceTop() + sourceHeight;
  }

  int notesTop(Scene scene) {
    return beside ? sourceTop() + scene.excerpt().height() + MARGIN : panelsTop() + panelHeight;
  }

  List<String> captionLines(Scene scene) {
    int columns = (int) ((width - 2 * MARGIN) / CAPTION_COLUMN);
    return scene.caption().isEmpty() ? List.of() : Texts.wrap(scene.caption(), columns);
  }

  List<String> noteLines(Scene scene) {
    int columns = (int) ((beside ? textWidth : width - 2 * MARGIN) / Shape.COLUMN);
    return scene.notes().stream().flatMap(note -> Texts.wrap(note, columns).stream()).toList();
  }

  private int most(ToIntFunction<Scene> measure) {
    return scenes.stream().mapToInt(measure).max().orElse(0);
  }

  private int mostOfPanels(ToIntFunction<Scene.Panel> measure) {
    return most(scene -> scene.panels().stream().mapToInt(measure).max().orElse(0));
  }

  private static int widest(List<String> lines) {
    return lines.stream().mapToInt(Shape::widthOf).max().orElse(0);
  }
}
