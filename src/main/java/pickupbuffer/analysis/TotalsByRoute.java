package pickupbuffer.analysis;

import com.carrotsearch.hppc.BitMixer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.packing.ByteSink;
import pickupbuffer.packing.ByteSource;
import pickupbuffer.packing.SpilledBlocks;
import pickupbuffer.reference.Aliases;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.Rules;
import pickupbuffer.serving.Serving;
import pickupbuffer.serving.ServingTable;
import pickupbuffer.totals.MonthTotals;
import pickupbuffer.totals.Records;

/** A run's totals, a route at a time. They wait on local disk in slices, so memory does not grow with the flights. */
public final class TotalsByRoute implements Closeable {
    private static final int SLICES = 512;
    private static final int BLOCK_BYTES = 15_000;

    private final SpilledBlocks disk = new SpilledBlocks(SLICES);

    public TotalsByRoute(Records<MonthTotal> totals) throws IOException {
        ByteSink[] blocks = new ByteSink[SLICES];
        Arrays.setAll(blocks, slice -> new ByteSink(0));
        totals.forEach(total -> Uncheck.run(() -> pack(total, blocks)));
        for (int slice = 0; slice < SLICES; slice++) {
            disk.write(slice, blocks[slice].toBuffer());
        }
    }

    public void forEach(Consumer<RouteTotals> action) throws IOException {
        for (int slice = 0; slice < SLICES; slice++) {
            Map<Route, RouteTotals> routes = new HashMap<>();
            for (int block = 0; block < disk.blocks(slice); block++) {
                for (ByteSource in = new ByteSource(disk.read(slice, block)); in.hasMore(); ) {
                    MonthTotal total = MonthTotal.fromByteBuffer(in.take((int) in.readUnsigned()));
                    routes.computeIfAbsent(MonthTotals.flight(total).route(), RouteTotals::new)
                            .add(total);
                }
            }
            routes.values().forEach(action);
        }
    }

    /** The table that a run with these rules and choices would publish. */
    public ServingTable servingTable(Rules rules, Aliases aliases, Serving serving) throws IOException {
        ServingTable table = new ServingTable(rules, aliases, serving);
        forEach(totals -> table.add(totals.route, totals.decide(rules, table::add)));
        return table;
    }

    @Override
    public void close() throws IOException {
        disk.close();
    }

    private void pack(MonthTotal total, ByteSink[] blocks) throws IOException {
        ByteBuffer bytes = total.toByteBuffer();
        int slice = Math.floorMod(BitMixer.mix(MonthTotals.flight(total).route().hashCode()), SLICES);
        ByteSink block = blocks[slice];
        block.reserve(ByteSink.LONGEST_NUMBER + bytes.remaining());
        block.writeUnsigned(bytes.remaining());
        block.write(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
        if (block.length() > BLOCK_BYTES) {
            disk.write(slice, block.toBuffer());
            block.clear();
        }
    }
}
