package pickupbuffer.benchmark.data;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;

/** Writes orders as Spark writes a table of local timestamps: nullable columns, microseconds, Snappy. */
final class AvroWriter implements Closeable {
    private static final Schema LOCAL_TIME =
            LogicalTypes.localTimestampMicros().addToSchema(Schema.create(Schema.Type.LONG));
    private static final Schema SCHEMA = SchemaBuilder.record("SimulatedOrder")
            .fields()
            .optionalString("order_id")
            .optionalString("flight_number")
            .optionalString("origin")
            .optionalString("destination")
            .name("scheduled_landing")
            .type()
            .optional()
            .type(LOCAL_TIME)
            .name("actual_landing")
            .type()
            .optional()
            .type(LOCAL_TIME)
            .name("pickup_time")
            .type()
            .optional()
            .type(LOCAL_TIME)
            .optionalString("status")
            .name("updated_at")
            .type()
            .optional()
            .type(LOCAL_TIME)
            .endRecord();

    private final DataFileWriter<GenericRecord> out = new DataFileWriter<>(new GenericDatumWriter<>(SCHEMA));
    private final GenericRecord row = new GenericData.Record(SCHEMA);

    AvroWriter(Path file) throws IOException {
        out.setCodec(CodecFactory.snappyCodec()).create(SCHEMA, file.toFile());
    }

    void order(Order order) {
        row.put("order_id", order.id());
        row.put("flight_number", order.typedFlightNumber());
        row.put("origin", order.origin());
        row.put("destination", order.destination());
        row.put("scheduled_landing", micros(order.landing().scheduledLocal()));
        row.put("actual_landing", micros(order.landing().actualLocal()));
        row.put("pickup_time", micros(order.pickupLocal()));
        row.put("status", order.status());
        row.put("updated_at", micros(order.updatedLocal()));
        try {
            out.append(row);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Long micros(long seconds) {
        return seconds == Landing.NEVER ? null : seconds * 1_000_000;
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
