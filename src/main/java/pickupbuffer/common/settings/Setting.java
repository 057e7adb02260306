package pickupbuffer.common.settings;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The name, parser and default of one option. Its description is in {@code help.properties}. */
public final class Setting<T> {
    public static final ResourceBundle HELP = ResourceBundle.getBundle("pickupbuffer.help");

    /** What follows the option on a command line. */
    public enum Kind {
        /** Nothing. */
        FLAG,
        /** One value. */
        VALUE,
        /** The name of one small file. */
        FILE,
        /** One or more paths, as a shell expands a pattern. */
        PATHS;

        public boolean namesFiles() {
            return this == FILE || this == PATHS;
        }
    }

    public final String name;
    public final Kind kind;

    /** What help calls its value. */
    public final String label;

    public final Optional<String> defaultText;
    private final Function<String, T> parser;

    /** The pattern between the items, if one value may hold several. */
    private final Optional<String> separator;

    private final boolean keyed;

    private Setting(
            String name,
            Kind kind,
            String label,
            Optional<String> defaultText,
            Function<String, T> parser,
            Optional<String> separator,
            boolean keyed) {
        this.name = name;
        this.kind = kind;
        this.label = label;
        this.defaultText = defaultText;
        this.parser = parser;
        this.separator = separator;
        this.keyed = keyed;
    }

    public static <T> Setting<T> of(String name, String label, Function<String, T> parser) {
        return plain(name, Kind.VALUE, label, Optional.empty(), parser);
    }

    public static <T> Setting<T> withDefault(String name, String label, Function<String, T> parser, String text) {
        return plain(name, Kind.VALUE, label, Optional.of(text), parser);
    }

    public static Setting<Boolean> flag(String name) {
        return plain(name, Kind.FLAG, "", Optional.of("false"), Values::yesOrNo);
    }

    public static Setting<String> file(String name) {
        return plain(name, Kind.FILE, "FILE", Optional.empty(), Values::text);
    }

    public static Setting<String> paths(String name) {
        return plain(name, Kind.PATHS, "PATH", Optional.empty(), Values::text);
    }

    public static List<Setting<?>> listOf(Setting<?>... settings) {
        return Collections.unmodifiableList(Arrays.asList(settings));
    }

    /** Lets one value hold several, between matches of this pattern. */
    public Setting<T> splitAt(String pattern) {
        return new Setting<>(name, kind, label, defaultText, parser, Optional.of(pattern), keyed);
    }

    /** For values of the form {@code key=value}, which override each other key by key. */
    public Setting<T> keyed() {
        return new Setting<>(name, kind, label, defaultText, parser, separator, true);
    }

    /** An option of the flights table with no help of its own refers to its twin for the orders. */
    public String help() {
        String key = "setting." + name;
        return HELP.containsKey(key) ? HELP.getString(key) : "As --" + StringUtils.substringAfter(name, "-") + ".";
    }

    /** Empty if the value has no key. All such values override each other. */
    String keyOf(String text) {
        if (!keyed || !text.contains("=")) {
            return "";
        }
        return StringUtils.substringBefore(text, "=").replaceAll("[\\s_!-]", "").toLowerCase(Locale.ROOT);
    }

    Stream<String> split(String text) {
        return separator.isPresent() ? Arrays.stream(text.split(separator.get())) : Stream.of(text);
    }

    T parse(String text) {
        return Values.parse(toString(), text, parser);
    }

    /** As the option is typed. */
    @Override
    public String toString() {
        return "--" + name;
    }

    private static <T> Setting<T> plain(
            String name, Kind kind, String label, Optional<String> defaultText, Function<String, T> parser) {
        return new Setting<>(name, kind, label, defaultText, parser, Optional.empty(), false);
    }
}
