package pickupbuffer.jobs.orders;

import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.NumberKey;

/** The orders job's key: a bucket of ids, by their hash, in one of the two tables. */
@SuppressWarnings("EnumOrdinal") // A key never outlives its job.
public final class IdBucket extends NumberKey {
    public IdBucket() {
        super(0, 0);
    }

    IdBucket(int bucket, Table table) {
        super(bucket, table.ordinal());
    }

    Table table() {
        return Table.values()[(int) minor];
    }
}
