package pickupbuffer.common.settings;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;

/** Parsers for settings. Each refuses a value by saying what it should be. */
public final class Values {
    /** Several COLUMN=VALUE pairs may share one value, with commas between them. */
    public static final String BETWEEN_PAIRS = ",(?=\\s*[\\w -]+=)";

    private static final Pattern DECIMAL = Pattern.compile("\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30}");

    private Values() {}

    /** Refuses a wrong value with a message that names where it was given. */
    public static <T> T parse(String where, String text, Function<String, T> parser) {
        try {
            return parser.apply(text.trim());
        } catch (IllegalArgumentException wrong) {
            throw new WrongSettingException(
                    where + " cannot be " + Quoting.quoted(text) + ": " + wrong.getMessage() + ".");
        }
    }

    /** Empty for a value that the parser refuses. */
    public static <T> Optional<T> attempt(String text, Function<String, T> parser) {
        try {
            return Optional.of(parser.apply(text));
        } catch (IllegalArgumentException wrong) {
            return Optional.empty();
        }
    }

    public static String text(String text) {
        require(!text.isEmpty(), "it must not be empty");
        return text;
    }

    static boolean yesOrNo(String text) {
        require(text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"), "give true or false");
        return Boolean.parseBoolean(text);
    }

    public static Function<String, Integer> whole(int min, int max) {
        return text -> {
            String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
            double value = plain.matches("\\d{1,10}|\\d(\\.\\d{1,9})?[Ee]\\+?\\d\\d?")
                    ? Double.parseDouble(plain)
                    : Double.NaN;
            require(
                    value >= min && value <= max && value == Math.rint(value),
                    "give a whole number from " + min + " to " + max);
            return (int) value;
        };
    }

    public static Function<String, BigDecimal> decimalUpTo(int max) {
        return text -> {
            require(
                    DECIMAL.matcher(text).matches() && new BigDecimal(text).compareTo(BigDecimal.valueOf(max)) <= 0,
                    "give a number from 0 to " + max + ", with a point for decimals");
            return new BigDecimal(text);
        };
    }

    public static BigDecimal positiveDecimal(String text) {
        require(
                DECIMAL.matcher(text).matches() && new BigDecimal(text).signum() > 0,
                "give numbers above 0, with commas between them");
        return new BigDecimal(text);
    }

    public static LocalDate date(String text) {
        String advice = "give a date as YYYY-MM-DD";
        require(text.matches("\\d{4}-\\d\\d-\\d\\d"), advice);
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException noSuchDay) {
            throw new IllegalArgumentException("there is no such day; " + advice, noSuchDay);
        }
    }

    public static <E extends Enum<E>> Function<String, E> oneOf(Class<E> type) {
        return text -> {
            List<E> choices = Arrays.asList(type.getEnumConstants());
            return choices.stream()
                    .filter(choice -> spelling(choice).equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("give one of "
                            + choices.stream().map(Values::spelling).collect(joining(", "))));
        };
    }

    /** How users write a choice: {@code day-first} for {@code DAY_FIRST}. */
    public static String spelling(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <T> Function<String, List<T>> commaSeparated(Function<String, T> item) {
        return text ->
                Arrays.stream(text.split(",", -1)).map(String::trim).map(item).collect(toList());
    }

    public static void require(boolean holds, String advice) {
        if (!holds) {
            throw new IllegalArgumentException(advice);
        }
    }
}
