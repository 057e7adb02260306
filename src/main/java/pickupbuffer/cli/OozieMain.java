package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.time.Clock;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The entry point of an Oozie java action. It takes the same arguments as {@link Main}. */
public final class OozieMain {
    private static final String MESSAGE_FILE = "oozie.pickup-buffer.message-file";

    private OozieMain() {}

    /** Throws on failure, because Oozie shows an exception's message but only the number of an exit status. */
    public static void main(String[] args) throws IOException {
        Locale.setDefault(Locale.ROOT);
        StringWriter properties = new StringWriter();
        Configuration conf = actionConfiguration();
        PrintWriter messages = new PrintWriter(new OutputStreamWriter(System.out, UTF_8), true);
        Cli cli = new Cli(conf, new Console(new PrintWriter(properties), messages, false), Clock.systemUTC());
        if (cli.execute(args) != ExitStatus.DONE) {
            keepMessage(cli.failure, conf);
            throw new IOException(cli.failure);
        }
        String captured = System.getProperty("oozie.action.output.properties");
        if (captured != null) {
            Files.write(Paths.get(captured), properties.toString().getBytes(UTF_8));
        }
    }

    /** Oozie keeps only the start of a message, so the workflow's e-mail attaches this file. */
    private static void keepMessage(String message, Configuration conf) throws IOException {
        String file = conf.getTrimmed(MESSAGE_FILE, "");
        if (!file.isEmpty()) {
            try (OutputStream out = new Path(file).getFileSystem(conf).create(new Path(file))) {
                out.write((message + "\n").getBytes(UTF_8));
            } catch (IOException alsoFailing) {
                throw new IOException(message, alsoFailing);
            }
        }
    }

    private static Configuration actionConfiguration() {
        Configuration conf = new Configuration();
        String actionFile = System.getProperty("oozie.action.conf.xml");
        if (actionFile != null) {
            conf.addResource(new Path(new File(actionFile).toURI()));
        }
        String tokens = System.getenv("HADOOP_TOKEN_FILE_LOCATION");
        if (tokens != null) {
            conf.set(MRJobConfig.MAPREDUCE_JOB_CREDENTIALS_BINARY, tokens);
        }
        return conf;
    }
}
