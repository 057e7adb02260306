package pickupbuffer.cli;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.GenericOptionsParser;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.SettingValue;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Quoting;

/** Gathers settings from {@code -D} and {@code --config}, and passes Hadoop's own on to its configuration. */
final class SettingSources {
    private static final List<String> GENERIC_OPTIONS =
            Arrays.asList("-D", "-conf", "-fs", "-jt", "-files", "-libjars", "-archives", "-tokenCacheFile");

    /** The arguments that are not Hadoop's generic options. */
    final List<String> otherArguments = new ArrayList<>();

    private final List<String> forHadoop = new ArrayList<>();
    private final List<SettingValue> definitions = new ArrayList<>();
    private final List<SettingValue> fileEntries = new ArrayList<>();
    private final Set<String> known = new HashSet<>();

    /** Takes the generic options from anywhere on the line. Hadoop itself looks for them only at the front. */
    SettingSources(String[] args) {
        Stream.of(SettingGroup.values()).forEach(group -> group.settings.forEach(setting -> known.add(setting.name)));
        for (Iterator<String> rest = Arrays.asList(args).iterator(); rest.hasNext(); ) {
            String arg = rest.next();
            if (GENERIC_OPTIONS.contains(arg)) {
                if (!rest.hasNext()) {
                    throw new WrongSettingException(arg + " needs a value after it.");
                }
                addGenericOption(arg, rest.next());
            } else if (arg.startsWith("-D")) {
                addGenericOption("-D", arg.substring(2));
            } else {
                otherArguments.add(arg);
            }
        }
    }

    /** Returns the wanted settings. Those of {@code -D} win over those of the file, which may be null. */
    Settings read(List<Setting<?>> wanted, String configFile, Configuration conf) throws IOException {
        if (!forHadoop.isEmpty()
                && !new GenericOptionsParser(conf, forHadoop.toArray(new String[0])).isParseSuccessful()) {
            throw new WrongSettingException(
                    "Hadoop does not understand " + Quoting.printable(String.join(" ", forHadoop)) + ".");
        }
        for (String name : known) {
            if (forHadoop.contains("-conf") && conf.getRaw(name) != null) {
                throw new WrongSettingException(
                        "-conf is for Hadoop's settings, but " + name + " is ours. Put it in a --config file.");
            }
        }
        // -D is applied first, since it may name the file system that holds the file, and again so that it wins.
        passToHadoop(definitions, conf);
        if (configFile != null) {
            fileEntries.addAll(readProperties(configFile, conf));
        }
        passToHadoop(fileEntries, conf);
        passToHadoop(definitions, conf);
        return Settings.NONE
                .overriddenBy(new Settings(fileEntries), wanted)
                .overriddenBy(new Settings(definitions), wanted);
    }

    /** Refuses a name that was read, and that is neither ours nor Hadoop's. */
    void requireKnownNames() {
        definitions.forEach(entry -> requireKnown(entry.name, "-D"));
        fileEntries.forEach(entry -> requireKnown(entry.name, "--config"));
    }

    /** A question that starts with a space, or nothing if no name is near. */
    static String suggest(String typed, Stream<String> names) {
        ToIntFunction<String> distance =
                name -> LevenshteinDistance.getDefaultInstance().apply(typed.toLowerCase(Locale.ROOT), name);
        String nearest = names.min(Comparator.comparingInt(distance)).orElse("");
        boolean near = !nearest.isEmpty() && distance.applyAsInt(nearest) <= Math.max(2, nearest.length() / 3);
        return near ? " Did you mean " + nearest + "?" : "";
    }

    private void addGenericOption(String option, String value) {
        String[] sides = value.split("=", 2);
        if (option.equals("-D") && sides.length != 2) {
            throw new WrongSettingException("-D cannot be " + Quoting.quoted(value) + ": give name=value.");
        } else if (option.equals("-D")) {
            definitions.add(new SettingValue(sides[0], sides[1]));
        } else if (option.equals("-conf") && !new File(value).isFile()) {
            throw new WrongSettingException(
                    "-conf: there is no file at " + Quoting.printable(value) + ". Check the path.");
        } else {
            Collections.addAll(forHadoop, option, value);
        }
    }

    private void passToHadoop(List<SettingValue> given, Configuration conf) {
        given.stream()
                .filter(entry -> isHadoops(entry.name))
                .forEach(entry -> conf.set(entry.name, entry.text, "the command line"));
    }

    /** A name with a dot is Hadoop's, unless it looks like one of ours that would then be silently ignored. */
    private boolean isHadoops(String name) {
        String first = StringUtils.substringBefore(name, ".");
        boolean looksOurs = Header.plainName(first).equals("pickupbuffer")
                || known.contains(first)
                || known.contains(name.replace('.', '-'));
        return name.contains(".") && !looksOurs;
    }

    private void requireKnown(String name, String source) {
        if (!isHadoops(name) && !known.contains(name)) {
            throw new WrongSettingException(source + ": there is no setting named " + Quoting.quoted(name) + "."
                    + suggest(name.replaceFirst("^pickup.?buffer\\.", ""), known.stream())
                    + " Settings are named as the options, without the dashes. Options that only choose what is"
                    + " printed, such as --json, go on the command line.");
        }
    }

    /** Keeps every line, where {@link Properties} would keep only the last of those with one name. */
    private static List<SettingValue> readProperties(String file, Configuration conf) throws IOException {
        List<SettingValue> entries = new ArrayList<>();
        Properties collector = new Properties() {
            @Override
            public synchronized Object put(Object name, Object value) {
                return entries.add(new SettingValue((String) name, ((String) value).trim()));
            }
        };
        try {
            collector.load(new StringReader(Strings.CS.removeStart(SmallFiles.read("--config", file, conf), "\uFEFF")));
        } catch (IllegalArgumentException badEscape) {
            throw new WrongSettingException(
                    "--config: a backslash in " + Quoting.printable(file) + " starts no valid escape. Write it twice.");
        }
        return entries;
    }
}
