/** Images, big-bang and grids, built on the public embedding API alone. */
module dev.dover.worlds {
  requires transitive dev.dover;
  requires java.desktop;

  exports dev.dover.worlds;
}
