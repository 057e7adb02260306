package pickupbuffer.jobs.durations;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import pickupbuffer.input.table.Table;

/** Parts of files, all from one table. */
public final class TableSplit extends CombineFileSplit {
    private Table table;

    public TableSplit() {}

    TableSplit(Table table, CombineFileSplit parts) throws IOException {
        super(parts.getPaths(), parts.getStartOffsets(), parts.getLengths(), parts.getLocations());
        this.table = table;
    }

    Table table() {
        return table;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        WritableUtils.writeEnum(out, table);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        table = WritableUtils.readEnum(in, Table.class);
    }
}
