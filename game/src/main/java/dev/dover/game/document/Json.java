package dev.dover.game.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@link JsonObject}s. The text is the same on every JDK and in every locale. */
public final class Json {
  private static final int MAX_NESTING = 32;

  // The fast writer gives shortest digits, where Double.toString changed after JDK 17.
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
          .build();

  private Json() {}

  /** The object on one line, with no line end. */
  public static String line(JsonObject object) {
    return compact(object);
  }

  /** The object with a line for each field and for each element of a list, so that diffs read. */
  public static String document(JsonObject object) {
    List<String> fields = new ArrayList<>();
    for (String name : object.names()) {
      fields.add("  " + compact(name) + ": " + spread(object.get(name)));
    }
    return "{\n" + String.join(",\n", fields) + "\n}\n";
  }

  private static String spread(@Nullable Object value) {
    if (value instanceof List<?> items && !items.isEmpty()) {
      List<String> lines = items.stream().map(Json::compact).toList();
      return "[\n    " + String.join(",\n    ", lines) + "\n  ]";
    }
    return compact(value);
  }

  private static String compact(@Nullable Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
      write(value, out);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toString(UTF_8);
  }

  private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value instanceof JsonObject object) {
      out.writeStartObject();
      for (String name : object.names()) {
        out.writeFieldName(name);
        write(object.get(name), out);
      }
      out.writeEndObject();
    } else if (value instanceof List<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(item, out);
      }
      out.writeEndArray();
    } else {
      out.writeObject(value);
    }
  }

  /** Reads one object, saved as UTF-8, UTF-16 or UTF-32. */
  public static JsonObject parse(byte[] saved) throws MalformedDocument {
    try (JsonParser in = FACTORY.createParser(saved)) {
      if (in.nextToken() != JsonToken.START_OBJECT) {
        throw malformed("it does not hold a JSON object", in.currentTokenLocation());
      }
      JsonObject object = readObject(in);
      if (in.nextToken() != null) {
        throw malformed("more text follows its end", in.currentTokenLocation());
      }
      return object;
    } catch (JsonProcessingException e) {
      boolean cut =
          e instanceof JsonEOFException || String.valueOf(e.getMessage()).contains("end-of-input");
      throw malformed(cut ? "it is cut short" : "it is not valid JSON", e.getLocation());
    } catch (IOException e) {
      throw malformed("it is not text", null);
    }
  }

  private static JsonObject readObject(JsonParser in) throws IOException {
    JsonLocation start = in.currentTokenLocation();
    JsonObject object = new JsonObject(start.getLineNr(), start.getColumnNr());
    while (in.nextToken() != JsonToken.END_OBJECT) {
      String name = in.currentName();
      in.nextToken();
      object.put(name, readValue(in));
    }
    return object;
  }

  private static @Nullable Object readValue(JsonParser in) throws IOException {
    return switch (in.currentToken()) {
      case START_OBJECT -> readObject(in);
      case START_ARRAY -> readList(in);
      case VALUE_STRING -> in.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> in.getNumberValue();
      case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
      default -> null;
    };
  }

  private static List<@Nullable Object> readList(JsonParser in) throws IOException {
    List<@Nullable Object> items = new ArrayList<>();
    while (in.nextToken() != JsonToken.END_ARRAY) {
      items.add(readValue(in));
    }
    return items;
  }

  private static MalformedDocument malformed(String problem, @Nullable JsonLocation where) {
    return where == null
        ? new MalformedDocument(problem, 1, 1)
        : new MalformedDocument(problem, where.getLineNr(), where.getColumnNr());
  }
}
