package pickupbuffer.jobs.durations;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import pickupbuffer.records.ByteSink;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Order;
import pickupbuffer.skew.SaltedKey;
import pickupbuffer.skew.SkewPlan;

/**
 * Packs each piece's rows into blocks, under a memory cap. Hadoop then sorts a few thousand blocks in place of
 * millions of rows, and that sort is otherwise the largest cost of the job.
 */
final class BlockPacker {
    private static final int BLOCK_BYTES = 16 * 1024;
    private static final int FIRST_CAPACITY = 256;
    private static final long MOST_BYTES_HELD = 32L << 20;

    private final SkewPlan plan;
    private final TaskInputOutputContext<?, ?, SaltedKey, BytesWritable> out;
    private final ByteSink[][] blocks;
    private long bytesHeld;

    BlockPacker(SkewPlan plan, TaskInputOutputContext<?, ?, SaltedKey, BytesWritable> out) {
        this.plan = plan;
        this.out = out;
        blocks = new ByteSink[Lane.values().length][plan.pieceCount()];
    }

    /** An order with no id is salted by where it stands in the input, which a retried task finds the same. */
    void add(Order order, long placeHash) throws IOException, InterruptedException {
        SkewPlan.Pieces pieces = plan.piecesOf(order.key);
        int piece = pieces.salts == 1 ? pieces.first : pieces.salted(order.idLength == 0 ? placeHash : order.idHash());
        ByteSink block = block(Lane.ORDERS, piece);
        int capacity = block.array().length;
        RowCodec.write(order, block);
        sendIfFull(Lane.ORDERS, piece, block, capacity);
    }

    /** Any salt may hold an order that needs this landing, so each gets it. */
    void add(Landing landing) throws IOException, InterruptedException {
        SkewPlan.Pieces pieces = plan.piecesOf(landing.key);
        for (int salt = 0; salt < pieces.salts; salt++) {
            Lane lane = salt == 0 ? Lane.LANDINGS : Lane.COPIED_LANDINGS;
            ByteSink block = block(lane, pieces.first + salt);
            int capacity = block.array().length;
            RowCodec.write(landing, block);
            sendIfFull(lane, pieces.first + salt, block, capacity);
        }
    }

    void flush() throws IOException, InterruptedException {
        for (Lane lane : Lane.values()) {
            for (int piece = 0; piece < plan.pieceCount(); piece++) {
                ByteSink block = blocks[lane.number][piece];
                if (block != null && block.length() > 0) {
                    send(lane, piece, block);
                }
            }
            Arrays.fill(blocks[lane.number], null);
        }
        bytesHeld = 0;
    }

    private ByteSink block(Lane lane, int piece) {
        if (blocks[lane.number][piece] == null) {
            blocks[lane.number][piece] = new ByteSink(FIRST_CAPACITY);
            bytesHeld += FIRST_CAPACITY;
        }
        return blocks[lane.number][piece];
    }

    private void sendIfFull(Lane lane, int piece, ByteSink block, int capacityBefore)
            throws IOException, InterruptedException {
        bytesHeld += block.array().length - capacityBefore;
        if (bytesHeld > MOST_BYTES_HELD) {
            flush();
        } else if (block.length() > BLOCK_BYTES - FIRST_CAPACITY) {
            send(lane, piece, block);
        }
    }

    private void send(Lane lane, int piece, ByteSink block) throws IOException, InterruptedException {
        out.write(new SaltedKey(piece, lane.number), new BytesWritable(block.array(), block.length()));
        block.clear();
    }
}
