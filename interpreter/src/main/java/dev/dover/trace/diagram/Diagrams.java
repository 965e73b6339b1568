package dev.dover.trace.diagram;

import dev.dover.trace.model.History;
import java.util.ArrayList;
import java.util.List;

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

  private final History history;
  private final Purpose purpose;
  private final boolean hideDead;

  public Diagrams(History history, Purpose purpose, boolean hideDead) {
    this.history = history;
    this.purpose = purpose;
    this.hideDead = hideDead;
  }

  /** A sheet for one step alone, which keeps no room for what comes later. */
  public Sheet at(int step) {
    return draw(Stretch.ofOneStep(history.run(), step));
  }

  /** Sheets for the steps from 0 to {@code last}. A classroom example fits on one. */
  public List<Sheet> through(int last) {
    var sheets = new ArrayList<Sheet>();
    for (Stretch stretch : Stretch.covering(history.run(), last)) {
      sheets.add(draw(stretch));
    }
    return sheets;
  }

  private Sheet draw(Stretch stretch) {
    var cast = new Cast(history, stretch, hideDead);
    Block placed = new Placement(cast, purpose).place();
    return new Painter(cast, placed, purpose).paint();
  }
}
