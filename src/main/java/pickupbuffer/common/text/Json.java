package pickupbuffer.common.text;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;

/** JSON for programs that read a command's output. Each caller spells out its own keys, so they cannot drift. */
public final class Json {
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN);

    private Json() {}

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static <T> ArrayNode array(Collection<T> items, Function<T, JsonNode> toJson) {
        ArrayNode array = MAPPER.createArrayNode();
        items.forEach(item -> array.add(toJson.apply(item)));
        return array;
    }

    /** Each item as its {@code toString}. */
    public static ArrayNode texts(Collection<?> items) {
        return array(items, item -> TextNode.valueOf(item.toString()));
    }

    public static ArrayNode numbers(Collection<Long> numbers) {
        return array(numbers, LongNode::valueOf);
    }

    /** The value's {@code toString}, or null for JSON's null. */
    public static String text(Optional<?> value) {
        return value.map(Object::toString).orElse(null);
    }

    public static byte[] bytes(JsonNode json) {
        return Uncheck.get(() -> MAPPER.writeValueAsBytes(json));
    }

    /** Writes each item as soon as it is made, since a tree of them all would take several times the room. */
    public static <T> byte[] arrayBytes(Collection<T> items, Function<T, JsonNode> toJson) {
        Iterator<JsonNode> nodes = items.stream().map(toJson).iterator();
        return Uncheck.get(() -> MAPPER.writeValueAsBytes(nodes));
    }

    public static void print(JsonNode json, PrintWriter out) throws IOException {
        out.println(printable(MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(json)));
    }

    /** JSON itself escapes only the control characters of ASCII. */
    public static String printable(String json) {
        return Quoting.escapeCommands(
                json, c -> c > ' ' ? String.format(Locale.ROOT, "\\u%04x", c) : Character.toString((char) c));
    }
}
