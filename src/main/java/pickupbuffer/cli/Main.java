package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.time.Clock;
import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.varia.NullAppender;

/** The entry point of both jars. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Hadoop spells its ids and file names in the default language's digits, and cannot read those back.
        Locale.setDefault(Locale.ROOT);
        setUpLogging(Arrays.asList(args).contains(BaseCommand.VERBOSE));
        if (!snappyCanUnpack()) {
            // Avro probes for Snappy's native library, which prints a stack trace if it cannot be unpacked.
            System.setProperty("org.xerial.snappy.use.systemlib", "true");
        }
        PrintWriter out = writer(FileDescriptor.out);
        PrintWriter err = writer(FileDescriptor.err);
        ExitStatus status =
                new Cli(new Configuration(), new Console(out, err, isTerminal()), Clock.systemUTC()).execute(args);
        // A command that fails may have printed a result too, as a refused `run --json` does.
        out.flush();
        err.flush();
        System.exit(status.code);
    }

    /** Snappy unpacks into the temporary folder, or into one of its own, which it creates if need be. */
    private static boolean snappyCanUnpack() {
        String own = System.getProperty("org.xerial.snappy.tempdir");
        File folder = new File(own == null ? System.getProperty("java.io.tmpdir") : own);
        boolean exists = folder.isDirectory() || (own != null && folder.mkdirs());
        return exists && Files.isWritable(folder.toPath());
    }

    /** Hadoop's log is shown only on request, and then on standard error. */
    private static void setUpLogging(boolean verbose) {
        System.setProperty("log4j.defaultInitOverride", "true");
        Logger root = Logger.getRootLogger();
        PatternLayout layout = new PatternLayout("%d{HH:mm:ss.SSS} %p %c{1}: %m%n");
        root.removeAllAppenders();
        root.addAppender(verbose ? new ConsoleAppender(layout, ConsoleAppender.SYSTEM_ERR) : new NullAppender());
        // Warnings stay on, since the local runner reports a failed task only as one.
        root.setLevel(verbose ? Level.INFO : Level.WARN);
    }

    @SuppressWarnings("SystemConsoleNull") // The property gives Java 22 to 24 the console that is null when redirected.
    private static boolean isTerminal() {
        System.setProperty("jdk.console", "java.base");
        return System.console() != null;
    }

    /** Ignores a closed pipe, as after {@code | head}. Any other write error, such as a full disk, is reported. */
    private static PrintWriter writer(FileDescriptor stream) {
        OutputStream bytes = new ProxyOutputStream(new FileOutputStream(stream)) {
            @Override
            protected void handleIOException(IOException failure) throws IOException {
                if (!"Broken pipe".equals(failure.getMessage())) {
                    throw failure;
                }
            }
        };
        return new PrintWriter(new OutputStreamWriter(new BufferedOutputStream(bytes), UTF_8));
    }
}
