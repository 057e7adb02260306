package pickupbuffer.common.settings;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Function;
import java.util.stream.Stream;

/** The name, parser and default of one option. Its description is in {@code help.properties}. */
public final class Setting<T> {
    public static final ResourceBundle HELP = ResourceBundle.getBundle("pickupbuffer.help");

    public final String name;

    /** What help calls its value. Empty for a flag. */
    public final String label;

    /** Null if it has no default. */
    public final String defaultText;

    private final Function<String, T> parser;
    private String separator;
    private boolean keyed;

    private Setting(String name, String label, String defaultText, Function<String, T> parser) {
        this.name = name;
        this.label = label;
        this.defaultText = defaultText;
        this.parser = parser;
    }

    public static <T> Setting<T> of(String name, String label, Function<String, T> parser) {
        return withDefault(name, label, parser, null);
    }

    public static <T> Setting<T> withDefault(String name, String label, Function<String, T> parser, String text) {
        return new Setting<>(name, label, text, parser);
    }

    public static Setting<Boolean> flag(String name) {
        return withDefault(name, "", Values::yesOrNo, "false");
    }

    public static Setting<String> file(String name) {
        return of(name, "FILE", Values::text);
    }

    public static List<Setting<?>> listOf(Setting<?>... settings) {
        return Collections.unmodifiableList(Arrays.asList(settings));
    }

    public String help() {
        String key = "setting." + name;
        return HELP.containsKey(key) ? HELP.getString(key) : "As --" + name.split("-", 2)[1] + ".";
    }

    /** Lets one value hold several, between matches of this pattern. */
    public Setting<T> splitAt(String pattern) {
        separator = pattern;
        return this;
    }

    /** For values of the form {@code key=value}, which override each other key by key. */
    public Setting<T> keyed() {
        keyed = true;
        return this;
    }

    /** Empty if the value has no key. All such values override each other. */
    String keyOf(String text) {
        String key = keyed ? text.substring(0, Math.max(0, text.indexOf('='))) : "";
        return key.replaceAll("[\\s_!-]", "").toLowerCase(Locale.ROOT);
    }

    Stream<String> split(String text) {
        return separator == null ? Stream.of(text) : Arrays.stream(text.split(separator));
    }

    T parse(String text) {
        return Values.parse(toString(), text, parser);
    }

    /** As the option is typed. */
    @Override
    public String toString() {
        return "--" + name;
    }
}
