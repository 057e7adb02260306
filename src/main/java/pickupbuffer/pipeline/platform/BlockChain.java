package pickupbuffer.pipeline.platform;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;

/**
 * The blocks that one map task wrote under one key. In its file, each block ends with the place of the one before it,
 * so only the last has to be remembered.
 */
final class BlockChain {
    static final int LINK_BYTES = Long.BYTES + Integer.BYTES;

    final byte[] key;
    final int reducer;
    long start;
    /** With its link. Zero when there is no block. */
    int length;

    /** Only on the reduce side. */
    FileChannel file;

    BlockChain(byte[] key, int reducer) {
        this.key = key;
        this.reducer = reducer;
    }

    static File index(File blocks) {
        return new File(blocks + ".chains");
    }

    static BlockChain read(DataInput in) throws IOException {
        byte[] key = new byte[in.readInt()];
        in.readFully(key);
        BlockChain chain = new BlockChain(key, in.readInt());
        chain.readLink(in);
        return chain;
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(key.length);
        out.write(key);
        out.writeInt(reducer);
        writeLink(out);
    }

    void readLink(DataInput in) throws IOException {
        start = in.readLong();
        length = in.readInt();
    }

    void writeLink(DataOutput out) throws IOException {
        out.writeLong(start);
        out.writeInt(length);
    }
}
