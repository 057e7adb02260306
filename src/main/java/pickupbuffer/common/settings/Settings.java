package pickupbuffer.common.settings;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pickupbuffer.common.errors.WrongSettingException;

/** The settings that a user gave, kept as typed so that they can be stored, and read through their declarations. */
public final class Settings {
    public static final Settings NONE = new Settings(Collections.emptyList());

    public final List<SettingValue> given;

    /** Those of a stored run. They win over today's, so that a new default never changes an old date. */
    public final List<SettingValue> defaults;

    public Settings(List<SettingValue> given, List<SettingValue> defaults) {
        this.given = Collections.unmodifiableList(new ArrayList<>(given));
        this.defaults = Collections.unmodifiableList(new ArrayList<>(defaults));
    }

    public Settings(List<SettingValue> given) {
        this(given, Collections.emptyList());
    }

    /** These settings, with any earlier values of this one replaced. */
    public Settings with(Setting<?> setting, List<String> texts) {
        List<SettingValue> changed = new ArrayList<>(given);
        changed.removeIf(value -> value.name.equals(setting.name));
        texts.forEach(text -> changed.add(new SettingValue(setting.name, text)));
        return new Settings(changed, defaults);
    }

    public Settings with(Setting<?> setting, String text) {
        return with(setting, Collections.singletonList(text));
    }

    /** These settings, with another source's values for the chosen ones on top. */
    public Settings overriddenBy(Settings other, List<Setting<?>> chosen) {
        Settings merged = this;
        for (Setting<?> setting : chosen) {
            if (other.has(setting)) {
                Set<String> keys = other.items(setting).map(setting::keyOf).collect(toSet());
                List<String> texts = items(setting).collect(toCollection(ArrayList::new));
                texts.removeIf(item -> keys.contains(setting.keyOf(item)));
                texts.addAll(other.texts(setting));
                merged = merged.with(setting, texts);
            }
        }
        return merged;
    }

    public boolean has(Setting<?> setting) {
        return !texts(setting).isEmpty();
    }

    public List<String> texts(Setting<?> setting) {
        return valuesOf(setting, given).collect(toList());
    }

    /** The value as given, or else the default. */
    public Optional<String> text(Setting<?> setting) {
        List<String> texts = texts(setting);
        if (texts.size() > 1) {
            throw new WrongSettingException(setting + " is given " + texts.size() + " times. Give it once.");
        }
        Stream<String> stored = Stream.concat(texts.stream(), valuesOf(setting, defaults));
        Optional<String> first = stored.findFirst();
        return first.isPresent() ? first : setting.defaultText;
    }

    public <T> Optional<T> find(Setting<T> setting) {
        return text(setting).map(setting::parse);
    }

    public <T> T get(Setting<T> setting) {
        return find(setting).orElseThrow(() -> missing(setting));
    }

    public <T> List<T> all(Setting<T> setting) {
        return items(setting).map(setting::parse).collect(toList());
    }

    /** As given, with commas between several values, or else by default. */
    public Optional<String> inForce(Setting<?> setting) {
        return has(setting) ? Optional.of(String.join(",", texts(setting))) : text(setting);
    }

    /** The value of each of these that has one. */
    public List<SettingValue> inForce(List<Setting<?>> settings) {
        List<SettingValue> values = new ArrayList<>();
        settings.forEach(each -> inForce(each).ifPresent(value -> values.add(new SettingValue(each.name, value))));
        return values;
    }

    public static WrongSettingException missing(Setting<?> setting) {
        return new WrongSettingException(setting + " " + setting.label + " is needed. " + setting.help());
    }

    private Stream<String> items(Setting<?> setting) {
        return valuesOf(setting, given).flatMap(setting::split);
    }

    private static Stream<String> valuesOf(Setting<?> setting, List<SettingValue> values) {
        String name = setting.name;
        return values.stream().filter(value -> value.name.equals(name)).map(value -> value.text);
    }
}
