package pickupbuffer.rules;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Decides from an order's status whether the pickup happened. */
public final class Statuses {
    /** What a status says. */
    public enum Meaning {
        COMPLETED,
        NOT_COMPLETED,
        UNKNOWN
    }

    private static final Pattern IGNORED = Pattern.compile("[\\s\\p{Z}_-]");
    private static final List<String> COMPLETED = Arrays.asList("", "completed", "complete", "finished", "done");
    private static final List<String> NOT_COMPLETED =
            Arrays.asList("booked", "pending", "confirmed", "assigned", "cancelled", "canceled", "noshow");

    private final Set<String> named;

    /** With no statuses named as completed, the usual words apply and others are unknown. */
    public Statuses(List<String> completed) {
        named = completed.stream().map(Statuses::plain).collect(Collectors.toSet());
    }

    public Meaning of(String status) {
        String plain = plain(status);
        if (!named.isEmpty()) {
            return named.contains(plain) ? Meaning.COMPLETED : Meaning.NOT_COMPLETED;
        }
        if (COMPLETED.contains(plain)) {
            return Meaning.COMPLETED;
        }
        return NOT_COMPLETED.contains(plain) ? Meaning.NOT_COMPLETED : Meaning.UNKNOWN;
    }

    private static String plain(String status) {
        String plain = Normalizer.normalize(status, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        return IGNORED.matcher(plain).replaceAll("");
    }
}
