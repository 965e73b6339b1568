package dev.dover.worlds;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dover.worlds.image.Draft;
import dev.dover.worlds.play.Event;
import dev.dover.worlds.play.KeyNames;
import dev.dover.worlds.play.TimedEvent;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads timed events, one to a line: {@code 12 drag 150 220} or {@code 30 key left}. */
final class EventsFile {
  private static final int VERSION = 1;
  private static final int MOST_BYTES = 16 << 20;
  private static final int LONGEST_QUOTATION = 40;

  /** Commas and semicolons part words too, so that a spreadsheet can save the file. */
  private static final Pattern WORD =
      Pattern.compile("[\"“”]([^\"“”]*+)[\"“”]|[^\\s\\h,;\\u200B\\uFEFF]++");

  private static final Map<String, String> SPELT_KEYS =
      Map.of(
          "space",
          " ",
          "enter",
          "\r",
          "tab",
          "\t",
          "backspace",
          "\b",
          "delete",
          "\u007F",
          "comma",
          ",",
          "semicolon",
          ";");

  private record Word(String text, int column) {
    String lowered() {
      return text.toLowerCase(Locale.ROOT);
    }
  }

  private final String name;
  private int lineNumber;
  private List<Word> words = List.of();
  private int endColumn;

  private EventsFile(String name) {
    this.name = name;
  }

  static List<TimedEvent> read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] saved = in.readNBytes(MOST_BYTES + 1);
      if (saved.length > MOST_BYTES) {
        throw new BadEventsException(file + ": error: a file of events may be at most 16 MB");
      }
      return parse(file.toString(), decode(saved));
    } catch (IOException e) {
      throw new BadEventsException(file + ": error: cannot read the events: " + Draft.explain(e));
    }
  }

  /** Returns the events in order of time; those of one tick keep the order of their lines. */
  static List<TimedEvent> parse(String name, String text) {
    EventsFile file = new EventsFile(name);
    List<TimedEvent> events = new ArrayList<>();
    text.lines().forEach(line -> file.readLine(line, events));
    events.sort(Comparator.comparingLong(TimedEvent::tick));
    return List.copyOf(events);
  }

  private static String decode(byte[] saved) {
    int mark = saved.length < 2 ? 0 : (saved[0] & 0xFF) << 8 | (saved[1] & 0xFF);
    if (mark == 0xFFFE || mark == 0xFEFF) {
      return new String(saved, UTF_16);
    }
    try {
      return UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(saved))
          .toString()
          .replaceFirst("^\\uFEFF", "");
    } catch (CharacterCodingException notUtf8) {
      return new String(saved, Charset.forName("windows-1252"));
    }
  }

  private void readLine(String line, List<TimedEvent> events) {
    lineNumber++;
    words = split(line);
    endColumn = line.stripTrailing().length() + 1;
    if (words.isEmpty()) {
      return;
    }
    if (words.get(0).lowered().equals("format")) {
      checkHeader();
      return;
    }
    int tick = number(0, "the tick", "a line starts with the number of ticks that come before it");
    if (tick < 0) {
      throw mistake(0, "the tick must be 0 or more, not " + tick, "the first tick is 0");
    }
    events.add(new TimedEvent(tick, event()));
  }

  private static List<Word> split(String line) {
    List<Word> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(line); word.find(); ) {
      boolean quoted = word.group(1) != null;
      String text = quoted ? word.group(1) : word.group();
      if (text.startsWith("#") && (!quoted || words.isEmpty())) {
        break;
      }
      if (!text.isEmpty()) {
        words.add(new Word(text, word.start() + 1));
      }
    }
    return words;
  }

  private void checkHeader() {
    String hint = "the heading is: format dover-events version " + VERSION;
    List<String> start = words.stream().limit(3).map(Word::lowered).toList();
    if (!start.equals(List.of("format", "dover-events", "version"))) {
      throw mistake(0, "this is not a file of events", hint);
    }
    int version = number(3, "the version", hint);
    if (version != VERSION) {
      throw mistake(3, "this Dover cannot read version " + version + " of the format", hint);
    }
    expectEnd(4);
  }

  private Event event() {
    String hint = "the events are " + String.join(", ", Event.Mouse.KINDS) + ", key and release";
    String kind = word(1, "an event", hint).lowered();
    if (kind.equals("key") || kind.equals("release")) {
      Event key = new Event.Key(keyName(), kind.equals("key"));
      expectEnd(3);
      return key;
    }
    if (!Event.Mouse.KINDS.contains(kind)) {
      throw mistake(1, quoted(1) + " is not an event", hint);
    }
    String example = "for example: 10 " + kind + " 150 220";
    Event mouse = new Event.Mouse(kind, number(2, "x", example), number(3, "y", example));
    expectEnd(4);
    return mouse;
  }

  private String keyName() {
    String hint = "a key is one character, or a name such as left, space, enter or escape";
    Word key = word(2, "a key", hint);
    if (KeyNames.isKey(key.text())) {
      return key.text();
    }
    String named = SPELT_KEYS.getOrDefault(key.lowered(), key.lowered());
    if (!KeyNames.isKey(named)) {
      throw mistake(2, quoted(2) + " is not a key", hint);
    }
    return named;
  }

  private int number(int index, String what, String hint) {
    try {
      return Integer.parseInt(word(index, what, hint).text().replaceFirst("^[–−]", "-"));
    } catch (NumberFormatException e) {
      throw mistake(index, what + " must be a whole number, not " + quoted(index), hint);
    }
  }

  private Word word(int index, String what, String hint) {
    if (index >= words.size()) {
      throw mistake(index, what + " is missing", hint);
    }
    return words.get(index);
  }

  private void expectEnd(int index) {
    if (index < words.size()) {
      throw mistake(
          index, quoted(index) + " is one word too many", "put each event on its own line");
    }
  }

  private String quoted(int index) {
    String text = words.get(index).text().replaceAll("\\p{Cc}", "?");
    boolean tooLong = text.length() > LONGEST_QUOTATION;
    return '"' + (tooLong ? text.substring(0, LONGEST_QUOTATION) + "…" : text) + '"';
  }

  private BadEventsException mistake(int index, String message, String hint) {
    int column = index < words.size() ? words.get(index).column() : endColumn;
    return new BadEventsException(
        name + ":" + lineNumber + ":" + column + ": error: " + message + "\n  " + hint);
  }
}
