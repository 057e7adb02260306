package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;

/** The entry point of both jars. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Logging.setUp(Arrays.asList(args).contains(Common.VERBOSE));
        PrintWriter out = writer(FileDescriptor.out);
        PrintWriter err = writer(FileDescriptor.err);
        ExitStatus status = new Cli(new Configuration(), new Console(out, err, System.console() != null)).execute(args);
        err.flush();
        System.exit(status.code);
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)));
    }
}
