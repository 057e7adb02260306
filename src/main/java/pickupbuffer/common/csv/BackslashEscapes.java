package pickupbuffer.common.csv;

import java.io.IOException;
import java.io.Reader;

/**
 * Rewrites Spark's escapes inside quoted cells as doubled quotes and single backslashes. The CSV library's own escape
 * setting still ends the cell at an escaped quote.
 */
public final class BackslashEscapes extends Reader {
    private static final String BEFORE_CELL = ",;\t|\r\n ";
    private static final int NOTHING = -2;

    private final Reader in;
    private final char[] buffer = new char[8192];
    private int position;
    private int limit;
    private int pending = NOTHING;
    private char previous = '\n';
    private boolean quoted;

    public BackslashEscapes(Reader in) {
        this.in = in;
    }

    @Override
    public int read(char[] out, int offset, int length) throws IOException {
        for (int count = 0; count < length; count++) {
            int next = nextRewritten();
            if (next < 0) {
                return count == 0 ? -1 : count;
            }
            out[offset + count] = (char) next;
        }
        return length;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private int nextRewritten() throws IOException {
        if (pending != NOTHING) {
            int held = pending;
            pending = NOTHING;
            return held;
        }
        int next = nextRaw();
        if (quoted && next == '\\') {
            int escaped = nextRaw();
            pending = escaped == '\\' ? NOTHING : escaped;
            return escaped == '"' ? '"' : '\\';
        }
        if (next == '"') {
            quoted = !quoted && (previous == '"' || BEFORE_CELL.indexOf(previous) >= 0);
        }
        previous = (char) next;
        return next;
    }

    private int nextRaw() throws IOException {
        if (position >= limit) {
            limit = in.read(buffer);
            position = 0;
        }
        return limit < 0 ? -1 : buffer[position++];
    }
}
