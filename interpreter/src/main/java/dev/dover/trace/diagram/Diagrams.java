package dev.dover.trace.diagram;

import dev.dover.trace.model.History;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the sheets of a run. */
public final class Diagrams {
  /** What a sheet is for. */
  public enum Purpose {
    DIAGRAM,
    /** Values and parents are blank, and the frames stand in rows that give nothing away. */
    WORKSHEET,
    /** The worksheet, filled in. */
    KEY
  }

  private static final int MAX_CAREFUL_SHEETS = 4;

  private final History history;
  private final FrameIndex index;
  private final Map<Wiring.Problem, Map<Wiring.Wire, List<Shape.Point>>> solved = new HashMap<>();
  private final Purpose purpose;
  private final boolean hideDead;

  public Diagrams(History history, Purpose purpose, boolean hideDead) {
    this.history = history;
    this.index = new FrameIndex(history);
    this.purpose = purpose;
    this.hideDead = hideDead;
  }

  /** A sheet for one step alone, which keeps no room for what comes later. */
  public Sheet at(int step) {
    return draw(Stretch.ofOneStep(history.run(), step), true);
  }

  /** Sheets for the steps from 0 to {@code last}. A classroom example fits on one. */
  public List<Sheet> through(int last) {
    var sheets = new ArrayList<Sheet>();
    List<Stretch> stretches = Stretch.covering(history.run(), last);
    for (Stretch stretch : stretches) {
      sheets.add(draw(stretch, stretches.size() <= MAX_CAREFUL_SHEETS));
    }
    return sheets;
  }

  private Sheet draw(Stretch stretch, boolean careful) {
    var cast = new Cast(history, index, stretch, hideDead);
    Block placed = Placement.of(cast, purpose);
    var wiring = new Wiring(cast, placed);
    Sheet sheet = new Painter(cast, placed, purpose, wiring).paint();
    wiring.route(careful, solved);
    return sheet;
  }
}
