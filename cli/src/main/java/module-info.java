/** The {@code dover} command. It runs from the class path; this descriptor limits what it sees. */
open module dev.dover.cli {
  requires com.fasterxml.jackson.core;
  requires com.fasterxml.jackson.jr.ob;
  requires dev.dover;
  requires dev.dover.game;
  requires dev.dover.worlds;
  requires info.picocli;
  requires org.jline.reader;
  requires org.jline.terminal;
}
