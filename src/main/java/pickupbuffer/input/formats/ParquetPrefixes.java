package pickupbuffer.input.formats;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import pickupbuffer.common.io.Varints;

/**
 * In Parquet's DELTA_BYTE_ARRAY encoding, each value repeats a prefix of the one before it. A page starts with the
 * lengths of those prefixes, in the DELTA_BINARY_PACKED encoding.
 */
final class ParquetPrefixes {
    private ParquetPrefixes() {}

    /** In bytes. The page's values stay unread. */
    static int longestIn(ByteBuffer values) throws IOException {
        int count = countIn(values.slice());
        ValuesReader lengths = new DeltaBinaryPackingValuesReader();
        lengths.initFromPage(count, ByteBufferInputStream.wrap(values.slice()));
        int longest = 0;
        for (int index = 0; index < count; index++) {
            longest = Math.max(longest, lengths.readInteger());
        }
        return longest;
    }

    /** The header has the size of a block, its number of miniblocks, and then the count. */
    private static int countIn(ByteBuffer header) {
        Varints.get(header);
        Varints.get(header);
        return (int) Varints.get(header);
    }
}
