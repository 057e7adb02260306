package pickupbuffer.analysis.backtest;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.settings.Values;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.rules.Window;

/** The settings to try: every combination of the values given for --min-orders, --similar-hours and --weights. */
public final class Combinations {
    public static final Setting<Integer> DAYS = Setting.withDefault("days", "N", Values.whole(1, 366), "14");
    public static final Setting<Integer> DATES = Setting.withDefault("dates", "N", Values.whole(1, 100), "1");
    public static final Setting<String> BASELINE = Setting.file("baseline");

    private static final int MAX_COMBINATIONS = 500;

    private Combinations() {}

    public static List<Settings> of(Settings given) {
        List<Settings> all = Collections.singletonList(given);
        for (Setting<?> setting :
                Arrays.asList(RuleSettings.MIN_ORDERS, RuleSettings.SIMILAR_HOURS, RuleSettings.WEIGHTS)) {
            List<String> values = values(given, setting);
            if ((long) all.size() * values.size() > MAX_COMBINATIONS) {
                throw new WrongSettingException(
                        "The values given make more than " + MAX_COMBINATIONS + " combinations. Give fewer.");
            }
            all = all.stream()
                    .flatMap(settings -> values.stream().map(value -> settings.with(setting, value)))
                    .collect(toList());
        }
        if (all.size() > 1 && given.get(DAYS) * given.get(DATES) < 2) {
            throw new WrongSettingException(
                    "--days must be 2 or more to choose on one half of them and score on the other.");
        }
        return all;
    }

    public static List<LocalDate> asOfDates(Settings settings) {
        Stream<LocalDate> dates =
                Stream.iterate(settings.get(RuleSettings.AS_OF), day -> day.plusDays(settings.get(DAYS)));
        return dates.limit(settings.get(DATES)).collect(toList());
    }

    /** The days that follow all of the as-of dates. */
    public static Window scoredDays(Settings settings) {
        long first = settings.get(RuleSettings.AS_OF).toEpochDay();
        return Window.ofEpochDays(first, first + (long) settings.get(DATES) * settings.get(DAYS) - 1);
    }

    /** The one that reaches farthest back, whose totals serve all. It also checks that each is valid. */
    public static Settings longest(List<Settings> all) {
        return Collections.max(
                all,
                Comparator.comparingInt(each -> RuleSettings.rules(each).periods.months()));
    }

    /** The rules of a combination, as a file for {@code --config}. */
    public static String asConfig(Settings settings) {
        return settings.inForce(RuleSettings.ALL).stream()
                .filter(rule -> !rule.name.equals(RuleSettings.AS_OF.name))
                .map(rule -> rule.name + "=" + rule.text.replace("\\", "\\\\").replace("\n", "\\n") + "\n")
                .collect(joining());
    }

    /** Commas separate values, except in the weights, where they belong to one value. */
    private static List<String> values(Settings given, Setting<?> setting) {
        List<String> texts = given.has(setting) ? given.texts(setting) : Arrays.asList(setting.defaultText.get());
        Stream<String> values = texts.stream();
        if (setting != RuleSettings.WEIGHTS) {
            values = values.flatMap(text -> Arrays.stream(text.split(",", -1)));
        }
        return values.map(String::trim).distinct().collect(toList());
    }
}
