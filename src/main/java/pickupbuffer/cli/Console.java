package pickupbuffer.cli;

import java.io.PrintWriter;
import java.util.Locale;
import pickupbuffer.pipeline.platform.Progress;

/** Results go to standard output. Progress and messages go to standard error. */
public final class Console implements Progress {
    private static final String ERASE_LINE = "\r\033[K";

    final PrintWriter out;
    final PrintWriter err;
    private final boolean terminal;
    private String step;
    private long startedNanos;
    private long shownPercent;

    public Console(PrintWriter out, PrintWriter err, boolean terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    @Override
    public void started(String next) {
        step = next;
        startedNanos = System.nanoTime();
        shownPercent = -1;
    }

    @Override
    public void advanced(double share) {
        long percent = Math.round(share * 100);
        if (terminal && percent != shownPercent) {
            shownPercent = percent;
            err.format(Locale.ROOT, "%s%-12s%4d%%", ERASE_LINE, step, percent).flush();
        }
    }

    @Override
    public void finished() {
        note(String.format(Locale.ROOT, "%-12s%5.1f s", step, (double) (System.nanoTime() - startedNanos) / 1e9));
    }

    @Override
    public void note(String message) {
        err.println((terminal ? ERASE_LINE : "") + message);
        err.flush();
    }
}
