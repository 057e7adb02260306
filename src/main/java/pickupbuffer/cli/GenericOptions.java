package pickupbuffer.cli;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.GenericOptionsParser;
import pickupbuffer.problem.Quoting;
import pickupbuffer.problem.WrongSettingException;
import pickupbuffer.settings.Settings;

/** Takes Hadoop's generic options from anywhere on the line. Hadoop itself looks for them only at the front. */
final class GenericOptions {
    private static final List<String> WITH_VALUE =
            Arrays.asList("-D", "-conf", "-fs", "-jt", "-files", "-libjars", "-archives", "-tokenCacheFile");

    private final List<String> others = new ArrayList<>();
    private final List<String> forHadoop = new ArrayList<>();
    private final List<Settings.Given> definitions = new ArrayList<>();

    GenericOptions(String[] args) {
        Iterator<String> rest = Arrays.asList(args).iterator();
        while (rest.hasNext()) {
            String arg = rest.next();
            if (WITH_VALUE.contains(arg)) {
                if (!rest.hasNext()) {
                    throw new WrongSettingException(arg + " needs a value after it.");
                }
                take(arg, rest.next());
            } else if (arg.startsWith("-D")) {
                take("-D", arg.substring(2));
            } else {
                others.add(arg);
            }
        }
    }

    String[] others() {
        return others.toArray(new String[0]);
    }

    /** Each {@code -D name=value}. */
    List<Settings.Given> definitions() {
        return definitions;
    }

    boolean hasFiles() {
        return forHadoop.contains("-conf");
    }

    /** Applies all but the definitions. */
    void applyTo(Configuration conf) throws IOException {
        if (!forHadoop.isEmpty()
                && !new GenericOptionsParser(conf, forHadoop.toArray(new String[0])).isParseSuccessful()) {
            throw new WrongSettingException(
                    "Hadoop does not understand " + Quoting.printable(String.join(" ", forHadoop)) + ".");
        }
    }

    private void take(String option, String value) {
        if (option.equals("-D")) {
            String[] sides = value.split("=", 2);
            if (sides.length != 2) {
                throw new WrongSettingException("-D cannot be " + Quoting.quoted(value) + ": give name=value.");
            }
            definitions.add(new Settings.Given(sides[0], sides[1]));
        } else if (option.equals("-conf") && !new File(value).isFile()) {
            throw new WrongSettingException(
                    "-conf: there is no file at " + Quoting.printable(value) + ". Check the path.");
        } else {
            Collections.addAll(forHadoop, option, value);
        }
    }
}
