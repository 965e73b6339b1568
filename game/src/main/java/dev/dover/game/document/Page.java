package dev.dover.game.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes one self-contained HTML file from a template among the resources. The template's links to
 * style sheets and scripts are replaced by their text, and its data element is filled with JSON,
 * which is the only way that a user's text enters a page.
 */
public final class Page {
  private static final String FOLDER = "/dev/dover/game/page/";
  private static final String DATA_START = "<script type=\"application/json\" id=\"data\">";
  private static final String DATA_END = "</script>";
  private static final Pattern STYLE =
      Pattern.compile("<link rel=\"stylesheet\" href=\"([\\w.-]+)\" />");
  private static final Pattern SCRIPT =
      Pattern.compile("<script type=\"module\" src=\"([\\w.-]+)\"></script>");
  private static final Pattern IMPORT =
      Pattern.compile("^import \\{[^}]*} from \"\\./([\\w.-]+)\";\n", Pattern.MULTILINE);

  private Page() {}

  public static String render(String template, JsonObject data) {
    String page = resource(template);
    page = replace(STYLE, page, name -> "<style>\n" + resource(name) + "</style>");
    page =
        replace(
            SCRIPT,
            page,
            name -> "<script type=\"module\">\n" + joined(name, new HashSet<>()) + "</script>");
    // With no "<" in it, no text can close the element or open a comment.
    String json = Json.line(data).replace("<", "\\u003c");
    return page.replace(DATA_START, DATA_START + json);
  }

  /** The JSON that {@link #render} put into a page, if this is such a page. */
  public static Optional<byte[]> dataOf(byte[] saved) {
    String page = new String(saved, UTF_8);
    int start = page.indexOf(DATA_START);
    int end = start < 0 ? -1 : page.indexOf(DATA_END, start);
    return end < 0
        ? Optional.empty()
        : Optional.of(page.substring(start + DATA_START.length(), end).getBytes(UTF_8));
  }

  /** A module with those it imports in place of its imports, so their names must not clash. */
  private static String joined(String module, Set<String> included) {
    return included.add(module)
        ? replace(IMPORT, resource(module), name -> joined(name, included))
        : "";
  }

  private static String replace(Pattern link, String text, UnaryOperator<String> content) {
    return link.matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(content.apply(found.group(1))));
  }

  private static String resource(String name) {
    try (InputStream in = Page.class.getResourceAsStream(FOLDER + name)) {
      if (in == null) {
        throw new IllegalStateException("the page resource " + name + " is missing");
      }
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
