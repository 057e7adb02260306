package pickupbuffer.input.formats;

import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.Decoder;
import pickupbuffer.common.errors.PastLimitException;

/** Passes over Avro values. Avro's own skipping has no limits, and a few bytes can declare billions of nulls. */
final class AvroSkipper {
    private long values;

    void startRecord() {
        values = 0;
    }

    void skip(Schema type, Decoder in, int depth) throws IOException {
        switch (type.getType()) {
            case RECORD:
                PastLimitException.requireDepth(depth + 1);
                count(type.getFields().size());
                for (Schema.Field field : type.getFields()) {
                    skip(field.schema(), in, depth + 1);
                }
                break;
            case UNION:
                skip(type.getTypes().get(in.readIndex()), in, depth);
                break;
            case ARRAY:
            case MAP:
                PastLimitException.requireDepth(depth + 1);
                skipItems(type, in, depth + 1);
                break;
            default:
                GenericDatumReader.skip(type, in);
        }
    }

    /** A map is stored as an array whose items start with a key. */
    private void skipItems(Schema type, Decoder in, int depth) throws IOException {
        boolean keyed = type.getType() == Schema.Type.MAP;
        Schema item = keyed ? type.getValueType() : type.getElementType();
        for (long items = in.readLong(); items != 0; items = in.readLong()) {
            if (items < 0) {
                // The block's size in bytes follows.
                in.skipBytes();
                continue;
            }
            count(items);
            if (!keyed && item.getType() == Schema.Type.NULL) {
                // Nulls take no bytes.
                continue;
            }
            for (long left = items; left > 0; left--) {
                if (keyed) {
                    in.skipString();
                }
                skip(item, in, depth);
            }
        }
    }

    private void count(long more) {
        PastLimitException.requireValues(more);
        values += more;
        PastLimitException.requireValues(values);
    }
}
