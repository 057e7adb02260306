package pickupbuffer.config;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import pickupbuffer.common.settings.Values;

/** Names a run by its as-of date, its start and a random tail, such as {@code 20240401-20240401T020000Z-9f3a61c2}. */
public final class RunId {
    private static final String FOLDER_PREFIX = "run=";
    private static final Pattern FORM = Pattern.compile("\\d{8}-\\d{8}T\\d{6}Z-[0-9a-f]{8}");
    private static final DateTimeFormatter START =
            DateTimeFormatter.ofPattern("yyyyMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final String text;

    private RunId(String text) {
        this.text = text;
    }

    public static RunId create(LocalDate asOf, Instant start) {
        return new RunId(asOf.format(DateTimeFormatter.BASIC_ISO_DATE) + "-" + START.format(start) + "-"
                + UUID.randomUUID().toString().substring(0, 8));
    }

    public static RunId parse(String text) {
        Values.require(FORM.matcher(text).matches(), "give a run's id, such as 20240401-20240401T020000Z-9f3a61c2");
        Values.date(text.replaceFirst("(....)(..)(..).*", "$1-$2-$3"));
        return new RunId(text);
    }

    /** Empty for a folder that is not one of ours. */
    public static Optional<RunId> ofFolderName(String name) {
        if (!name.startsWith(FOLDER_PREFIX)) {
            return Optional.empty();
        }
        return Values.attempt(name.substring(FOLDER_PREFIX.length()), RunId::parse);
    }

    public LocalDate asOf() {
        return LocalDate.parse(text.substring(0, 8), DateTimeFormatter.BASIC_ISO_DATE);
    }

    /** As Hive names a partition. */
    public String folderName() {
        return FOLDER_PREFIX + text;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof RunId)) {
            return false;
        }
        RunId that = (RunId) other;
        return text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
