package dev.dover.game.tournament;

import dev.dover.game.match.Match;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Numbers the matches of a round robin from 0: each ordered pair's games, pair after pair. */
final class Schedule {
  /**
   * Two entries, by their places in the roster, each in its corner.
   *
   * @param seed follows from the two names alone, so no other entry can affect these matches
   * @param key changes with either script or the rules, so that a journal never serves stale
   *     results
   */
  record Pair(int london, int paris, long seed, String key) {}

  private static final long SEEDS = 1_000_000_000;

  private final Roster roster;
  private final Match rules;
  private final int games;
  private final List<Long> fingerprints;
  private final long rulesFingerprint;
  private final List<Pair> pairs = new ArrayList<>();

  Schedule(Roster roster, Match rules, int games) {
    this.roster = roster;
    this.rules = rules;
    this.games = games;
    fingerprints = roster.entries().stream().map(entry -> Fingerprint.of(entry.program())).toList();
    rulesFingerprint = Fingerprint.ofRules(rules);
    for (int london = 0; london < fingerprints.size(); london++) {
      for (int paris = 0; paris < fingerprints.size(); paris++) {
        if (london != paris) {
          pairs.add(pair(london, paris));
        }
      }
    }
  }

  private Pair pair(int london, int paris) {
    long seed = Fingerprint.ofParts(List.of(rules.seed(), name(london), name(paris)));
    long key =
        Fingerprint.ofParts(
            List.of(rulesFingerprint, fingerprints.get(london), fingerprints.get(paris)));
    return new Pair(london, paris, Math.floorMod(seed, SEEDS), hex(key));
  }

  Roster roster() {
    return roster;
  }

  Match rules() {
    return rules;
  }

  int games() {
    return games;
  }

  List<Pair> pairs() {
    return pairs;
  }

  int size() {
    return pairs.size() * games;
  }

  String name(int entry) {
    return roster.entries().get(entry).name();
  }

  String fingerprint(int entry) {
    return hex(fingerprints.get(entry));
  }

  String rulesFingerprint() {
    return hex(rulesFingerprint);
  }

  Pair pairOf(int match) {
    return pairs.get(match / games);
  }

  int gameOf(int match) {
    return match % games;
  }

  long seedOf(int match) {
    return pairOf(match).seed() + gameOf(match);
  }

  Match match(int match) {
    Pair pair = pairOf(match);
    return rules.toBuilder()
        .london(roster.entries().get(pair.london()).program())
        .paris(roster.entries().get(pair.paris()).program())
        .seed(seedOf(match))
        .forfeitIfNotLoaded(true)
        .build();
  }

  private static String hex(long fingerprint) {
    return HexFormat.of().toHexDigits(fingerprint);
  }
}
