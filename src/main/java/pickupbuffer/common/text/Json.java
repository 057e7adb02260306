package pickupbuffer.common.text;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecord;
import org.apache.commons.io.function.Uncheck;

/** JSON for programs that read a command's output. */
public final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper()
            .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .registerModule(new SimpleModule().addSerializer(SpecificRecord.class, new RecordSerializer()))
            .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN);

    /** Writes an Avro record's fields as its schema names and orders them. */
    private static final class RecordSerializer extends JsonSerializer<SpecificRecord> {
        @Override
        public void serialize(SpecificRecord record, JsonGenerator out, SerializerProvider values) throws IOException {
            out.writeStartObject();
            for (Schema.Field field : record.getSchema().getFields()) {
                values.defaultSerializeField(field.name(), record.get(field.pos()), out);
            }
            out.writeEndObject();
        }
    }

    private Json() {}

    public static byte[] bytes(Object value) {
        return Uncheck.get(() -> MAPPER.writeValueAsBytes(value));
    }

    public static ObjectNode of(Object value) {
        return MAPPER.valueToTree(value);
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static ObjectNode object(List<String> names, List<?> values) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int i = 0; i < names.size(); i++) {
            object.putPOJO(names.get(i), values.get(i));
        }
        return object;
    }

    /** Public fields are written under their names in snake case. */
    public static void print(Object value, PrintWriter out) throws IOException {
        out.println(printable(MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value)));
    }

    /** JSON itself escapes only the control characters of ASCII. */
    public static String printable(String json) {
        return Quoting.escapeCommands(
                json, c -> c > ' ' ? String.format(Locale.ROOT, "\\u%04x", c) : Character.toString((char) c));
    }
}
