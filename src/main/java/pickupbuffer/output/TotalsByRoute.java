package pickupbuffer.output;

import com.carrotsearch.hppc.BitMixer;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.common.io.SpilledBlocks;
import pickupbuffer.output.records.TotalRecords;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Route;

/** A run's totals, a route at a time. They wait on local disk in slices, so memory does not grow with the flights. */
public final class TotalsByRoute implements Closeable {
    private static final int SLICES = 512;
    private static final int BLOCK_BYTES = 15_000;

    private final SpilledBlocks disk = new SpilledBlocks();

    private TotalsByRoute() {}

    /** Reads a folder that the durations job wrote, and keeps the totals of the wanted routes. */
    public static TotalsByRoute read(Path folder, Predicate<Route> wanted, Configuration conf) throws IOException {
        ByteArrayOutputStream[] blocks = new ByteArrayOutputStream[SLICES];
        Arrays.setAll(blocks, slice -> new ByteArrayOutputStream());
        TotalsByRoute totals = new TotalsByRoute();
        AvroFiles.forEach(folder, MonthTotal.class, conf, total -> {
            Route route = TotalRecords.flightOf(total).route;
            if (wanted.test(route)) {
                int slice = Math.floorMod(BitMixer.mix(route.hashCode()), SLICES);
                Uncheck.run(() -> totals.append(total, slice, blocks[slice]));
            }
        });
        for (int slice = 0; slice < SLICES; slice++) {
            totals.flush(slice, blocks[slice]);
        }
        return totals;
    }

    public void forEach(Consumer<RouteTotals> action) {
        for (int slice = 0; slice < SLICES; slice++) {
            Map<Route, RouteTotals> routes = new HashMap<>();
            disk.read(slice).forEach(block -> Uncheck.run(() -> decodeInto(routes, block)));
            routes.values().forEach(action);
        }
    }

    @Override
    public void close() throws IOException {
        disk.close();
    }

    private void append(MonthTotal total, int slice, ByteArrayOutputStream block) throws IOException {
        MonthTotal.getEncoder().encode(total, block);
        if (block.size() > BLOCK_BYTES) {
            flush(slice, block);
        }
    }

    private void flush(int slice, ByteArrayOutputStream block) throws IOException {
        disk.write(slice, ByteBuffer.wrap(block.toByteArray()));
        block.reset();
    }

    private static void decodeInto(Map<Route, RouteTotals> routes, ByteBuffer block) throws IOException {
        while (block.hasRemaining()) {
            MonthTotal total = MonthTotal.getDecoder().decode(new ByteBufferBackedInputStream(block));
            Flight flight = TotalRecords.flightOf(total);
            routes.computeIfAbsent(flight.route, RouteTotals::new).add(flight, total);
        }
    }
}
