package pickupbuffer.cli;

import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.varia.NullAppender;

/** Hadoop's log is shown only on request, and then on standard error. */
final class Logging {
    private Logging() {}

    static void setUp(boolean verbose) {
        System.setProperty("log4j.defaultInitOverride", "true");
        Logger root = Logger.getRootLogger();
        root.removeAllAppenders();
        root.addAppender(
                verbose
                        ? new ConsoleAppender(
                                new PatternLayout("%d{HH:mm:ss.SSS} %p %c{1}: %m%n"), ConsoleAppender.SYSTEM_ERR)
                        : new NullAppender());
        // Warnings stay on, since the local runner reports a failed task only as one.
        root.setLevel(verbose ? Level.INFO : Level.WARN);
    }
}
