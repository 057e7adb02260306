package pickupbuffer.common.settings;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The name, help text, default and parser of one option. */
public final class Setting<T> {
    private static final Pattern NEVER = Pattern.compile("(?!)");

    public final String name;

    /** What help calls its value. Empty for a flag. */
    public final String label;

    public final String help;
    private final Function<String, T> parser;
    private String defaultText;
    private Pattern separator = NEVER;
    private boolean keyed;

    public Setting(String name, String label, Function<String, T> parser, String help) {
        this.name = name;
        this.label = label;
        this.parser = parser;
        this.help = help;
    }

    public static Setting<Boolean> flag(String name, String help) {
        return withDefault(name, "", "false", Values::yesOrNo, help);
    }

    public static List<Setting<?>> listOf(Setting<?>... settings) {
        return Collections.unmodifiableList(Arrays.asList(settings));
    }

    public static <T> Setting<T> withDefault(
            String name, String label, String defaultText, Function<String, T> parser, String help) {
        Setting<T> setting = new Setting<>(name, label, parser, help);
        setting.defaultText = defaultText;
        return setting;
    }

    /** Lets one value hold several, between matches of this pattern. */
    public Setting<T> splitAt(String pattern) {
        separator = Pattern.compile(pattern);
        return this;
    }

    /** For values of the form {@code key=value}, which override each other key by key. */
    public Setting<T> keyed() {
        keyed = true;
        return this;
    }

    public String option() {
        return "--" + name;
    }

    public Optional<String> defaultText() {
        return Optional.ofNullable(defaultText);
    }

    /** Empty if the value has no key. All such values override each other. */
    String keyOf(String text) {
        String key = keyed ? text.substring(0, Math.max(0, text.indexOf('='))) : "";
        return key.replaceAll("[\\s_!-]", "").toLowerCase(Locale.ROOT);
    }

    Stream<String> split(String text) {
        return Arrays.stream(separator.split(text));
    }

    T parse(String text) {
        return Values.parse(option(), text, parser);
    }
}
